"""What a fleet battle is worth to side A before its first turn."""

from starduel_rules.fleet.state import FleetState

# Fitted to simulated battles by benchmarks/fleet_worth.py.
STEEPNESS, HULLS_SHARE = 2.25, 0.6


def worth(
    opening: FleetState, steepness: float = STEEPNESS, hulls_share: float = HULLS_SHARE
) -> float:
    """From the ships' costs, which predict the winner, less a share for the hull they have lost."""
    strengths = [0.0, 0.0]
    for ship in opening.ships:
        health = ship.hull / ship.full_hull
        strengths[ship.side] += ship.cost * (1 - hulls_share * (1 - health))
    return float(4 / (1 + (strengths[1] / strengths[0]) ** steepness))
