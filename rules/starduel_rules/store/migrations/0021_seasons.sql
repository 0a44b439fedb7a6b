-- When that player last finished a battle of that game against a person.
ALTER TABLE ladder ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
UPDATE ladder SET played_at = coalesce((
    SELECT max(ended_at) FROM seats s CROSS JOIN battles b ON b.id = s.battle
    WHERE s.captain = ladder.player AND s.server = ladder.server AND s.status = 'ended'
    AND iif(json_valid(terms), json_extract(terms, '$.game') = ladder.game
        AND json_extract(terms, '$.practice') IS NULL, 0)), 0);

-- A rating that starts afresh each season, beside the lasting one.
CREATE TABLE season_ladder (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,  -- the year times four, plus the quarter from 0
    game TEXT NOT NULL,
    player INTEGER,  -- null once they are erased, so that the title passes to nobody else
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    battles INTEGER NOT NULL,
    UNIQUE (player, server, season, game)
) STRICT;
CREATE INDEX season_ladder_by_rating ON season_ladder (server, season, game, mu - 3 * sigma);
