"""A finished duel, looked at the way a chess site looks at a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import Choice, Outcome
from starduel_rules.duel.events import Declared, Event, FleeRoll, Volley
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.best_play import BestPlay
from starduel_rules.duel.tactics.odds import worth_of_orders
from starduel_rules.duel.turn import escape_chance

WORTH_A_MENTION = 0.03


@dataclass(frozen=True)
class Mistake:
    turn: int
    seat: int
    chosen: Choice
    cost: float


@dataclass(frozen=True)
class Swing:
    turn: int
    rolls: tuple[Volley | FleeRoll, ...]
    change: float
    """In A's expected points."""


@dataclass(frozen=True)
class Review:
    a_points: tuple[float, ...]
    """Expected under best play, at the start and after each turn's fire; the last as scored."""
    decisive: Swing | None
    mistakes: tuple[Mistake, ...]


def review(
    opening: DuelState, steps: Sequence[tuple[Sequence[Event], DuelState]], outcome: Outcome
) -> Review:
    solved = BestPlay(opening)
    # Looking further ahead from every turn would make a long battle's review slow.
    depth = 3 if len(steps) <= 12 else 2 if len(steps) <= 30 else 1
    before, playing_on = opening, solved.playing_on(opening, depth)
    curve, swings, mistakes = {0: playing_on}, [], []
    for events, after in steps:
        allow_pause()
        for order in (event for event in events if isinstance(event, Declared)):
            worth = worth_of_orders(before, order.ship, playing_on)
            if (cost := max(worth.values()) - worth[order.choice]) >= WORTH_A_MENTION:
                mistakes.append(Mistake(before.turn, order.ship, order.choice, cost))
        for run in (event for event in events if isinstance(event, FleeRoll)):
            swings.append(_swing_of_flight(before, run, playing_on))
        if volleys := tuple(event for event in events if isinstance(event, Volley)):
            expected = playing_on
            if len(after.on_field()) == 2:
                playing_on = solved.playing_on(after, depth)
                curve[after.turn] = max(worth_of_orders(after, 0, playing_on).values())
            else:
                curve[after.turn] = outcome.points[0]
            swings.append(Swing(after.turn, volleys, curve[after.turn] - expected))
        before = after
    if outcome.is_scored and all(ship.defense for ship in before.ships):
        curve[before.turn + 1] = outcome.points[0]
    return Review(tuple(curve.values()), decisive_among(swings, outcome), tuple(mistakes))


def decisive_among(swings: Sequence[Swing], outcome: Outcome) -> Swing | None:
    """The roll that did most for the side that won."""
    lean = outcome.points[0] - outcome.points[1]
    decisive = max(swings, key=lambda swing: swing.change * lean if lean else abs(swing.change))
    helped = abs(decisive.change) >= WORTH_A_MENTION and decisive.change * lean >= 0
    return decisive if helped else None


def _swing_of_flight(position: DuelState, run: FleeRoll, playing_on: float) -> Swing:
    """How much better or worse for A the roll was than could be expected."""
    a_points_if_escaped = 1 if run.ship == 0 else 3
    escaped = 1 if run.total > 0 else 0
    luck = escaped - float(escape_chance(position, run.ship))
    return Swing(position.turn, (run,), luck * (a_points_if_escaped - playing_on))
