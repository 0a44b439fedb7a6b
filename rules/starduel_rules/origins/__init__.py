"""Where a battle came from, and all that follows from that. A module to each."""
