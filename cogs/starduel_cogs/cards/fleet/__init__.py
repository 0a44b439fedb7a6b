"""The cards that only Fleet Captain has."""
