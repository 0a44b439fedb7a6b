-- Everything that is to happen at a set time. A parked timer's clock is stopped, because the
-- bot cannot be reached in its server.
CREATE TABLE timers (
    subject INTEGER NOT NULL,
    kind TEXT NOT NULL,
    captain INTEGER NOT NULL,
    server INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    bare_at INTEGER NOT NULL,  -- when it would be due but for quiet hours and leave
    set_at INTEGER NOT NULL,
    parked_at INTEGER,
    PRIMARY KEY (subject, kind, captain)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due_at) WHERE parked_at IS NULL;
CREATE INDEX timers_by_server ON timers (server);

-- The last sign of life, from which the length of a crash is known.
CREATE TABLE pulse (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    started_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    connected INTEGER NOT NULL
) STRICT;

CREATE TABLE players (
    server INTEGER NOT NULL,
    id INTEGER NOT NULL,
    preferences TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE standing_orders (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    given TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT;

CREATE TABLE followers (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    follower INTEGER NOT NULL,
    PRIMARY KEY (battle, follower)
) STRICT, WITHOUT ROWID;
CREATE INDEX followers_by_follower ON followers (follower);

-- While a referee has it paused, the seconds that were left on the turn.
ALTER TABLE battles ADD COLUMN paused_with INTEGER;
-- By seat, how many turns in a row it has now missed.
ALTER TABLE battles ADD COLUMN misses TEXT NOT NULL DEFAULT '{}';
ALTER TABLE steps ADD COLUMN misses TEXT NOT NULL DEFAULT '{}';
CREATE INDEX battles_by_invited ON battles (invited, server) WHERE invited IS NOT NULL;
CREATE INDEX battles_by_challenger ON battles (challenger, server) WHERE challenger IS NOT NULL;
