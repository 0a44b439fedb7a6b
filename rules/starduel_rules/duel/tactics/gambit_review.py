"""A finished duel under Gambits, with its result parted into skill, guessing and dice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES, Choice, Outcome
from starduel_rules.duel.events import Declared, Event, FleeRoll, Volley
from starduel_rules.duel.narration import VERDICTS
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.mixed_play import solved
from starduel_rules.duel.tactics.review import (
    WORTH_A_MENTION,
    Mistake,
    Review,
    Swing,
    decisive_among,
)

Steps = Sequence[tuple[Sequence[Event], DuelState]]


@dataclass(frozen=True)
class GambitReview(Review):
    """The three parts are in A's points, and add up to the change from the start to the end."""

    skill: float
    """What B's orders gave away against a best mix, less what A's did."""
    guessing: float
    """What came of the orders that happened to meet."""
    dice: float


def review_gambits(opening: DuelState, steps: Steps, outcome: Outcome) -> GambitReview:
    solution = solved(opening)
    before, expected = opening, solution.a_points(opening)
    curve, swings, mistakes, skill, guessing = [expected], [], [], 0.0, 0.0
    for number, (events, after) in enumerate(steps, 1):
        allow_pause()
        if orders := [event.choice for event in events if isinstance(event, Declared)]:
            dilemma = solution.dilemma(before)
            worths = [dilemma.worth_of_orders(seat) for seat in SIDES]
            costs = [max(worths[s].values()) - worths[s][orders[s]] for s in SIDES]
            mistakes += [Mistake(before.turn, s, orders[s], costs[s]) for s in SIDES]
            expected = dilemma.after(*orders)
            skill += costs[1] - costs[0]
            guessing += expected - dilemma.a_points - (costs[1] - costs[0])
        is_decided = number == len(steps) and outcome.kind in VERDICTS
        curve.append(outcome.points[0] if is_decided else solution.a_points(after))
        rolls = tuple(event for event in events if isinstance(event, Volley | FleeRoll))
        swings.append(Swing(number, rolls, curve[-1] - expected))
        before = after
    return GambitReview(
        a_points=tuple(curve),
        decisive=decisive_among(swings, outcome),
        mistakes=tuple(each for each in mistakes if each.cost >= WORTH_A_MENTION),
        skill=skill,
        guessing=guessing,
        dice=sum(swing.change for swing in swings),
    )


@dataclass(frozen=True)
class Habits:
    """What one captain has ordered with a battery in hand. An opponent could count the same."""

    always: Counter[Choice] = field(default_factory=Counter)
    first: Counter[Choice] = field(default_factory=Counter)
    behind: Counter[Choice] = field(default_factory=Counter)


def habits(battles: Iterable[tuple[int, Steps]]) -> Habits:
    """Each battle comes with the captain's seat in it."""
    found = Habits()
    for seat, steps in battles:
        for (_, before), (events, _) in pairwise(steps):
            own, enemy = before.ships[seat], before.ships[1 - seat]
            [choice] = [e.choice for e in events if isinstance(e, Declared) and e.ship == seat]
            if not own.batteries:
                break
            found.always[choice] += 1
            if before.turn == 1:
                found.first[choice] += 1
            if own.share_left < enemy.share_left:
                found.behind[choice] += 1
    return found
