CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    folded_name TEXT NOT NULL,
    charter TEXT NOT NULL,
    master INTEGER,
    status TEXT NOT NULL,
    progress TEXT NOT NULL
) STRICT;
CREATE INDEX campaigns_by_name ON campaigns (server, folded_name);
CREATE INDEX campaigns_by_status ON campaigns (server, status);

-- An entrant is a place in the campaign, which a substitute can take over.
CREATE TABLE entrants (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    number INTEGER NOT NULL,
    player INTEGER,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    ready INTEGER NOT NULL,
    holdings TEXT NOT NULL,
    plan TEXT,  -- secret until the battle starts
    PRIMARY KEY (campaign, number)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE fixtures (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    round INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER,
    battle INTEGER REFERENCES battles,
    first_points INTEGER,
    second_points INTEGER,
    PRIMARY KEY (campaign, round, first)
) STRICT, WITHOUT ROWID;
CREATE INDEX fixtures_by_battle ON fixtures (battle) WHERE battle IS NOT NULL;

-- A captain's own row has no design. Each design that they have flown has a row for its record.
CREATE TABLE ladder (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    design TEXT NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (server, game, player, design)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder_of_captains ON ladder (server, game, mu - 3 * sigma) WHERE design = '';
CREATE INDEX ladder_of_designs ON ladder (server, game, won) WHERE design != '';
