-- A step is the battle's new position, and uses up the turn's orders and clocks. Doing that here
-- saves three trips to the database's thread on every turn.
CREATE TRIGGER step_moves_battle_on AFTER INSERT ON steps
BEGIN
    UPDATE battles SET step = new.number, state = new.state, misses = new.misses
        WHERE id = new.battle;
    DELETE FROM orders WHERE battle = new.battle;
    DELETE FROM draft_orders WHERE battle = new.battle;
    DELETE FROM timers
        WHERE subject = new.battle AND kind IN ('expiry', 'deadline', 'reminder', 'call');
END;

-- Strikes a post off and notes where it went, in one statement and so with no transaction round it.
CREATE VIEW delivered (post, battle, place) AS SELECT NULL, NULL, NULL;
CREATE TRIGGER delivery_is_noted INSTEAD OF INSERT ON delivered
BEGIN
    DELETE FROM outbox WHERE id = new.post;
    UPDATE battles SET place = json_patch(place, new.place) WHERE id = new.battle;
END;
