"""The arithmetic of a volley and of flight, on whole arrays of values."""

import numpy as np
from numpy.typing import NDArray

from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tables import TWO_DICE

Floats = NDArray[np.float64]

ROLLS = np.array(list(TWO_DICE), dtype=float)
WAYS = np.array(list(TWO_DICE.values()))
CHANCES = WAYS / 36
_ESCAPES = np.array([WAYS[ROLLS - 7 + edge > 0].sum() / 36 for edge in range(-9, 8)])
"""By the edge in warp, from −9."""


def firepower(state: DuelState, seat: int) -> Floats:
    """By roll, the damage that a ship deals; under attrition, for each point that it has left.

    It is a hair too large, so that rounding down a whole number in floating point keeps it.
    """
    ship = state.ships[seat]
    share = ship.max_defense if state.attrition else 1
    return np.asarray(ship.offense[1 - seat] / (share * ROLLS) * (1 + 1e-15))


def repaired(state: DuelState, seat: int, values: Floats) -> Floats:
    ship = state.ships[seat]
    return np.minimum(values + ship.repairs, ship.max_defense)


def after_fire(state: DuelState, seat: int, own: Floats, enemy: Floats, times: float = 1) -> Floats:
    """From values at one declaration to those at the next, with the enemy's roll as a new axis."""
    damage = firepower(state, 1 - seat) * times
    if state.attrition:
        damage = damage * repaired(state, 1 - seat, enemy)[..., None]
    return repaired(state, seat, own)[..., None] - np.floor(damage)


def escape_chances(state: DuelState, seat: int, values: Floats) -> Floats:
    """From a pursuer, at each of these values."""
    ship, enemy = state.ships[seat], state.ships[1 - seat]
    penalty = 1 * (values * 2 < ship.max_defense) + (values * 4 < ship.max_defense)
    edge = ship.warp_bonus - enemy.warp_bonus - penalty * state.attrition
    return np.asarray(_ESCAPES[edge + 9])
