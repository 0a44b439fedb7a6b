-- Half-finished work in a private panel, so that it outlives a restart. One to a player and panel.
CREATE TABLE drafts (
    server INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    panel TEXT NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (server, owner, panel)
) STRICT, WITHOUT ROWID;
