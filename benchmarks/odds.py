"""python -m benchmarks.odds

The speed of the odds beside icepool, the slowest pairs, and the error of best play.
"""

import random
import resource
import time
import timeit
from statistics import median

from starduel_rules.duel import Options, odds
from starduel_rules.duel.tactics.odds import odds_from
from starduel_rules.duel.turn import line_up
from tests.oracles import by_brute_force, by_icepool, close_fight
from tests.ships import CARRIER, ENTERPRISE


def slowest_pairs():
    generator = random.Random(0)
    for value in (100_000, 50_625_000):
        for attrition in (False, True):
            slowest = 0
            for length in (10, 30, 60, 90, 120, 150, 190, 400):
                start = time.perf_counter()
                _ = odds_from(close_fight(generator, value, length, 200, attrition)).a_points
                slowest = max(slowest, time.perf_counter() - start)
            print(f"values to {value:,}, 200 turns, {attrition=}: at most {slowest:.2f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB")


def timed(work):
    """The median of five runs, and what it found."""
    return median(timeit.repeat(work, number=1, repeat=5)), work()


def beside_icepool(name, a, b):
    ours, found = timed(lambda: odds(a, b).a_wins)
    theirs, exact = timed(lambda: by_icepool(line_up([(0, a), (1, b)], Options()))[0])
    print(
        f"{name}: {ours * 1000:.2f} ms, icepool {theirs * 1000:,.0f} ms, {theirs / ours:,.0f} times"
        f" as fast; they differ by {abs(found - exact):.0e}"
    )


def error_of_best_play():
    generator, errors = random.Random(0), []
    for value, attrition, lengths in ((900, False, (2, 3, 5, 15, 60)), (230, True, (2, 3, 8, 25))):
        for length in lengths * 5:
            state = close_fight(generator, value, length, 2 * length + 6, attrition)
            errors.append(abs(odds_from(state).a_points - by_brute_force(state)[-1][-1, -1]))
    print(
        f"best play against brute force, {len(errors)} close fights: at most {max(errors):.4f} out"
    )


def tenfold(ship):
    weapons = {name: count * 10 for name, count in ship.weapons.items()}
    return ship.but(explosion=ship.explosion * 10, damcon=ship.damcon * 10, weapons=weapons)


if __name__ == "__main__":
    slowest_pairs()
    beside_icepool("sample duel", ENTERPRISE, CARRIER)
    beside_icepool("ten times larger", tenfold(ENTERPRISE), tenfold(CARRIER))
    error_of_best_play()
