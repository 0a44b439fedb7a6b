"""`/play`: one panel, from which buttons lead to everything."""
