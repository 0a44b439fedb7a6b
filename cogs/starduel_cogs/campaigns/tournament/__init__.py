"""A tournament's cards and controls."""
