"""The facts of a duel, with every die. Ships are named by their seats."""

from typing import Annotated, Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.pieces import Choice


class Volley(Frozen):
    kind: Literal["volley"] = "volley"
    ship: int
    target: int
    offense: int
    strength: tuple[int, int] | None
    """Under attrition, the firer's current and maximum values."""
    dice: tuple[int, int]
    damage: int
    gambit: Choice | None = unless(None)
    """The firer's Overload or Evade."""
    dodged: bool = unless(False)
    """Whether it was an Overload at a ship that chose Evade."""


class Destroyed(Frozen):
    kind: Literal["destroyed"] = "destroyed"
    ship: int


class Declared(Frozen):
    kind: Literal["declared"] = "declared"
    ship: int
    choice: Choice


class FleeRoll(Frozen):
    kind: Literal["flee_roll"] = "flee_roll"
    ship: int
    dice: tuple[int, int]
    warp_bonus: int
    pursuer_bonus: int
    penalty: int
    total: int


class Escaped(Frozen):
    kind: Literal["escaped"] = "escaped"
    ship: int


class Repaired(Frozen):
    kind: Literal["repaired"] = "repaired"
    ship: int
    amount: int


class Stalemate(Frozen):
    kind: Literal["stalemate"] = "stalemate"
    cause: Literal["endless", "turn_limit"]


Event = Annotated[
    Volley | Destroyed | Declared | FleeRoll | Escaped | Repaired | Stalemate,
    Field(discriminator="kind"),
]
