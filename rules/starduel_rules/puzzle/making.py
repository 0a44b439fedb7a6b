"""Making a date's puzzle. Nothing here may change once released, or every day's would.

So it has ships of its own, and takes none from the stock.
"""

from datetime import date
from itertools import count, product
from math import comb
from typing import NamedTuple

from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES, Choice
from starduel_rules.duel.habits import HABITS, Habit, HabitName, Sight
from starduel_rules.duel.state import BATTERIES, Combatant, DuelState
from starduel_rules.puzzle.loop import TURNS, Puzzle, exchange, hits_in

Line = tuple[Choice, ...]
Hits = dict[tuple[int, Choice, Choice], tuple[int, int]]
"""By the turn, from 0, and both orders: the damage that each ship does."""


class Weekday(NamedTuple):
    fewest_wins: int
    most_wins: int
    """Of the 233 lines."""
    habits: tuple[HabitName, ...]


WEEK = (
    Weekday(12, 18, ("clockwork", "weaver", "cornered")),
    Weekday(8, 13, ("hunter", "flincher", "avenger")),
    Weekday(7, 9, ("weaver", "clockwork", "cornered", "mimic")),
    Weekday(6, 9, ("hunter", "flincher", "avenger", "contrary")),
    Weekday(5, 8, ("cornered", "mimic", "weaver")),
    Weekday(4, 7, ("hunter", "flincher", "contrary", "clockwork")),
    Weekday(3, 5, ("avenger", "mimic")),
)
"""From Monday. Two days running share no habit, so there is always one to discover."""
_ORDERS: Line = ("fight", "overload", "evade")
_OBVIOUS: tuple[Line, ...] = (("fight",) * 6, ("overload",) * 3 + ("fight",) * 3)
_SHORTEST_WIN, _FIGHT_LASTS = 4, 3
_HULLS_TRIED = 3
_ENEMIES = """
    Basilisk Cerberus Charybdis Chimera Fenrir Gorgon Grendel Harpy Hydra Kraken Leviathan
    Manticore Minotaur Moloch Nemesis Scylla Tiamat Typhon Wendigo Wyvern
"""


def for_day(day: date) -> Puzzle:
    """The same on every host. It takes a moment, so the bot asks for it in the fair queue."""
    name, weekday = f"time loop {day.toordinal()}", WEEK[day.weekday()]
    dice, enemies = SeededDice(name, 0), _ENEMIES.split()
    first = dice.roll(len(weekday.habits)) - 1
    enemy = enemies[dice.roll(len(enemies)) - 1]
    for attempt in count():
        seed, offenses = f"{name} {attempt}", (_between(dice, 70, 85), _between(dice, 84, 99))
        hits = _hits(seed, offenses)
        # Dice are slow to try, and some habits seldom suit them. So after the first, any may.
        habits = (
            weekday.habits[first:] + weekday.habits[:first] if attempt else [weekday.habits[first]]
        )
        for habit, _ in product(habits, range(_HULLS_TRIED)):
            search = _fitted(hits, HABITS[habit], weekday, dice)
            if search and search.is_a_good_puzzle():
                opening = _opening(search.hulls, offenses)
                return Puzzle(day, enemy, opening, habit, seed, min(search.wins, key=len))
    raise AssertionError


def _between(dice: Dice, least: int, most: int) -> int:
    return least - 1 + dice.roll(most - least + 1)


def _opening(hulls: tuple[int, int], offenses: tuple[int, int]) -> DuelState:
    ships = (
        Combatant(
            side=side,
            max_defense=hulls[side],
            defense=hulls[side],
            offense=(offenses[side],) * 2,
            repairs=0,
            warp_bonus=0,
            batteries=BATTERIES,
        )
        for side in SIDES
    )
    return DuelState(
        turn=0,
        last_turn=TURNS,
        attrition=False,
        ships=tuple(ships),
        gambits=True,
        keeps_last_orders=True,
    )


def _hits(seed: str, offenses: tuple[int, int]) -> Hits:
    """No hit depends on a hull, so the Duel is asked once for each, however many are tried."""
    sturdy = _opening((1000, 1000), offenses)
    return {
        (turn, own, foes): hits_in(exchange(sturdy.but(turn=turn), seed, own, foes))
        for turn, own, foes in product(range(TURNS), _ORDERS, _ORDERS)
    }


class _Search:
    """Tries every line."""

    def __init__(self, hits: Hits, hulls: tuple[int, int], habit: Habit) -> None:
        self._hits, self.hulls, self._habit = hits, hulls, habit
        self.wins: list[Line] = []
        """Each as far as its winning turn."""
        self._ends: dict[Line, int] = {}
        """For each line, as far as it was played, the batteries that the enemy used."""
        self._follow((), hulls, BATTERIES, BATTERIES)

    def winning_lines(self) -> int:
        """Of all six orders, so an early win counts once for each way of going on."""
        return sum(
            comb(TURNS - len(line), more) * 2**more
            for line in self.wins
            for more in range(BATTERIES - len(line) + line.count("fight") + 1)
        )

    def is_a_good_puzzle(self) -> bool:
        is_obvious = any(line == each[: len(line)] for line in self.wins for each in _OBVIOUS)
        is_brutal = any(("fight",) * turns in self._ends for turns in range(_FIGHT_LASTS + 1))
        is_long_enough = min(map(len, self.wins)) >= _SHORTEST_WIN
        shows_its_habit = all(self._ends[line] for line in self.wins)
        return is_long_enough and shows_its_habit and not (is_obvious or is_brutal)

    def _follow(
        self, line: Line, left: tuple[int, int], batteries: int, foes_batteries: int
    ) -> None:
        own, foes = left
        if own <= 0 or foes <= 0 or len(line) == TURNS:
            self._ends[line] = BATTERIES - foes_batteries
            if foes <= 0 < own:
                self.wins.append(line)
            return
        shares = foes / self.hulls[1], own / self.hulls[0]
        sight = Sight(len(line) + 1, foes_batteries, *shares, line[-1] if line else None)
        answer = self._habit.order(sight)
        for order in _ORDERS if batteries else _ORDERS[:1]:
            dealt, taken = self._hits[len(line), order, answer]
            spent = batteries - (order != "fight"), foes_batteries - (answer != "fight")
            self._follow((*line, order), (own - taken, foes - dealt), *spent)


def _fitted(hits: Hits, habit: Habit, weekday: Weekday, dice: Dice) -> _Search | None:
    """Picks the player's hull, and then finds a larger one for the enemy that suits the day."""
    dealt, taken = (sum(hits[t, "fight", "fight"][side] for t in range(TURNS)) for side in SIDES)
    own = taken * _between(dice, 75, 125) // 100
    least, most = max(own + 1, dealt * 3 // 4), dealt * 7 // 4
    while least <= most:
        allow_pause()
        foes = (least + most) // 2
        search = _Search(hits, (own, foes), habit)
        if search.winning_lines() > weekday.most_wins:
            least = foes + 1
        elif search.winning_lines() < weekday.fewest_wins:
            most = foes - 1
        else:
            return search
    return None
