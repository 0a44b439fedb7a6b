"""Time Loop: what makes a day's puzzle, and that no date's ever changes."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from benchmarks.puzzle import LINES, check, every_loop
from starduel_rules.core.refusal import Refusal
from starduel_rules.puzzle import LOOPS, for_day
from starduel_rules.puzzle.making import WEEK

DAY = date(2027, 1, 4)
GOLDEN = {
    "2026-01-01": "Wyvern hunter [75, 112] 10/7 7/9 16/14 21/12 10/10 21/12 ffooo",
    "2026-12-29": "Chimera avenger [61, 94] 13/9 19/7 7/10 19/10 7/14 19/17 fofo",
    "2027-01-03": "Leviathan mimic [83, 91] 12/7 6/8 15/22 15/17 9/9 10/11 ofoo",
    "2027-01-04": "Scylla cornered [113, 134] 16/17 40/21 9/8 9/43 11/8 27/9 oofef",
    "2027-06-16": "Nemesis weaver [66, 93] 11/18 11/18 20/13 20/8 10/10 11/15 fofo",
    "2028-02-29": "Moloch avenger [77, 135] 36/15 12/10 18/13 10/13 24/13 9/18 ofoo",
    "2030-07-19": "Harpy mimic [70, 72] 7/29 11/8 14/12 8/9 11/9 14/12 fooef",
    "2036-12-27": "Nemesis contrary [68, 128] 7/13 11/10 13/13 8/8 7/9 39/10 fofefo",
}


@pytest.mark.parametrize("day", GOLDEN)
def test_a_dates_puzzle_never_changes(day):
    puzzle = for_day(date.fromisoformat(day))
    hulls = [ship.defense for ship in puzzle.opening.ships]
    hits = " ".join("{}/{}".format(*puzzle.plain_hits(turn)) for turn in range(1, 7))
    line = "".join(order[0] for order in puzzle.solution)
    assert f"{puzzle.enemy} {puzzle.habit_name} {hulls} {hits} {line}" == GOLDEN[day]


@pytest.mark.parametrize("offset", range(14))
def test_by_the_duels_own_rules_few_lines_win_and_no_obvious_one(offset):
    puzzle = for_day(DAY + timedelta(offset))
    weekday = WEEK[puzzle.day.weekday()]
    assert len(LINES) == 233
    assert weekday.fewest_wins <= check(puzzle, every_loop(puzzle)) <= weekday.most_wins
    assert puzzle.opening.ships[0].defense < puzzle.opening.ships[1].defense


def test_no_day_has_yesterdays_habit():
    habits = [for_day(DAY + timedelta(offset)).habit_name for offset in range(29)]
    assert all(today != yesterday for yesterday, today in pairwise(habits))


def test_the_dice_fall_the_same_whatever_is_ordered():
    puzzle = for_day(DAY)
    for line in LINES[::7]:
        for number, turn in enumerate(puzzle.play(line).turns, 1):
            if turn.order == "fight":
                assert turn.hit == puzzle.plain_hits(number)[0]
            if turn.foes_order == "fight":
                assert turn.foes_hit == puzzle.plain_hits(number)[1]


def test_orders_after_the_end_are_ignored_and_too_few_win_nothing():
    puzzle = for_day(DAY)
    assert puzzle.play([*puzzle.solution, *["overload"] * 9]).won
    assert not puzzle.play(puzzle.solution[:-1]).won


@pytest.mark.parametrize(
    ("line", "why"), [(["flee"], "not an order"), (["evade"] * 4, "no battery")]
)
def test_an_order_that_cannot_be_given_is_refused(line, why):
    with pytest.raises(Refusal, match=why):
        for_day(DAY).play(line)


def test_a_failed_loop_runs_into_the_next_until_there_have_been_six():
    puzzle = for_day(DAY)
    failure = ["fight"] * len(puzzle.play(["fight"] * 6).turns)
    assert [len(loop.turns) for loop in puzzle.loops(failure)] == [len(failure), 0]
    assert [loop.won for loop in puzzle.loops([*failure, *puzzle.solution])] == [False, True]
    assert [loop.won for loop in puzzle.loops([*failure * LOOPS, *puzzle.solution])] == [False] * 6
