"""War, our campaign for a star map. Its battles are those of either game. See docs/war.md."""
