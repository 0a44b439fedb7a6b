"""A ship's values as a few nodes, between which a solver interpolates."""

import numpy as np
from numpy.typing import NDArray

from starduel_rules.core.pauses import allow_pause
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.volleys import CHANCES, Floats, after_fire
from starduel_rules.duel.turn import heaviest_volley

Grid = NDArray[np.float32]


def nodes_of(state: DuelState, seat: int, count: int, crowding: float) -> Floats:
    """Spread over the values that the ship can still reach, and all of them if they are few.

    With `crowding` above 1, they are closer together at low values.
    """
    ship, turns = state.ships[seat], state.last_turn - state.turn
    lightest = 0 if state.attrition or state.gambits else state.ships[1 - seat].offense[seat] // 12
    highest = min(ship.max_defense, ship.defense + turns * max(0, ship.repairs - lightest))
    lowest = max(1, ship.defense - heaviest_volley(state, 1 - seat, seat) * (turns + 1))
    if highest - lowest < count:
        return np.arange(lowest, highest + 1, dtype=float)
    spread = np.linspace(0, 1, count) ** crowding
    return np.asarray(lowest + np.arange(count) + np.round(spread * (highest - lowest - count + 1)))


def typically_left(
    state: DuelState, seat: int, own: Floats, enemy: Floats, times: float = 1
) -> Floats:
    """By own node, enemy node and roll, the value after the next volley.

    Rounding makes small damage a staircase, so it is averaged over the values that the
    enemy's node stands for, and not read off whichever stair the node happens to be on.
    """
    reach = (np.gradient(enemy) - 1) / 2 if len(enemy) > 1 else 0
    around = [(enemy + share * reach).clip(enemy[0], enemy[-1]) for share in (-1, -0.5, 0, 0.5, 1)]
    left = (after_fire(state, seat, own[:, None], each[None], times) for each in around)
    return np.asarray(sum(left) / len(around))


def shares_of(nodes: Floats, values: Floats) -> Grid:
    """Each value as a mix of nodes, on a new axis."""
    shares = np.zeros((*values.shape, len(nodes)), np.float32)
    _add_shares(shares, nodes, values, np.ones(values.shape))
    return shares


def moves_to(nodes: Floats, values: Floats) -> Grid:
    """The chance of reaching each node, from values by roll. What is missing was destroyed."""
    moves = np.zeros((*values.shape[:-1], len(nodes)), np.float32)
    for roll, chance in enumerate(CHANCES):
        allow_pause()
        _add_shares(moves, nodes, values[..., roll], chance * (values[..., roll] > 0))
    return moves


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
