"""Playing a day's puzzle, by the Duel's own rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Choice, Step
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.remembered import Remembered
from starduel_rules.duel.events import Event, Volley
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.habits import HABITS, Habit, HabitName, sight_of
from starduel_rules.duel.ruleset import Duel
from starduel_rules.duel.state import DuelState, Order

TURNS, LOOPS = 6, 6
WHOLE_ROW = 5
_RULES = Duel()
"""Version 1, for ever."""


class Turn(NamedTuple):
    order: Choice
    foes_order: Choice
    hit: int
    foes_hit: int


@dataclass(frozen=True)
class Loop:
    """One try, as far as it has gone."""

    turns: tuple[Turn, ...]
    state: DuelState

    @property
    def hull(self) -> int:
        return self.state.ships[0].defense

    @property
    def foes_hull(self) -> int:
        return self.state.ships[1].defense

    @property
    def batteries(self) -> int:
        return self.state.ships[0].batteries

    @property
    def won(self) -> bool:
        return self.foes_hull == 0 < self.hull

    @property
    def nearness(self) -> int:
        """How many fifths of the enemy it took off. Only a win is all five."""
        share = 1 - self.state.ships[1].share_left
        return WHOLE_ROW if self.won else min(WHOLE_ROW - 1, int(WHOLE_ROW * share))

    @property
    def is_over(self) -> bool:
        return len(self.turns) == TURNS or not (self.hull and self.foes_hull)


@dataclass(frozen=True)
class Puzzle:
    day: date
    enemy: str
    opening: DuelState
    habit_name: HabitName
    seed: str
    solution: tuple[Choice, ...]
    """One of the shortest lines that win."""
    turns: int = TURNS

    @property
    def habit(self) -> Habit:
        return HABITS[self.habit_name]

    @Remembered
    def _played(self) -> dict[tuple[Choice, ...], Loop]:
        """Each loop so far, by its orders. Every press replays its member's earlier turns."""
        return {}

    def play(self, orders: Iterable[str]) -> Loop:
        """Any orders that come after the end are ignored."""
        loop = Loop((), self.opening)
        for order in orders:
            if not loop.is_over:
                loop = self.play_on(loop, order)
        return loop

    def loops(self, orders: Iterable[str]) -> list[Loop]:
        """Each loop that fails runs into the next. The last is under way, unless all is over."""
        loops = [self.play([])]
        for order in orders:
            if not loops[-1].is_over:
                loops[-1] = self.play_on(loops[-1], order)
                if loops[-1].is_over and not loops[-1].won and len(loops) < LOOPS:
                    loops.append(self.play([]))
        return loops

    def play_on(self, loop: Loop, order: str) -> Loop:
        if (own := next((each for each in BEATS if each == order), None)) is None:
            raise Refusal(
                # Translators: the three orders are typed, so they stay in English here.
                tr("{typed} is not an order. Use fight, overload or evade.", typed=quoted(order))
            )
        line = (*(turn.order for turn in loop.turns), own)
        if line not in self._played:
            _RULES.check(loop.state, 0, Order(choice=own))
            foes = self.habit.order(sight_of(loop.state, 1, len(line)))
            step = exchange(loop.state, self.seed, own, foes)
            self._played[line] = Loop((*loop.turns, Turn(own, foes, *hits_in(step))), step.state)
        return self._played[line]

    def plain_hits(self, turn: int) -> tuple[int, int]:
        """Each ship's on that turn, from 1, if both were to Fight."""
        return self._plain_hits[turn - 1]

    @Remembered
    def _plain_hits(self) -> list[tuple[int, int]]:
        openings = (self.opening.but(turn=turn) for turn in range(self.turns))
        return [hits_in(exchange(each, self.seed, "fight", "fight")) for each in openings]


def exchange(state: DuelState, seed: str, own: Choice, foes: Choice) -> Step[DuelState, Event]:
    """A loop starts before any fire, so that each of its volleys follows an order."""
    orders = {0: Order(choice=own), 1: Order(choice=foes)}
    return _RULES.resolve(state, orders, SeededDice(seed, state.turn + 1))


def hits_in(step: Step[DuelState, Event]) -> tuple[int, int]:
    own, foes = (event.damage for event in step.events if isinstance(event, Volley))
    return own, foes
