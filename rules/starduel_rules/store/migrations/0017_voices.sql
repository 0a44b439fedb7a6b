-- What a player says with their orders. It is secret until that round is over.
CREATE TABLE remarks (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    author INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (campaign, round, entrant)
) STRICT, WITHOUT ROWID;
CREATE INDEX remarks_by_author ON remarks (author);

-- The private thread of two factions, or of one team if `first` and `second` are the same.
CREATE TABLE talks (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    thread INTEGER,  -- null until it has been made
    entrants TEXT NOT NULL,  -- the numbers of those who have been let in
    PRIMARY KEY (campaign, first, second)
) STRICT, WITHOUT ROWID;
