"""The cards that only the Duel has."""
