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
from numpy.typing import NDArray

from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.volleys import CHANCES, ROLLS, WAYS, Floats, after_fire

Grid = NDArray[np.float32]
Worths = TypeVar("Worths", Grid, Floats)

POINTS_ERROR = 0.02

_SETTLED = 1e-5
_ESCAPES = np.array([WAYS[ROLLS - 7 + edge > 0].sum() / 36 for edge in range(-9, 8)])
"""By the edge in warp, from −9."""


class BestPlay:
    """Serves the position that it was made from, and every one that can follow it."""

    def __init__(self, state: DuelState) -> None:
        self._state = state
        self.nodes = _nodes(state, 0), _nodes(state, 1)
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
        to_a = _moves(self.nodes[0], self._typically_left(0))
        to_b = _moves(self.nodes[1], self._typically_left(1).swapaxes(0, 1))
        # Worths are kept less 2, so that a double kill and a stalemate both count as nothing.
        kills = 2 * (to_a.sum(-1) - to_b.sum(-1))
        escapes = [chance.astype(np.float32) for chance in self._escapes(a, b)]
        bands = list(_bands(to_a))
        grids = [np.full((a.size, b.size), 2, np.float32)]
        for _ in range(state.last_turn - state.turn):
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

    def _typically_left(self, seat: int) -> Floats:
        """By own node, enemy node and roll, the value after the next volley.

        Rounding makes small damage a staircase, so it is averaged over the values that the
        enemy's node stands for, and not read off whichever stair the node happens to be on.
        """
        own, enemy = self.nodes[seat], self.nodes[1 - seat]
        reach = (np.gradient(enemy) - 1) / 2 if len(enemy) > 1 else 0
        around = [
            (enemy + share * reach).clip(enemy[0], enemy[-1]) for share in (-1, -0.5, 0, 0.5, 1)
        ]
        left = (after_fire(self._state, seat, own[:, None], each[None]) for each in around)
        return np.asarray(sum(left) / len(around))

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
        rows, columns = _shares(self.nodes[0], a) @ grid, _shares(self.nodes[1], b)
        return np.asarray(np.einsum("...k,...k->...", rows, columns, optimize=True).clip(0, 4))

    def _escapes(self, a: Floats, b: Floats) -> list[Floats]:
        chances = []
        for seat, values in enumerate((a, b)):
            ship, enemy = self._state.ships[seat], self._state.ships[1 - seat]
            penalty = 1 * (values * 2 < ship.max_defense) + (values * 4 < ship.max_defense)
            edge = ship.warp_bonus - enemy.warp_bonus - penalty * self._state.attrition
            chances.append(_ESCAPES[edge + 9])
        return chances


def _declared(playing_on: Worths, a_escapes: Worths, b_escapes: Worths) -> Worths:
    """The worth of a declaration at which whoever should flee does."""
    outside = playing_on.clip(1, 3) - playing_on
    return np.asarray(playing_on + outside * np.where(outside > 0, a_escapes, b_escapes))


def _nodes(state: DuelState, seat: int) -> Floats:
    """Spread over the values that the ship can still reach, and all of them if they are few."""
    ship, turns = state.ships[seat], state.last_turn - state.turn
    incoming = state.ships[1 - seat].offense[seat]
    lightest = 0 if state.attrition else incoming // 12
    highest = min(ship.max_defense, ship.defense + turns * max(0, ship.repairs - lightest))
    lowest = max(1, ship.defense - incoming // 2 * (turns + 1))
    count, crowding = _spacing(state)
    if highest - lowest < count:
        return np.arange(lowest, highest + 1, dtype=float)
    spread = np.linspace(0, 1, count) ** crowding
    return np.asarray(lowest + np.arange(count) + np.round(spread * (highest - lowest - count + 1)))


def _spacing(state: DuelState) -> tuple[int, float]:
    """How many nodes, and how much they crowd towards 0."""
    if not state.attrition:
        return 256, 1
    # Attrition couples the ships, so time grows with the fourth power of the count. A close fight
    # is decided at low values; a long one averages its dice out, which sharpens the odds.
    first, second = state.ships
    volleys = min(first.defense / (second.offense[0] + 1), second.defense / (first.offense[1] + 1))
    return (128, 1.1) if 6 * volleys > 12 else (80, 1.5)


def _shares(nodes: Floats, values: Floats) -> Grid:
    """Each value as a mix of nodes, on a new axis."""
    shares = np.zeros((*values.shape, len(nodes)), np.float32)
    _add_shares(shares, nodes, values, np.ones(values.shape))
    return shares


def _moves(nodes: Floats, values: Floats) -> Grid:
    """The chance of reaching each node, from values by roll. What is missing was destroyed."""
    moves = np.zeros((*values.shape[:-1], len(nodes)), np.float32)
    for roll, chance in enumerate(CHANCES):
        _add_shares(moves, nodes, values[..., roll], chance * (values[..., roll] > 0))
    return moves


def _bands(moves: Grid) -> Iterator[tuple[slice, slice, Grid]]:
    """A few rows at a time, cut to the nodes that they reach: in a slow fight, only near ones."""
    for first in range(0, len(moves), 8):
        rows = slice(first, first + 8)
        reached = np.flatnonzero(moves[rows].any(axis=(0, 1)))
        near = slice(reached[0], reached[-1] + 1) if reached.size else slice(1)
        yield rows, near, moves[rows, :, near].copy()


def _add_shares(into: Grid, nodes: Floats, values: Floats, weight: Floats) -> None:
    """Cubic interpolation. Linear would blur a little each turn, and ruin a long fight's odds."""
    order = min(4, len(nodes))
    at = values.clip(nodes[0], nodes[-1]).ravel()
    first = (np.searchsorted(nodes, at) - 2).clip(0, len(nodes) - order)
    flat, rows = into.reshape(-1, len(nodes)), np.arange(len(at))
    for own in range(order):
        share = weight.ravel()
        for other in set(range(order)) - {own}:
            share = (
                share * (at - nodes[first + other]) / (nodes[first + own] - nodes[first + other])
            )
        flat[rows, first + own] += share


def _merged(values: Floats) -> tuple[Floats, Floats]:
    """The distinct values among those by roll, and the chance of reaching each."""
    by_roll = np.maximum(values, 0).reshape(-1, len(CHANCES))
    distinct, where = np.unique(by_roll, return_inverse=True)
    chances = np.zeros((len(by_roll), len(distinct)))
    np.add.at(chances, (np.arange(len(by_roll))[:, None], where.reshape(by_roll.shape)), CHANCES)
    return distinct, chances
