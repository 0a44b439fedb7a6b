"""A player's own designs, in any game: naming, building, importing and picking them."""
