ALTER TABLE wars RENAME COLUMN book TO state;

-- The clashes of a war in which people fight.
CREATE TABLE clashes (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    round INTEGER NOT NULL,
    world INTEGER NOT NULL,
    battle INTEGER REFERENCES battles,
    commanders TEXT NOT NULL,  -- by seat, an entrant's number or null
    first_points INTEGER,
    second_points INTEGER,
    PRIMARY KEY (campaign, round, world)
) STRICT, WITHOUT ROWID;
CREATE INDEX clashes_by_battle ON clashes (battle) WHERE battle IS NOT NULL;

-- They were among the fixtures, with the world as `first`.
INSERT INTO clashes
SELECT campaign, round, first, battle, (
    SELECT json_group_array(number) FROM (
        SELECT e.number FROM seats s
        LEFT JOIN entrants e ON e.campaign = f.campaign AND e.player = s.captain
        WHERE s.battle = f.battle ORDER BY s.seat)
), first_points, second_points
FROM fixtures f WHERE campaign IN (SELECT campaign FROM wars);
DELETE FROM fixtures WHERE campaign IN (SELECT campaign FROM wars);
