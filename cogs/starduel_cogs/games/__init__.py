"""All that is particular to a game. Only `registry` is imported from outside."""
