"""Fleet Captain, after Jeff Rients. docs/fleet-rules.md tells his rules from ours."""

from starduel_rules.fleet.design import Fleet, Warship
from starduel_rules.fleet.ruleset import FLEET
from starduel_rules.fleet.state import FleetOptions, FleetOrder, FleetState, ShipOrder

__all__ = ["FLEET", "Fleet", "FleetOptions", "FleetOrder", "FleetState", "ShipOrder", "Warship"]
