-- The names that a server's library has for a war's worlds, in the order of their sheet.
CREATE TABLE worlds (
    server INTEGER NOT NULL,
    name TEXT NOT NULL,
    faction TEXT NOT NULL,
    author INTEGER NOT NULL,
    PRIMARY KEY (server, name)
) STRICT;
CREATE INDEX worlds_by_author ON worlds (author);

-- Before a war starts, the faction that a player has chosen from the library, or has named.
CREATE TABLE flags (
    campaign INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_from_library INTEGER NOT NULL,
    author INTEGER NOT NULL,  -- who typed the name
    PRIMARY KEY (campaign, entrant),
    FOREIGN KEY (campaign, entrant) REFERENCES entrants ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX flags_by_author ON flags (author);

-- A war's own names for its factions, worlds and lent ships. Any other has a built-in one.
CREATE TABLE war_names (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    author INTEGER NOT NULL,
    PRIMARY KEY (campaign, kind, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX war_names_by_author ON war_names (author);
