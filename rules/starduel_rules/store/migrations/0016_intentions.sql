-- Offers of pacts, pending betrayals and battle plans. All are secret.
ALTER TABLE wars ADD COLUMN intentions TEXT NOT NULL DEFAULT '{}';
