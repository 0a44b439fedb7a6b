"""Time Loop, the daily puzzle."""
