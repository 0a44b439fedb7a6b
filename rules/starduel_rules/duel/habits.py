"""Habits: fixed rules for giving orders under Gambits, which a person can notice and state.

Released puzzles depend on these. Add a habit freely, but never change what one does.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import translatable
from starduel_rules.core.pieces import Choice
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.state import DuelState

HabitName = Literal[
    "eager", "clockwork", "weaver", "cornered", "flincher", "hunter", "mimic", "avenger", "contrary"
]
_BEATEN_BY: dict[Choice | None, Choice] = {loser: winner for winner, loser in BEATS.items()}


class Sight(NamedTuple):
    """All that a habit may go by."""

    turn: int
    """Counting the orders that it has given, from 1 for the first."""
    batteries: int
    share_left: float
    foes_share_left: float
    foes_last_order: Choice | None


class Habit(NamedTuple):
    in_words: str
    hint: str
    wish: Callable[[Sight], Choice]

    def order(self, sight: Sight) -> Choice:
        return self.wish(sight) if sight.batteries else "fight"


def _answer(answers: Mapping[Choice | None, Choice]) -> Callable[[Sight], Choice]:
    return lambda sight: answers.get(sight.foes_last_order, "fight")


HABITS: dict[HabitName, Habit] = {
    "eager": Habit(
        # Translators: in each habit and its hint, "it" is the enemy ship.
        translatable("It Overloads from the start, until its batteries are gone."),
        translatable("Look at its first three orders."),
        lambda sight: "overload",
    ),
    "clockwork": Habit(
        translatable("Every third order that it gives is an Overload."),
        translatable("Count its orders between Overloads, and keep a battery to Evade each."),
        lambda sight: "overload" if sight.turn % 3 == 0 else "fight",
    ),
    "weaver": Habit(
        translatable("It Evades and Overloads by turns, and Evades first."),
        translatable("Compare its odd turns with its even ones."),
        lambda sight: "evade" if sight.turn % 2 else "overload",
    ),
    "cornered": Habit(
        translatable("It Overloads once it is under half strength."),
        translatable("Look at its hull when it begins to Overload."),
        lambda sight: "overload" if sight.share_left < 0.5 else "fight",
    ),
    "flincher": Habit(
        translatable("It Evades whenever it is more hurt than you."),
        translatable("See who is ahead when it Evades."),
        lambda sight: "evade" if sight.share_left < sight.foes_share_left else "fight",
    ),
    "hunter": Habit(
        translatable("It Overloads once you are under half strength."),
        translatable("Look at your own hull when it begins to Overload."),
        lambda sight: "overload" if sight.foes_share_left < 0.5 else "fight",
    ),
    "mimic": Habit(
        translatable("It copies your last order."),
        translatable("Compare its order with yours of the turn before."),
        _answer({"overload": "overload", "evade": "evade"}),
    ),
    "avenger": Habit(
        translatable("It Overloads right after you use a battery."),
        translatable("See what you did just before each of its Overloads."),
        _answer({"overload": "overload", "evade": "overload"}),
    ),
    "contrary": Habit(
        translatable("It gives the order that would have beaten your last one."),
        translatable("It is always one turn late. What would have beaten you last turn?"),
        _answer(_BEATEN_BY),
    ),
}
"""With no battery left, each can only Fight."""


def sight_of(view: DuelState, seat: int, turn: int) -> Sight:
    """In a duel of one ship a side."""
    own, foe = view.ships[seat], view.ships[1 - seat]
    return Sight(turn, own.batteries, own.share_left, foe.share_left, foe.last_order)


class ByHabit(Frozen):
    """Standing orders. The duel must keep its last orders."""

    habit: HabitName

    def order(self, view: DuelState, seat: int, dice: Dice | None) -> Choice:
        return HABITS[self.habit].order(sight_of(view, seat, view.turn))
