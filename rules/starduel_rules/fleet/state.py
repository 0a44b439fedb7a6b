"""A fleet battle between two turns, and the orders that move it on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import AfterValidator

from starduel_rules.core.battle_plan import Nerve
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Level, Position, Side
from starduel_rules.fleet.design import FLAGSHIP_DICE, SIZES
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.terrain import Terrain, terrain_of

Helm = Literal["ahead", "slip_left", "slip_right", "turn_left", "turn_right", "drift", "flee"]
Maneuver = Literal[
    "alpha_strike", "board", "self_destruct", "surrender", "rigged_surrender", "damage_control"
]
Status = Literal["fighting", "surrendered", "escaped", "struck", "abandoned", "destroyed"]
Power = tuple[int, int, int]
"""The dice given to movement, shields and weapons. 0 is no die."""

Slot = Literal["movement", "shields", "weapons"]
MissionName = Literal["melee", "beacon", "convoy", "salvage"]

SLOTS: tuple[Slot, ...] = get_args(Slot)
HELMS: tuple[Helm, ...] = get_args(Helm)
LAST_TURN = 12
FREIGHTER = "Freighter"


class FleetOptions(Frozen):
    stabilize: bool = False
    damage_control: bool = False
    ramming: bool = False
    armor: bool = False
    doom_ramming: bool = unless(False)
    mission: MissionName = unless("melee")

    @property
    def in_force(self) -> Self:
        """Stabilize replaces the chart that Doom ramming is on. Stored options can have both."""
        return self.but(doom_ramming=False) if self.stabilize else self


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
        return 1 if self.is_freighter else SIZES[self.size].rank

    @property
    def dice(self) -> Power:
        if self.is_freighter:
            return SIZES["Escort"].dice
        return FLAGSHIP_DICE if self.flagship else SIZES[self.size].dice

    @property
    def is_freighter(self) -> bool:
        """One that a mission lends. It handles as an escort does, but has no weapons."""
        return self.size == FREIGHTER

    @property
    def speed(self) -> float:
        """About how many hexes it goes in a turn."""
        return (self.dice[1] + 2 - self.rank) / (2 * self.rank)

    @property
    def first_side(self) -> Side:
        return 1 if self.marker[0] == "B" else 0

    @property
    def on_map(self) -> bool:
        return self.status in {"fighting", "surrendered"}


def _copied(ships: Iterable[Vessel]) -> tuple[Vessel, ...]:
    return tuple(replace(ship) for ship in ships)


class Derelict(Frozen):
    at: Hex
    """Where it lies, or lay when it was last taken in tow."""
    towed_by: int | None = None


class Theatre(Frozen):
    """All that a mission puts on the map. Each uses only its own fields."""

    asteroids: tuple[Hex, ...] = ()
    nebulae: tuple[Hex, ...] = ()
    score: tuple[int, int] = (0, 0)
    beacon: Hex | None = None
    next_beacon: Hex | None = None
    gate: Hex | None = None
    derelicts: tuple[Derelict, ...] = ()


class FleetState(Position):
    """`turn` is the one to be ordered, or the last that was played if the battle is over."""

    options: FleetOptions
    ships: Annotated[tuple[Vessel, ...], AfterValidator(_copied)]
    theatre: Theatre = unless(Theatre())

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.theatre.asteroids, self.theatre.nebulae)

    def but(self, **changes: object) -> Self:
        """The copy has vessels of its own."""
        ships = cast(Iterable[Vessel], changes.get("ships", self.ships))
        return super().but(**changes | {"ships": _copied(ships)})

    def fighting(self, side: int) -> list[int]:
        return [n for n, s in enumerate(self.ships) if s.side == side and s.status == "fighting"]

    def is_disabled(self, ship: Vessel) -> bool:
        return self.options.stabilize and ship.hull == 0 and not ship.stabilized

    def faces_doom(self, ship: Vessel) -> bool:
        """Whether it must roll on the Doom chart before it next does anything."""
        return ship.hull == 0 and not self.options.stabilize

    def is_beaten(self, side: int) -> bool:
        """Whether it has nothing left that can fight."""
        return all(self.is_disabled(self.ships[number]) for number in self.fighting(side))

    def usable(self, ship: Vessel, power: Power) -> Power:
        """Under Stabilize, a ship at 0 hull has no dice, or once stabilized only its largest."""
        if ship.is_freighter:
            return power[0], power[1], 0
        if not self.options.stabilize or ship.hull:
            return power
        kept = max(power) if ship.stabilized else None
        move, shields, weapons = (die if die == kept else 0 for die in power)
        return move, shields, weapons


class ShipOrder(Frozen):
    helm: Helm = "ahead"
    maneuver: Maneuver | None = None
    target: int | None = None
    last_die: Slot | None = unless(None)
    """For a stabilized ship, where its one die goes. With None, the power step decides."""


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
    nerve: Nerve = unless("steady")

    def in_words(self) -> str:
        return tr("The computer commands the fleet.")
