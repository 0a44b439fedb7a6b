CREATE TABLE predictions (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    member INTEGER NOT NULL,
    side INTEGER NOT NULL,
    chance INTEGER NOT NULL,  -- that side's, in percent, when the call was made
    score INTEGER,  -- only once its battle has been won
    PRIMARY KEY (battle, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX predictions_by_member ON predictions (member);

-- The sums of each member's predictions, so that the table is not added up for every look.
CREATE TABLE forecasters (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL DEFAULT 0,
    hits INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX forecasters_by_score ON forecasters (server, score) WHERE hits + misses > 0;
CREATE INDEX forecasters_by_member ON forecasters (member);

-- Who follows a captain, or a campaign.
CREATE TABLE fans (
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    fan INTEGER NOT NULL,
    name TEXT NOT NULL,  -- a captain's. A campaign's is in its charter
    PRIMARY KEY (server, kind, subject, fan)
) STRICT, WITHOUT ROWID;
CREATE INDEX fans_by_fan ON fans (fan, server);
CREATE INDEX fans_by_captain ON fans (subject) WHERE kind = 'captain';

-- When an open challenge mentioned the server's role.
CREATE TABLE role_calls (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    server INTEGER NOT NULL,
    called_at INTEGER NOT NULL
) STRICT;
CREATE INDEX role_calls_by_time ON role_calls (server, called_at);

CREATE INDEX battles_by_end ON battles (server, ended_at) WHERE ended_at IS NOT NULL;

-- A retired design keeps its row with no sheet. Erasing its author still needs the name.
CREATE TABLE library (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    author INTEGER NOT NULL,
    sheet TEXT,
    PRIMARY KEY (server, game, name, author)
) STRICT, WITHOUT ROWID;
CREATE INDEX library_by_author ON library (author);

ALTER TABLE entrants ADD COLUMN is_computer INTEGER NOT NULL DEFAULT 0;
