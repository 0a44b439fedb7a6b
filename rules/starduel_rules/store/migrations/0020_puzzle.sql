-- A member has one try at each day's puzzle, wherever they play. It goes with the server it began in.
CREATE TABLE attempts (
    member INTEGER NOT NULL,
    day INTEGER NOT NULL,  -- as Python's date.toordinal counts
    server INTEGER NOT NULL,
    orders TEXT NOT NULL,  -- the first letter of each, through all its loops
    is_solved INTEGER NOT NULL,
    PRIMARY KEY (member, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_by_server ON attempts (server);

-- The results that members chose to show to a server.
CREATE TABLE shares (
    server INTEGER NOT NULL,
    day INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    grid TEXT NOT NULL,  -- a digit for each loop: how near it came
    streak INTEGER NOT NULL,
    UNIQUE (server, day, member)
) STRICT;
CREATE INDEX shares_by_member ON shares (member);
