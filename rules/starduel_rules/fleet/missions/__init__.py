"""The missions, which are ours. To add one, write its module and list it here."""

from starduel_rules.fleet.missions.beacon import Beacon
from starduel_rules.fleet.missions.convoy import Convoy
from starduel_rules.fleet.missions.mission import Mission
from starduel_rules.fleet.missions.salvage import Salvage
from starduel_rules.fleet.state import FleetState

MISSIONS = {each.name: each for each in (Mission(), Beacon(), Convoy(), Salvage())}


def mission_of(state: FleetState) -> Mission:
    return MISSIONS[state.options.mission]
