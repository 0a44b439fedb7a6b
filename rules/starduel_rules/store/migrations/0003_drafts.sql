-- Half-finished work in a private panel, kept so that it outlives a restart.
CREATE TABLE drafts (
    server INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    game TEXT NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (server, owner, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE draft_orders (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    step INTEGER NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT, WITHOUT ROWID;

-- A draft is done with once its seat's order is given.
CREATE TRIGGER order_ends_draft AFTER INSERT ON orders
BEGIN
    DELETE FROM draft_orders WHERE battle = new.battle AND seat = new.seat;
END;
