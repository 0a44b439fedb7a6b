-- Onlookers' votes for the faction that they steer. They are secret, and are deleted once counted.
CREATE TABLE votes (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    member INTEGER NOT NULL,
    ballot TEXT NOT NULL,
    PRIMARY KEY (campaign, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_by_member ON votes (member);

-- Onlookers' predictions of a campaign's winner: a war's faction, or a knockout's place.
CREATE TABLE backings (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    member INTEGER NOT NULL,
    backed INTEGER NOT NULL,
    chance INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (campaign, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX backings_by_member ON backings (member);
