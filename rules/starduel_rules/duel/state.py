"""A duel between two decisions, and the orders that move it on."""

from pydantic import Field

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.pieces import Choice, Position, Side

FEWEST_TURNS, USUAL_TURNS, MOST_TURNS = 5, 30, 200
BATTERIES = 3
GAMBITS: tuple[Choice, ...] = ("overload", "evade")
"""The orders that use up a battery."""


class Options(Frozen):
    attrition: bool = False
    systems: bool = False
    turns: int = Field(USUAL_TURNS, ge=FEWEST_TURNS, le=MOST_TURNS)
    gambits: bool = unless(False)
    rival: str = unless("")
    """Which of the computer's named captains it is fought against, if any."""


class Order(Frozen):
    choice: Choice
    target: int | None = None
    """In a squadron, the seat to fire at next."""


class Combatant(Frozen):
    """A ship in battle, with its sheet worked out against these enemies and options."""

    side: Side
    max_defense: int
    defense: int
    offense: tuple[int, ...]
    """At full strength, by the seat of the target."""
    repairs: int
    warp_bonus: int
    escaped: bool = False
    batteries: int = unless(0)
    last_order: Choice | None = unless(None)

    @property
    def on_field(self) -> bool:
        return self.defense > 0 and not self.escaped

    @property
    def share_left(self) -> float:
        return self.defense / self.max_defense

    @property
    def choices(self) -> tuple[Choice, ...]:
        return choices_with(self.batteries)


class DuelState(Position):
    """The position after a turn's fire, when the captains declare."""

    attrition: bool
    ships: tuple[Combatant, ...]
    """By seat."""
    gambits: bool = unless(False)
    keeps_last_orders: bool = unless(False)
    """For a captain with a habit, who may go by them."""

    def on_field(self) -> tuple[int, ...]:
        return tuple(seat for seat, ship in enumerate(self.ships) if ship.on_field)

    def enemies(self, seat: int) -> tuple[int, ...]:
        side = self.ships[seat].side
        return tuple(other for other in self.on_field() if self.ships[other].side != side)


def choices_with(batteries: int) -> tuple[Choice, ...]:
    return ("fight", *GAMBITS, "flee") if batteries else ("fight", "flee")
