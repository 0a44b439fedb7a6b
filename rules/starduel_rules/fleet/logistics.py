"""Fleet Captain's ships in a campaign."""

from collections.abc import Sequence
from types import MappingProxyType

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.logistics import Fate, Logistics
from starduel_rules.core.pieces import Design, Position
from starduel_rules.fleet.design import MOST_SHIPS, USUAL_BUDGET, Fleet, Warship
from starduel_rules.fleet.state import FleetOptions, FleetState
from starduel_rules.fleet.words import size_and_hull


class FleetLogistics(Logistics[Warship]):
    ship_type = Warship
    most_designs = 1
    usual_budget = USUAL_BUDGET
    has_flagship = True
    pieces_in_a_faction = 2
    missions_by_worth = MappingProxyType({1: "convoy", 2: "salvage", 3: "beacon"})

    def most_sent(self, seats: int) -> int:
        return MOST_SHIPS

    def ships(self, design: Design) -> Sequence[Warship]:
        return Fleet.of(design).ships

    def designs(self, name: str, ships: Sequence[Warship]) -> list[Fleet]:
        return [Fleet(name=name, ships=tuple(ships))]

    def label(self, ship: Warship) -> str:
        kind = size_and_hull(ship.size, ship.hull)
        return f"{ship.name} ({kind})" if ship.name else kind

    def as_prize(self, ship: Warship) -> Warship:
        return ship.but(name="")

    def price(self, ship: Warship, options: Frozen) -> int:
        return ship.cost(flagship=False, armor=FleetOptions.of(options).armor)

    def toughness(self, ship: Warship) -> int:
        return ship.hull

    def fates(self, state: Position) -> list[Fate]:
        # The ending has already handed prizes to the victor. A hulk limps home with 1 hull.
        return [
            Fate(
                None if ship.status in {"destroyed", "abandoned"} else ship.side,
                ship.full_hull - max(1, ship.hull),
                ship.status == "escaped",
            )
            for ship in FleetState.of(state).ships
            if not ship.is_freighter
        ]
