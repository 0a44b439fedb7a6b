"""A battle in any game, from its challenge to its end."""
