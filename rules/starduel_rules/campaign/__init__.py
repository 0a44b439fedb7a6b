"""Formats, standings and carry-over, as pure functions. Entrants are numbers."""
