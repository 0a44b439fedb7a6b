-- A war's battle kept its title and stakes in English. It now keeps the facts that they told.
CREATE TEMP VIEW fought AS
SELECT campaign, round, chapter, clash.value AS clash, json_extract(clash.value, '$.world') AS world
FROM chapters, json_each(iif(json_valid(chapter), chapter, '{}'), '$.front.clashes') clash;

UPDATE battles SET terms = json_set(json_remove(terms, '$.title', '$.stakes'), '$.war', json_object(
    'seal', json_extract(wars.state, '$.seal'),
    'world', f.world,
    'factions', json_extract(clash, '$.factions'),
    'is_defended', json(iif(
        json_extract(chapter, '$.before.holders[' || f.world || ']')
            IS json_extract(clash, '$.factions[0]'),
        'true', 'false')),
    -- After the core, each faction has a home, two colonies and a frontier world.
    'worth', iif(f.world = 0, 3, iif(f.world % 4 = 0, 2, 1))
        * iif(f.round > json_extract(chapter, '$.before.last_round') - 2, 2, 1),
    'earlier_battles', (
        SELECT count(*) FROM fought e
        WHERE e.campaign = f.campaign AND e.world = f.world AND e.round < f.round)))
FROM clashes JOIN fought f USING (campaign, round, world) JOIN wars USING (campaign)
WHERE battles.id = clashes.battle AND json_valid(terms) AND json_valid(wars.state);

DROP VIEW fought;
