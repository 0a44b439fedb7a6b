"""The star map of a war, as a picture and as an animation."""
