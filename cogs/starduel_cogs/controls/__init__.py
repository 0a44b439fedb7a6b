"""Buttons and menus. All that one means is in its custom id, so it outlives a restart."""
