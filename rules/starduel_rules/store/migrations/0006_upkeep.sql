-- Housekeeping that is due at a set time. Unlike a timer it is no player's clock, so an outage
-- does not stop it.
CREATE TABLE chores (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    server INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX chores_by_due ON chores (due_at);

INSERT INTO chores
    SELECT 'lapse', id, server, strftime('%s', 'now', '+14 days') FROM campaigns
    WHERE status = 'signup';

-- The servers in which the bot cannot be reached. A timer set in one is parked from the start.
CREATE TABLE out_of_reach (server INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER timer_starts_parked AFTER INSERT ON timers
WHEN EXISTS (SELECT 1 FROM out_of_reach WHERE server = new.server)
BEGIN
    UPDATE timers SET parked_at = set_at
        WHERE subject = new.subject AND kind = new.kind AND captain = new.captain;
END;

-- What the bot has set aside or given up on, for the host to see.
CREATE TABLE troubles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    lane TEXT NOT NULL,
    kept TEXT NOT NULL,  -- a post's notice, the status to go back to, or the step that is held
    reason TEXT NOT NULL,
    since INTEGER NOT NULL,
    UNIQUE (server, lane, kind, kept)
) STRICT;

-- After a restore, the seeds that came before the present one: [[last step rolled, seed], ...].
ALTER TABLE battles ADD COLUMN old_seeds TEXT NOT NULL DEFAULT '[]';

-- Who named the ships, where that is not who now commands them. Erasure follows it.
ALTER TABLE seats ADD COLUMN author INTEGER;
ALTER TABLE entrants ADD COLUMN author INTEGER;
-- Of older battles, that is known where a seat was its challenger's or their chosen opponent's, or
-- was the computer's in their practice, where it may fly a mirror of their ship.
UPDATE seats SET author = known.author
    FROM (
        SELECT s.battle, s.seat,
            iif(s.side = 0 OR s.captain_name GLOB 'Computer (*)' AND s.captain IS NULL,
                b.challenger, b.invited) AS author
        FROM seats s JOIN battles b ON b.id = s.battle
        WHERE json_valid(b.terms) AND json_extract(b.terms, '$.teams') IS NOT 1
    ) AS known
    WHERE (seats.battle, seats.seat) = (known.battle, known.seat)
        AND known.author NOT NULL AND known.author IS NOT seats.captain;
CREATE INDEX seats_by_author ON seats (author, server) WHERE author IS NOT NULL;
CREATE INDEX entrants_by_author ON entrants (author) WHERE author IS NOT NULL;

-- For finding the servers in which a member has data.
CREATE INDEX players_by_id ON players (id);
CREATE INDEX designs_by_owner ON designs (owner);
CREATE INDEX drafts_by_owner ON drafts (owner);
CREATE INDEX ladder_by_player ON ladder (player);
CREATE INDEX campaigns_by_master ON campaigns (master) WHERE master IS NOT NULL;

-- Erasure used to leave the names of a player's ships, and of their campaigns, behind.
UPDATE seats SET design = json_set(design, '$.name', 'Nameless')
    WHERE captain IS NULL AND json_valid(design) AND (captain_name = 'A former captain'
        OR author IS NULL AND json_extract(design, '$.name') GLOB 'Mirror *');
UPDATE entrants SET holdings = json_set(holdings, '$.name', 'Nameless', '$.berths', json((
        SELECT json_group_array(json_replace(value, '$.sheet.name', 'Nameless'))
        FROM json_each(holdings, '$.berths'))))
    WHERE player IS NULL AND json_valid(holdings);
UPDATE campaigns
    SET charter = json_set(charter, '$.name', 'Campaign ' || id), folded_name = 'campaign' || id
    WHERE master IS NULL AND json_valid(charter);
