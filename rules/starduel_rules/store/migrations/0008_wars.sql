-- A campaign of the war format, once it has started. Its battles between people are in `fixtures`,
-- with the world's number as `first`.
CREATE TABLE wars (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns,
    book TEXT NOT NULL,
    seed TEXT NOT NULL,  -- secret until the war is over
    orders TEXT NOT NULL DEFAULT '{}'  -- secret until all are in
) STRICT;

CREATE TABLE chapters (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    round INTEGER NOT NULL,
    chapter TEXT NOT NULL,
    PRIMARY KEY (campaign, round)
) STRICT;
