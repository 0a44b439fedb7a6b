-- A war keeps the version of its game's rules. These are the only ones that wars have begun under.
UPDATE wars SET state = json_set(state, '$.game_version', (
    SELECT iif(json_valid(charter) AND json_extract(charter, '$.terms.game') = 'fleet', 2, 1)
    FROM campaigns WHERE id = campaign))
WHERE json_valid(state);
