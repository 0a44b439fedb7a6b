"""The commands that only Fleet Captain has."""
