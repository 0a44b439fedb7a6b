"""A campaign whose format pairs its entrants."""
