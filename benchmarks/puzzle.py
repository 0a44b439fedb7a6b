"""python -m benchmarks.puzzle [DAYS]

Makes ten years of puzzles, checks each by playing all of its lines, and has three players try it.
"""

import sys
import time
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import product
from multiprocessing import Pool
from random import Random
from statistics import median

from starduel_rules.duel.gambits import multiplier
from starduel_rules.puzzle import LOOPS, for_day

FIRST_DAY = date(2027, 1, 1)
LINES = [
    line for line in product(("fight", "overload", "evade"), repeat=6) if line.count("fight") >= 3
]


def every_loop(puzzle):
    played = {(): puzzle.play([])}
    for line in LINES:
        for turn in range(6):
            if (start := line[: turn + 1]) not in played:
                loop = played[line[:turn]]
                played[start] = loop if loop.is_over else puzzle.play_on(loop, line[turn])
    return {line: played[line] for line in LINES}


def check(puzzle, loops):
    wins = [loop for loop in loops.values() if loop.won]
    assert 0.01 <= len(wins) / len(LINES) <= (0.08 if puzzle.day.weekday() < 2 else 0.04)
    assert min(len(loop.turns) for loop in wins) >= 4
    assert not loops[("fight",) * 6].won
    assert not loops[("overload",) * 3 + ("fight",) * 3].won
    assert puzzle.play(["fight"] * 3).hull > 0
    assert puzzle.play(puzzle.solution).won
    return len(wins)


def repeater(puzzle, loops, dice, error):
    """It starts with always Fight, and then expects the enemy to repeat the last loop.

    It knows the plain hits of the turns that it has reached, each misjudged by about `error`.
    """
    hulls, hits, tried = [ship.defense for ship in puzzle.opening.ships], {}, []
    expected, line = ["fight"] * 6, ("fight",) * 6
    for number in range(1, LOOPS + 1):
        if (loop := loops[line]).won:
            return number
        tried.append(line[: len(loop.turns)])
        for turn, played in enumerate(loop.turns):
            expected[turn] = played.foes_order
            hits[turn] = puzzle.plain_hits(turn + 1)
        usual = [sum(each[side] for each in hits.values()) / len(hits) for side in (0, 1)]
        judged = [
            [hit * dice.gauss(1, error) for hit in hits.get(turn, usual)] for turn in range(6)
        ]
        fresh = (each for each in LINES if not any(each[: len(old)] == old for old in tried))
        line = max(fresh, key=lambda each: promise(each, expected, judged, hulls))
    return None


def promise(line, expected, hits, hulls):
    """The best moment's margin: how far the enemy is past destroyed, or oneself from it."""
    own, foes, best = *hulls, -1000
    for order, answer, (dealt, taken) in zip(line, expected, hits, strict=True):
        foes -= int(dealt * float(multiplier(order, answer)))
        own -= int(taken * float(multiplier(answer, order)))
        best = max(best, min(-foes, own - 1))
    return best


def trial(offset):
    day, dice, started = FIRST_DAY + timedelta(offset), Random(offset), time.process_time()
    puzzle = for_day(day)
    spent, loops = time.process_time() - started, every_loop(puzzle)
    share = check(puzzle, loops) / len(LINES)
    exact, rough = (repeater(puzzle, loops, dice, error) for error in (0, 0.3))
    return day.weekday(), puzzle.habit_name, spent, 1 - (1 - share) ** LOOPS, exact, rough


def within(results, loops):
    return f"{sum(bool(each) and each <= loops for each in results) / len(results):.0%}"


if __name__ == "__main__":
    with Pool() as pool:
        rows = pool.map(trial, range(int(sys.argv[1]) if sys.argv[1:] else 3653), 20)
    weekdays, habits, times, by_chance, exact, rough = zip(*rows, strict=True)
    print(f"Making one takes {1000 * median(times):.0f} ms, and at most {1000 * max(times):.0f}.")
    print(f"Random lines win {sum(by_chance) / len(rows):.0%} within six loops.")
    print(f"Exact reckoning: {', '.join(f'{within(exact, n)} by {n}' for n in (2, 3, 6))}.")
    print(f"Misjudging each roll by about 30%: {within(rough, 6)}.")
    by_day = defaultdict(list)
    for weekday, result in zip(weekdays, rough, strict=True):
        by_day[weekday].append(result)
    print("The last, from Monday:", *(within(by_day[each], 6) for each in sorted(by_day)))
    print("Habits:", dict(Counter(habits)))
