"""The cards of a campaign."""
