"""The Duel in Discord."""
