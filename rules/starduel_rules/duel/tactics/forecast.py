"""How a duel ends if nobody flees."""

from dataclasses import dataclass

import numpy as np

from starduel_rules.core.pauses import allow_pause
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.volleys import WAYS, Floats, firepower

LARGEST_EXACT_VALUE = 100_000
SAMPLING_ERROR = 0.005

_NEGLIGIBLE = 1e-13
_BATCH = 36 * 500
"""Battles simulated at once: few enough to stay in the processor's cache."""
_STANDARD_ERRORS = 4.5


@dataclass(frozen=True)
class Forecast:
    a_wins: float
    b_wins: float
    both_destroyed: float
    stalemate: float
    turns: float
    """The turn on which it is expected to end."""
    error: float
    """The most by which a chance may be out; 0 when exact."""


def forecast(state: DuelState) -> Forecast:
    """From a declaration. Turn 0 stands for the moment before the first volley."""
    if state.attrition or max(ship.max_defense for ship in state.ships) > LARGEST_EXACT_VALUE:
        return _sampled(state)
    return _exact(state)


def _exact(state: DuelState) -> Forecast:
    """Without attrition neither ship's fate depends on the other's, so each is followed alone."""
    a, b = _Hull(state, 0), _Hull(state, 1)
    a_wins = b_wins = both = 0.0
    turns = float(state.turn)
    for _ in range(state.turn, state.last_turn):
        allow_pause()
        if a.alive * b.alive < _NEGLIGIBLE:
            break
        turns += a.alive * b.alive
        a_dies, b_dies = a.take_volley(), b.take_volley()
        a_wins += a.alive * b_dies
        b_wins += b.alive * a_dies
        both += a_dies * b_dies
    return Forecast(a_wins, b_wins, both, a.alive * b.alive, turns, 0.0)


class _Hull:
    """The chance of each value from `lowest` up that a ship may have at a declaration."""

    def __init__(self, state: DuelState, seat: int) -> None:
        self._ship = state.ships[seat]
        full = self._ship.max_defense
        self._hits = [int(min(hit, full)) for hit in firepower(state, 1 - seat)]
        self._chances: Floats = np.ones(1)
        self._lowest = self._ship.defense
        self.alive = 1.0

    def take_volley(self) -> float:
        """Repairs, is fired on, and returns the chance that this is the volley that kills it."""
        full, hits, chances = self._ship.max_defense, self._hits, self._chances
        if not self.alive:
            return 0.0
        lowest = min(self._lowest + self._ship.repairs, full)
        if len(chances) > (room := full - lowest + 1):
            chances[room - 1] = chances[room - 1 :].sum()
            chances = chances[:room]
        # Rolls the same distance from 7 are as likely, so six products serve all eleven.
        weighted = [chances * (ways / 36) for ways in range(1, 7)]
        lowest_after = max(1, lowest - hits[0])
        after = np.zeros(max(0, lowest + len(chances) - hits[-1] - lowest_after))
        for hit, ways in zip(hits, WAYS.tolist(), strict=True):
            start = lowest - hit - lowest_after
            if (stop := start + len(chances)) > 0:
                after[max(0, start) : stop] += weighted[ways - 1][max(0, -start) :]
        before, self._chances = self.alive, after
        if lowest <= hits[0]:
            self.alive = min(before, float(after.sum()))
        self._lowest = lowest_after
        return before - self.alive


def _sampled(state: DuelState) -> Forecast:
    """Plays battles by the exact rules until the chances are known well enough."""
    generator = np.random.default_rng(0)
    # Each deck holds the rolls in their true proportions; a turn deals it from a random cut.
    decks = [
        np.tile(generator.permutation(np.repeat(firepower(state, seat), WAYS * _BATCH // 36)), 2)
        for seat in (0, 1)
    ]
    totals, battles = np.zeros(5), 0
    while True:
        totals += _play_batch(state, decks, generator)
        battles += _BATCH
        chances = totals[:4] / battles
        spread = np.sqrt((chances * (1 - chances)).max() / battles)
        if _STANDARD_ERRORS * spread <= SAMPLING_ERROR:
            a_wins, b_wins, both, stalemate, turns = (totals / battles).tolist()
            return Forecast(a_wins, b_wins, both, stalemate, state.turn + turns, SAMPLING_ERROR)


def _play_batch(state: DuelState, decks: list[Floats], generator: np.random.Generator) -> Floats:
    """Counts A's wins, B's wins, double kills, stalemates and turns played."""
    first, second = state.ships
    a, b = np.full(_BATCH, float(first.defense)), np.full(_BATCH, float(second.defense))
    counts = np.zeros(5)
    for cut_a, cut_b in generator.integers(_BATCH, size=(state.last_turn - state.turn, 2)):
        allow_pause()
        counts[4] += len(a)
        for values, ship in ((a, first), (b, second)):
            if ship.repairs:
                values += ship.repairs
                values.clip(None, ship.max_defense, out=values)
        by_a, by_b = decks[0][cut_a : cut_a + len(a)], decks[1][cut_b : cut_b + len(a)]
        if state.attrition:
            by_a, by_b = by_a * a, by_b * b
        a -= np.floor(by_b)
        b -= np.floor(by_a)
        if min(a.min(), b.min()) <= 0:
            a_lives, b_lives = a > 0, b > 0
            going = a_lives & b_lives
            on, with_a, with_b = map(np.count_nonzero, (going, a_lives, b_lives))
            counts[:3] += with_a - on, with_b - on, len(a) - with_a - with_b + on
            a, b = a[going], b[going]
            if not on:
                break
    counts[3] = len(a)
    return counts
