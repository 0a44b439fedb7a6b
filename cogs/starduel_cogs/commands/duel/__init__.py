"""The commands that only the Duel has."""
