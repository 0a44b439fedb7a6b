"""Best play under Gambits, where each declaration is a game of up to four orders a side.

All values are A's expected points. They are found backwards from the last turn, for each count of
both ships' batteries, on a grid of both ships' values. A real position is then valued by playing
its next volley exactly, and reading the grid only after that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import Choice
from starduel_rules.core.remembered import Remembered
from starduel_rules.duel.gambits import multiplier, pursues
from starduel_rules.duel.state import BATTERIES, GAMBITS, USUAL_TURNS, DuelState, choices_with
from starduel_rules.duel.tactics import matrix_games
from starduel_rules.duel.tactics.grid import Grid, moves_to, nodes_of, shares_of, typically_left
from starduel_rules.duel.tactics.volleys import CHANCES, Floats, after_fire, escape_chances

MIXED_POINTS_ERROR = 0.03

_NODES, _NODES_UNDER_ATTRITION, _CROWDING = 65, 41, 1.3
_SETTLED = 1e-3
_TIMES = (0.0, 0.5, 1.0, 2.0)
"""All that a volley can be multiplied by."""
_LEAST_SHARE = 0.005
_BYTES_KEPT = 32 * 2**20
"""Enough for the largest solution."""
_MOST_KEPT = 2

Batteries = tuple[int, int]
Moves = Sequence[Grid]
"""For each of `_TIMES`, a ship's chances of being at each node after the enemy's volley."""


@dataclass(frozen=True)
class Dilemma:
    """One declaration, solved."""

    choices: tuple[Sequence[Choice], Sequence[Choice]]
    """By seat."""
    payoffs: Floats
    """By A's choice and then B's."""

    @Remembered
    def _mixes(self) -> tuple[Floats, Floats]:
        return matrix_games.best_mix(self.payoffs), matrix_games.best_mix(4 - self.payoffs.T)

    @property
    def a_points(self) -> float:
        return float(self._mixes[0] @ self.payoffs @ self._mixes[1])

    def mix(self, seat: int) -> dict[Choice, float]:
        """How often to give each order that is worth giving."""
        shares = zip(self.choices[seat], self._mixes[seat].tolist(), strict=True)
        return {choice: share for choice, share in shares if share >= _LEAST_SHARE}

    def worth_of_orders(self, seat: int) -> dict[Choice, float]:
        """That captain's expected points, against the enemy's best mix."""
        worths = 4 - self._mixes[0] @ self.payoffs if seat else self.payoffs @ self._mixes[1]
        return dict(zip(self.choices[seat], worths.tolist(), strict=True))

    def after(self, a: Choice, b: Choice) -> float:
        return float(self.payoffs[self.choices[0].index(a), self.choices[1].index(b)])


@dataclass(frozen=True)
class MixedPlay:
    """Serves the position that it was solved from, and every one that can follow it."""

    nodes: tuple[Floats, Floats]
    layers: Sequence[Grid]
    """By turns left, a declaration's worth by both ships' batteries and then both nodes.

    It stops short once more turns change nothing.
    """

    def layer(self, turns_left: int) -> Grid:
        return self.layers[min(turns_left, len(self.layers) - 1)]

    def dilemma(self, position: DuelState) -> Dilemma:
        a, b = position.ships
        escapes = [escape_chances(position, s, np.array([e.defense])) for s, e in enumerate((a, b))]
        turns_left = position.last_turn - position.turn
        layer = self.layer(turns_left - 1) if turns_left else None
        payoffs = _payoffs(layer, (a.batteries, b.batteries), self._moves(position), escapes)
        return Dilemma((a.choices, b.choices), payoffs[..., 0].astype(float))

    def a_points(self, position: DuelState) -> float:
        if position.turn:
            return self.dilemma(position).a_points
        a, b = position.ships
        to_a, to_b = (moves[_TIMES.index(1)] for moves in self._moves(position))
        worths = self.layer(position.last_turn - 1)[a.batteries, b.batteries]
        return float(_after_fire(worths, to_a, to_b)[0, 0])

    def bytes_held(self) -> int:
        return sum(layer.nbytes for layer in self.layers) + sum(n.nbytes for n in self.nodes)

    def _moves(self, position: DuelState) -> list[Moves]:
        now = [np.array([[float(ship.defense)]]) for ship in position.ships]
        moves: list[Moves] = []
        for seat in (0, 1):
            left = np.array(
                [after_fire(position, seat, now[seat], now[1 - seat], t) for t in _TIMES]
            )
            chances = (CHANCES * (left > 0))[..., None]
            moves.append(list((shares_of(self.nodes[seat], left) * chances).sum(axis=-2)))
        return moves


def _room_for(solution: MixedPlay) -> int:
    """A small one counts as a whole share, so that the cache also limits their number."""
    return max(solution.bytes_held(), _BYTES_KEPT // _MOST_KEPT)


@cached(LRUCache(_BYTES_KEPT, getsizeof=_room_for), lock=Lock(), info=True)
def solved(opening: DuelState) -> MixedPlay:
    """It can take a second or more, so call it off the event loop. The last two are remembered."""
    return solve(opening, _NODES_UNDER_ATTRITION if opening.attrition else _NODES)


def solve(state: DuelState, node_count: int) -> MixedPlay:
    a, b = (nodes_of(state, seat, node_count, _CROWDING) for seat in (0, 1))
    moves = [
        [moves_to(a, typically_left(state, 0, a, b, times)) for times in _TIMES],
        [moves_to(b, typically_left(state, 1, b, a, times).swapaxes(0, 1)) for times in _TIMES],
    ]
    escapes = [escape_chances(state, 0, a[:, None]), escape_chances(state, 1, b[None])]
    layers: list[Grid] = []
    later: Grid | None = None
    for turns_left in range(state.last_turn - state.turn):
        layer = np.empty((BATTERIES + 1, BATTERIES + 1, len(a), len(b)), np.float32)
        for own, theirs in product(range(BATTERIES + 1), repeat=2):
            allow_pause()
            payoffs = _payoffs(later, (own, theirs), moves, escapes)
            layer[own, theirs] = matrix_games.values(payoffs).reshape(len(a), len(b))
        # Half precision is good to a thousandth of a point, and halves a long battle's memory.
        layers.append(layer if turns_left < USUAL_TURNS else layer.astype(np.float16))
        if later is not None and np.abs(layer - later).max() < _SETTLED:
            break
        later = layer
    return MixedPlay((a, b), layers)


def _payoffs(
    later: Grid | None, batteries: Batteries, moves: Sequence[Moves], escapes: Sequence[Floats]
) -> Grid:
    """By A's order, B's order and position. With no later turn, playing on is a stalemate."""
    shape = np.broadcast_shapes(escapes[0].shape, escapes[1].shape, (1, 1))

    @cache
    def playing_on(a: Choice, b: Choice) -> Grid | float:
        if later is None:
            return 2.0
        worths = later[batteries[0] - (a in GAMBITS), batteries[1] - (b in GAMBITS)]
        to_a = moves[0][_TIMES.index(multiplier(b, a))]
        to_b = moves[1][_TIMES.index(multiplier(a, b))]
        return _after_fire(worths, to_a, to_b)

    rows, columns = map(choices_with, batteries)
    payoffs = np.empty((len(rows), len(columns), *shape), np.float32)
    for (row, a), (column, b) in product(enumerate(rows), enumerate(columns)):
        if a == b == "flee":
            payoffs[row, column] = 2
        elif a == "flee":
            away = escapes[0] if pursues(b) else 1
            payoffs[row, column] = away * 1 + (1 - away) * playing_on("fight", b)
        elif b == "flee":
            away = escapes[1] if pursues(a) else 1
            payoffs[row, column] = away * 3 + (1 - away) * playing_on(a, "fight")
        else:
            payoffs[row, column] = playing_on(a, b)
    return payoffs.reshape(len(rows), len(columns), -1)


def _after_fire(worths: Grid, to_a: Grid, to_b: Grid) -> Grid:
    """The mean worth after both volleys. Whatever chance is missing from the moves is a wreck."""
    # Worths are taken less 2, so that a double kill counts as nothing.
    if to_a.shape[1] == to_b.shape[0] == 1:
        survived = to_a[:, 0] @ (worths - 2) @ to_b[0].T
    else:
        survived = np.vecdot(to_a @ (worths - 2), to_b)
    kills = 2 * (to_a.sum(-1) - to_b.sum(-1))
    return np.asarray((survived + kills + 2).clip(0, 4))
