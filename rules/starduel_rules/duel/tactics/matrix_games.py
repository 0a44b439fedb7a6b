"""Small zero-sum games, thousands at a time.

A duel under Gambits has about a million, and a library's solver takes a millisecond over each. So
this is the simplex method, with every game of a batch taking its pivots in step.
"""

import numpy as np

from starduel_rules.duel.tactics.grid import Grid
from starduel_rules.duel.tactics.volleys import Floats

_TOLERANCE = 1e-5
_MOST_PIVOTS = 16


def values(payoffs: Grid) -> Grid:
    """The row player's points in each game. The axes are row, column and game."""
    assured, conceded = payoffs.min(axis=1).max(axis=0), payoffs.max(axis=0).min(axis=0)
    is_mixed = conceded - assured > _TOLERANCE
    assured[is_mixed] = 1 / _weights(payoffs[..., is_mixed]).sum(axis=0) - 1
    return np.asarray(assured)


def best_mix(payoffs: Floats) -> Floats:
    """The row player's, in one game. If one row is as good as any mix, it is the first such."""
    assured = payoffs.min(axis=1)
    is_enough = assured >= payoffs.max(axis=0).min() - _TOLERANCE
    if is_enough.any():
        return np.asarray(np.eye(len(payoffs))[is_enough.argmax()])
    weights = _weights(payoffs[..., None].astype(np.float32))[:, 0].astype(float).clip(0)
    return np.asarray(weights / weights.sum())


def _weights(payoffs: Grid) -> Grid:
    """Each row's share of the best mix, divided by one more than the game's value.

    With 1 added to make every payoff positive, the column player maximises the sum of their
    weights while no row earns over 1. The row player's weights are that programme's dual.
    """
    rows, columns, count = payoffs.shape
    tableau = np.zeros((rows + 1, columns + rows + 1, count), np.float32)
    tableau[:rows, :columns] = payoffs + 1
    tableau[:rows, columns:-1] = np.eye(rows)[..., None]
    tableau[:rows, -1] = 1
    tableau[rows, :columns] = -1
    weights, unsolved = np.zeros((rows, count), np.float32), np.arange(count)
    for _ in range(_MOST_PIVOTS):
        if not unsolved.size:
            break
        _pivot(tableau)
        weights[:, unsolved] = tableau[rows, columns:-1]
        can_improve = tableau[rows, :-1].min(axis=0) < -_TOLERANCE
        if not can_improve.all():
            tableau, unsolved = tableau.compress(can_improve, axis=2), unsolved[can_improve]
    return weights


def _pivot(tableau: Grid) -> None:
    games = np.arange(tableau.shape[2])
    entering = tableau[-1, :-1].argmin(axis=0)
    column = np.ascontiguousarray(tableau[:, entering, games])
    room = tableau[:-1, -1] / np.maximum(column[:-1], _TOLERANCE)
    leaving = np.where(column[:-1] > _TOLERANCE, room, np.inf).argmin(axis=0)
    row = np.ascontiguousarray(tableau[leaving, :, games].T) / column[leaving, games]
    # This makes the update below leave the pivot's own row as `row`.
    column[leaving, games] -= 1
    tableau -= column[:, None] * row
