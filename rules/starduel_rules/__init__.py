"""The games, their storage and their referee. Nothing here knows of Discord."""
