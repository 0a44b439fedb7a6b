"""The panel that has all that a game master can do to a campaign."""
