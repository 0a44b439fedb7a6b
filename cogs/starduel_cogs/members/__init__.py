"""A member's own affairs, and their place on the ladder."""
