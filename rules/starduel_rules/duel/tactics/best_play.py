"""What a duel is worth when both captains play best.

All values are A's expected points; B gets the rest of the 4. Call C the worth of playing on.
Escaping earns 1, so A flees exactly when C is below 1, and B when it is above 3.

The worth of each declaration is found backwards from the last turn, on a grid of both ships'
values. A position is then valued by playing its next volleys exactly and reading the grid only
after them, which keeps the cliffs where one roll just kills or just fails to.
"""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np

from starduel_rules.core.pauses import allow_pause
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.grid import Grid, moves_to, nodes_of, shares_of, typically_left
from starduel_rules.duel.tactics.volleys import (
    CHANCES,
    Floats,
    after_fire,
    escape_chances,
)

Worths = TypeVar("Worths", Grid, Floats)

POINTS_ERROR = 0.02

_SETTLED = 1e-5


class BestPlay:
    """Serves the position that it was made from, and every one that can follow it."""

    def __init__(self, state: DuelState) -> None:
        self._state = state
        self.nodes = nodes_of(state, 0, *_spacing(state)), nodes_of(state, 1, *_spacing(state))
        self.grids = self._solve()
        """C at the nodes, by turns left. It stops short once more turns change nothing."""

    def playing_on(self, position: DuelState, exact_volleys: int = 3) -> float:
        """C at a declaration. At turn 0 it is the worth of the whole duel."""
        a, b = (np.array([float(ship.defense)]) for ship in position.ships)
        depth = min(exact_volleys, 2) if position.attrition else exact_volleys
        return float(
            self._look_ahead(a[:, None], b[None], position.last_turn - position.turn, depth)[0, 0]
        )

    def _solve(self) -> list[Grid]:
        state = self._state
        a, b = self.nodes[0][:, None], self.nodes[1][None]
        to_a = moves_to(self.nodes[0], typically_left(state, 0, *self.nodes))
        to_b = moves_to(self.nodes[1], typically_left(state, 1, *self.nodes[::-1]).swapaxes(0, 1))
        # Worths are kept less 2, so that a double kill and a stalemate both count as nothing.
        kills = 2 * (to_a.sum(-1) - to_b.sum(-1))
        escapes = [chance.astype(np.float32) for chance in self._escapes(a, b)]
        bands = list(_bands(to_a))
        grids = [np.full((a.size, b.size), 2, np.float32)]
        for _ in range(state.last_turn - state.turn):
            allow_pause()
            worth = _declared(grids[-1], *escapes) - 2
            if state.attrition:
                survived = np.concatenate(
                    [np.vecdot(moves @ worth[near], to_b[rows]) for rows, near, moves in bands]
                )
            else:
                survived = to_a[:, 0] @ worth @ to_b[0].T
            grids.append((survived + kills + 2).clip(0, 4))
            if np.abs(grids[-1] - grids[-2]).max() < _SETTLED:
                break
        return grids

    def _look_ahead(self, a: Floats, b: Floats, turns_left: int, depth: int) -> Floats:
        """C for arrays of values that broadcast against each other."""
        if turns_left == 0 or depth == 0:
            return self._read(a, b, turns_left)
        state = self._state
        next_a, next_b = after_fire(state, 0, a, b), after_fire(state, 1, b, a)
        if state.attrition:
            worth = self._worth(next_a[..., None], next_b[..., None, :], turns_left - 1, depth - 1)
            return np.asarray(worth @ CHANCES @ CHANCES)
        # The ships are independent, so each distinct value of each is worked out only once.
        (values_a, from_a), (values_b, from_b) = _merged(next_a), _merged(next_b)
        worth = self._worth(values_a[:, None], values_b[None], turns_left - 1, depth - 1)
        return np.asarray(from_a @ worth @ from_b.T)

    def _worth(self, a: Floats, b: Floats, turns_left: int, depth: int) -> Floats:
        """Of values just after fire, some of which may be wrecks."""
        playing_on = self._look_ahead(np.maximum(a, 1), np.maximum(b, 1), turns_left, depth)
        declared = _declared(playing_on, *self._escapes(a, b))
        return np.asarray(np.where((a > 0) & (b > 0), declared, 2 + 2.0 * (a > 0) - 2.0 * (b > 0)))

    def _read(self, a: Floats, b: Floats, turns_left: int) -> Floats:
        grid = self.grids[min(turns_left, len(self.grids) - 1)]
        rows, columns = shares_of(self.nodes[0], a) @ grid, shares_of(self.nodes[1], b)
        return np.asarray(np.einsum("...k,...k->...", rows, columns, optimize=True).clip(0, 4))

    def _escapes(self, a: Floats, b: Floats) -> list[Floats]:
        return [escape_chances(self._state, 0, a), escape_chances(self._state, 1, b)]


def _declared(playing_on: Worths, a_escapes: Worths, b_escapes: Worths) -> Worths:
    """The worth of a declaration at which whoever should flee does."""
    outside = playing_on.clip(1, 3) - playing_on
    return np.asarray(playing_on + outside * np.where(outside > 0, a_escapes, b_escapes))


def _spacing(state: DuelState) -> tuple[int, float]:
    """How many nodes, and how much they crowd towards 0."""
    if not state.attrition:
        return 256, 1
    # Attrition couples the ships, so time grows with the fourth power of the count. A close fight
    # is decided at low values; a long one averages its dice out, which sharpens the odds.
    first, second = state.ships
    volleys = min(first.defense / (second.offense[0] + 1), second.defense / (first.offense[1] + 1))
    return (128, 1.1) if 6 * volleys > 12 else (80, 1.5)


def _bands(moves: Grid) -> Iterator[tuple[slice, slice, Grid]]:
    """A few rows at a time, cut to the nodes that they reach: in a slow fight, only near ones."""
    for first in range(0, len(moves), 8):
        rows = slice(first, first + 8)
        reached = np.flatnonzero(moves[rows].any(axis=(0, 1)))
        near = slice(reached[0], reached[-1] + 1) if reached.size else slice(1)
        yield rows, near, moves[rows, :, near].copy()


def _merged(values: Floats) -> tuple[Floats, Floats]:
    """The distinct values among those by roll, and the chance of reaching each."""
    by_roll = np.maximum(values, 0).reshape(-1, len(CHANCES))
    distinct, where = np.unique(by_roll, return_inverse=True)
    chances = np.zeros((len(by_roll), len(distinct)))
    np.add.at(chances, (np.arange(len(by_roll))[:, None], where.reshape(by_roll.shape)), CHANCES)
    return distinct, chances
