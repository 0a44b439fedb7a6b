"""Ships and fleets: whose they are, and where they may fight."""
