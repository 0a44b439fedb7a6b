CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
) STRICT;

-- A player's own ships. Battles hold copies, so these rows can change or go at any time.
CREATE TABLE designs (
    server INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    game TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    sheet TEXT NOT NULL,
    PRIMARY KEY (server, owner, game, folded_name)
) STRICT, WITHOUT ROWID;

-- A challenge is a battle that has not begun: it has no seed and no state yet.
CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    status TEXT NOT NULL,
    terms TEXT NOT NULL,
    challenger INTEGER,
    invited INTEGER,
    rematch_of INTEGER REFERENCES battles,
    place TEXT NOT NULL,
    rules_version INTEGER,
    seed TEXT,
    step INTEGER NOT NULL DEFAULT -1,
    state TEXT,
    outcome TEXT,
    created_at INTEGER NOT NULL,
    ended_at INTEGER
) STRICT;
CREATE INDEX battles_by_status ON battles (server, status);
CREATE INDEX battles_by_log ON battles (server, json_extract(place, '$.log'), status);
CREATE INDEX battles_by_rematch ON battles (rematch_of) WHERE rematch_of IS NOT NULL;

-- The server and status repeat the battle's, so that one index finds a captain's battles.
CREATE TABLE seats (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    server INTEGER NOT NULL,
    status TEXT NOT NULL,
    captain INTEGER,
    captain_name TEXT NOT NULL,
    design TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_captain ON seats (captain, status, server);

CREATE TRIGGER seats_follow_status AFTER UPDATE OF status ON battles
WHEN new.status != old.status
BEGIN
    UPDATE seats SET status = new.status WHERE battle = new.id;
END;

CREATE TABLE steps (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    orders TEXT NOT NULL,
    events TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

-- Orders for the step to come. They are secret, and so are kept out of the state.
CREATE TABLE orders (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    given TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT, WITHOUT ROWID;

-- What is still to be posted. The rows of one lane go out in order.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    lane TEXT NOT NULL,
    notice TEXT NOT NULL,
    queued_at INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane);
