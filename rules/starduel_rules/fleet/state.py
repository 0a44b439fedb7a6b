"""A fleet battle between two turns, and the orders that move it on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import AfterValidator

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Level, Position, Side
from starduel_rules.fleet.design import FLAGSHIP_DICE, SIZES
from starduel_rules.fleet.hexes import Hex

Helm = Literal["ahead", "slip_left", "slip_right", "turn_left", "turn_right", "drift", "flee"]
Maneuver = Literal[
    "alpha_strike", "board", "self_destruct", "surrender", "rigged_surrender", "damage_control"
]
Status = Literal["fighting", "surrendered", "escaped", "struck", "abandoned", "destroyed"]
Power = tuple[int, int, int]
"""The dice given to movement, shields and weapons. 0 is no die."""

HELMS: tuple[Helm, ...] = get_args(Helm)
LAST_TURN = 12


class FleetOptions(Frozen):
    stabilize: bool = False
    damage_control: bool = False
    ramming: bool = False
    armor: bool = False


@dataclass(slots=True)
class Vessel:
    """A ship in battle. A turn changes it in place, so it belongs to one position only."""

    marker: str
    """Such as "A1": the side that it began on, and its place in that fleet."""
    side: Side
    size: str
    flagship: bool
    hull: int
    full_hull: int
    crew: int
    captain: str
    armor: str
    ablative: int
    cost: int
    at: Hex
    facing: int
    status: Status = "fighting"
    stabilized: bool = False
    rigged: bool = False
    """Known only to its own side."""

    @property
    def rank(self) -> int:
        return SIZES[self.size].rank

    @property
    def dice(self) -> Power:
        return FLAGSHIP_DICE if self.flagship else SIZES[self.size].dice

    @property
    def first_side(self) -> Side:
        return 0 if self.marker[0] == "A" else 1

    @property
    def on_map(self) -> bool:
        return self.status in {"fighting", "surrendered"}


def _copied(ships: Iterable[Vessel]) -> tuple[Vessel, ...]:
    return tuple(replace(ship) for ship in ships)


class FleetState(Position):
    """`turn` is the one to be ordered, or the last that was played if the battle is over."""

    options: FleetOptions
    ships: Annotated[tuple[Vessel, ...], AfterValidator(_copied)]

    def but(self, **changes: object) -> Self:
        """The copy has vessels of its own."""
        ships = cast(Iterable[Vessel], changes.get("ships", self.ships))
        return super().but(**changes | {"ships": _copied(ships)})

    def fighting(self, side: int) -> list[int]:
        return [n for n, s in enumerate(self.ships) if s.side == side and s.status == "fighting"]

    def is_disabled(self, ship: Vessel) -> bool:
        return self.options.stabilize and ship.hull == 0 and not ship.stabilized

    def usable(self, ship: Vessel, power: Power) -> Power:
        """Under Stabilize, a ship at 0 hull has no dice, or once stabilized only its largest."""
        if not self.options.stabilize or ship.hull:
            return power
        kept = max(power) if ship.stabilized else None
        move, shields, weapons = (die if die == kept else 0 for die in power)
        return move, shields, weapons


class ShipOrder(Frozen):
    helm: Helm = "ahead"
    maneuver: Maneuver | None = None
    target: int | None = None


class FleetOrder(Frozen):
    ships: dict[int, ShipOrder]
    """One for each ship that is still fighting, by its index in the state."""
    power: Power = FLAGSHIP_DICE
    fires_first: bool = False
    acts_last: bool = False
    """These three are the flagship's."""

    @property
    def is_retreat(self) -> bool:
        return all(each.helm == "flee" for each in self.ships.values())


class Command(Frozen):
    """Standing orders that hand the fleet to the computer."""

    level: Level = "Admiral"

    def in_words(self) -> str:
        return "The computer commands the fleet."
