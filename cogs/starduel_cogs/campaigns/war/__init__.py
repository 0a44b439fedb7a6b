"""A war's cards and controls."""
