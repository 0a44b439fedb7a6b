-- A design is kept under its exact name. Which names count as the same is for Python to say.
UPDATE designs SET folded_name = json_extract(sheet, '$.name') WHERE json_valid(sheet);
ALTER TABLE designs RENAME COLUMN folded_name TO name;

-- What each of a member's private panels shows. Its controls carry the stamp.
CREATE TABLE panels (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    subject TEXT NOT NULL,
    stamp TEXT NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (owner, server, stamp)
) STRICT;
CREATE INDEX panels_by_server ON panels (server);

-- What the ladder made of a finished battle, and what referees did to it.
ALTER TABLE battles ADD COLUMN rated TEXT;
ALTER TABLE battles ADD COLUMN acts TEXT NOT NULL DEFAULT '[]';

-- Whether a substitute came in 'before' or 'during' the battle, and has yet to give an order.
ALTER TABLE seats ADD COLUMN substitute TEXT;
ALTER TABLE seats ADD COLUMN silent INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET substitute = 'during' WHERE status = 'live' AND captain != author;

-- An entrant is now one person. A substitute or a latecomer is a new entrant in an old place.
ALTER TABLE entrants ADD COLUMN place INTEGER;
ALTER TABLE entrants ADD COLUMN succeeds INTEGER;
ALTER TABLE entrants ADD COLUMN untried INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN absences INTEGER NOT NULL DEFAULT 0;

-- The other lanes whose earlier posts go first, with commas between them.
ALTER TABLE outbox ADD COLUMN follows TEXT NOT NULL DEFAULT '';
