-- As for a battle: each seed that a restore replaced, after the last round that it rolled.
ALTER TABLE wars ADD COLUMN old_seeds TEXT NOT NULL DEFAULT '[]';

-- A campaign that has yet to tell of a restore is marked, so that no other timer can come first.
UPDATE campaigns SET progress = json_set(progress, '$.restored', json('true'))
WHERE json_valid(progress) AND id IN (SELECT subject FROM timers WHERE kind = 'recap');
UPDATE OR REPLACE timers SET kind = 'tally' WHERE kind = 'recap';
