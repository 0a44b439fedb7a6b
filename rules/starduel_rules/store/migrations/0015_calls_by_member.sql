-- Every column that holds a member's id has an index. Most timers are for nobody.
CREATE INDEX timers_by_captain ON timers (captain) WHERE captain != 0;
