-- Whether both sides stayed away from a knockout's tie, so that neither went through.
ALTER TABLE fixtures ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0;
