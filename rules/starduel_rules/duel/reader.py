"""The computer captain who reads its opponent, from the orders that they have given before."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Choice
from starduel_rules.duel.events import Declared, Event
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.playbook import Playbook
from starduel_rules.duel.state import DuelState

DUELS_REMEMBERED = 12
_PRIOR = 0.4
"""How often each order is taken to have been given already, in any situation."""
_NO_TELL, _SURE_TELL = 0.55, 0.85
"""The chance of their likeliest order at which it starts to lean, and at which it always does."""


class Situation(NamedTuple):
    """Each field is one thing that a captain's habit might go by."""

    anything: str
    is_ahead: str
    is_under_half: str
    turn: str
    own_last: str
    foes_last: str


class Sighting(NamedTuple):
    situation: Situation
    order: Choice


def situation_of(view: DuelState, seat: int, last_orders: Sequence[Choice | None]) -> Situation:
    own, foe = view.ships[seat], view.ships[1 - seat]
    facts = (
        "",
        own.share_left >= foe.share_left,
        own.share_left < 0.5,
        min(view.turn, 6),
        last_orders[seat],
        last_orders[1 - seat],
    )
    return Situation(*map(str, facts))


def sightings(seat: int, steps: Iterable[tuple[Sequence[Event], DuelState]]) -> list[Sighting]:
    """From a duel's log, the orders that a captain gave while both had batteries."""
    seen, last = [], list[Choice | None]((None, None))
    for (_, before), (events, _) in pairwise(steps):
        orders = [event.choice for event in events if isinstance(event, Declared)]
        if orders[seat] in BEATS and all(ship.batteries for ship in before.ships):
            seen.append(Sighting(situation_of(before, seat, last), orders[seat]))
        last = list(orders)
    return seen


class Reader(Frozen):
    """Standing orders. The duel must keep its last orders."""

    best_play: Playbook
    seen: tuple[Sighting, ...]

    def order(self, view: DuelState, seat: int, dice: Dice | None) -> Choice:
        """It answers what it expects, as often as it is sure of that. Otherwise it plays best."""
        if dice is None or not view.ships[1 - seat].batteries:
            return self.best_play.order(view, seat, dice)
        situation = situation_of(view, 1 - seat, [ship.last_order for ship in view.ships])
        expected = expectation(self.seen, situation)
        sureness = (max(expected.values()) - _NO_TELL) / (_SURE_TELL - _NO_TELL)
        if dice.roll(100) > 100 * sureness:
            return self.best_play.order(view, seat, dice)
        dilemma = self.best_play.dilemma(view)

        def worth(own: Choice) -> float:
            if seat == 0:
                return sum(chance * dilemma.after(own, foes) for foes, chance in expected.items())
            return -sum(chance * dilemma.after(foes, own) for foes, chance in expected.items())

        return max(view.ships[seat].choices, key=worth)


def expectation(seen: Sequence[Sighting], situation: Situation) -> dict[Choice, float]:
    """Each field of a situation gives a forecast. They count by how well each foretold the past."""
    forecasts, scores = [], []
    for field, now in enumerate(situation):
        counts: dict[str, Counter[Choice]] = defaultdict(Counter)
        score = 0.0
        for past, order in seen:
            score += math.log(_chance(counts[past[field]], order))
            counts[past[field]][order] += 1
        forecasts.append(counts[now])
        scores.append(score)
    weights = [math.exp(score - max(scores)) for score in scores]
    return {
        order: sum(w * _chance(each, order) for w, each in zip(weights, forecasts, strict=True))
        / sum(weights)
        for order in BEATS
    }


def _chance(counts: Counter[Choice], order: Choice) -> float:
    return (counts[order] + _PRIOR) / (counts.total() + _PRIOR * len(BEATS))
