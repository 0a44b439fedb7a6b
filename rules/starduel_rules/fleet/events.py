"""The facts of a fleet battle, with every card and die. Ships are named by their indexes."""

from typing import Annotated, Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Side
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.state import Power

Weapon = Literal["phaser", "torpedo", "blast"]
Doom = Literal[
    "strikes",
    "explodes",
    "abandoned",
    "sitting_duck",
    "venting",
    "repairs",
    "stall",
    "spite",
    "breach",
    "miracle",
    "disabled",
    "stabilized",
    "rams",
]
Attempt = Literal["alpha_strike", "board", "self_destruct", "surrender", "damage_control"]
"""A surrender is one kind here, rigged or not."""


class Powered(Frozen):
    kind: Literal["power"] = "power"
    ship: int
    roll: int | None
    power: Power


class Initiative(Frozen):
    kind: Literal["initiative"] = "initiative"
    rolls: tuple[tuple[int, int], ...]
    first: Side


class Dealt(Frozen):
    kind: Literal["card"] = "card"
    rank: int
    """1 for an ace, up to 13 for a king."""
    suit: Literal["♠", "♣", "♥", "♦"]


class Moved(Frozen):
    kind: Literal["move"] = "move"
    ship: int
    how: Literal["helm", "flight", "drift", "ram"]
    roll: int | None
    path: tuple[Hex, ...]
    """From where it was. An escape ends one hex off the map."""
    facing: int


class Shot(Frozen):
    kind: Literal["shot"] = "shot"
    ship: int
    target: int
    weapon: Weapon
    attack_die: int
    attack_roll: int
    attack_bonus: int
    shield_die: int
    shield_rolls: tuple[int, ...]
    shield_bonus: int
    soaked: int
    damage: int
    hull_before: int


class DoomRoll(Frozen):
    kind: Literal["doom"] = "doom"
    ship: int
    dice: tuple[int, ...]
    result: Doom


class Risk(Frozen):
    """A d6 that explodes the ship so many times in 6."""

    kind: Literal["risk"] = "risk"
    ship: int
    times: int
    roll: int


class Mended(Frozen):
    kind: Literal["mended"] = "mended"
    ship: int
    roll: int | None
    hull: int


class Attempted(Frozen):
    kind: Literal["maneuver"] = "maneuver"
    ship: int
    maneuver: Attempt
    target: int | None
    possible: bool


class Boarding(Frozen):
    kind: Literal["boarding"] = "boarding"
    ship: int
    target: int
    rolls: tuple[int, int] | None
    result: Literal["taken", "repelled", "trap"]


class Exploded(Frozen):
    kind: Literal["exploded"] = "exploded"
    ship: int
    at: Hex


class Left(Frozen):
    kind: Literal["left"] = "left"
    ship: int
    how: Literal["escaped", "abandoned", "prize", "scuttled", "through", "wrecked"]


class Collided(Frozen):
    """With asteroids."""

    kind: Literal["collided"] = "collided"
    ship: int
    damage: int
    hull_before: int


class Scored(Frozen):
    """At the beacon, which then jumps."""

    kind: Literal["scored"] = "scored"
    side: Side


class Towed(Frozen):
    kind: Literal["towed"] = "towed"
    ship: int
    taken: bool
    """False if it dropped the derelict."""


Event = Annotated[
    Powered
    | Initiative
    | Dealt
    | Moved
    | Shot
    | DoomRoll
    | Risk
    | Mended
    | Attempted
    | Boarding
    | Exploded
    | Left
    | Collided
    | Scored
    | Towed,
    Field(discriminator="kind"),
]
