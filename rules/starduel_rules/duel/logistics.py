"""The Duel's ships in a campaign."""

from collections.abc import Sequence

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.logistics import Fate, Logistics
from starduel_rules.core.pieces import Design, Position
from starduel_rules.duel.rating import rating
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import DuelState, Options
from starduel_rules.duel.stock import tiers

_USUAL_ROSTER = 3


class DuelLogistics(Logistics[Ship]):
    ship_type = Ship
    most_designs = 6
    usual_budget = None
    usual_in_war = ("gambits",)

    def usual_cap(self, budget: int, seats: int, options: Frozen) -> int:
        """One giant would beat a whole roster, a ship at a time. A starter ship always fits."""
        starters = next(iter(tiers().values()))
        dearest = max(self.price(ship, options) for ship in starters)
        return min(budget, max(budget // max(_USUAL_ROSTER, seats), dearest))

    def most_sent(self, seats: int) -> int:
        return seats

    def ships(self, design: Design) -> Sequence[Ship]:
        return [Ship.of(design)]

    def designs(self, name: str, ships: Sequence[Ship]) -> list[Ship]:
        return list(ships)

    def label(self, ship: Ship) -> str:
        return ship.name

    def price(self, ship: Ship, options: Frozen) -> int:
        return rating(ship, systems=Options.of(options).systems)

    def toughness(self, ship: Ship) -> int:
        return ship.max_defense

    def fates(self, state: Position) -> list[Fate]:
        return [
            Fate(ship.side if ship.defense else None, ship.max_defense - ship.defense, ship.escaped)
            for ship in DuelState.of(state).ships
        ]
