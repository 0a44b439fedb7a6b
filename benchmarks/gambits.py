"""python -m benchmarks.gambits

What solving Gambits costs, how good the answer is, and whether the rule makes a real bluff.
"""

import time
import tracemalloc
from collections import Counter
from itertools import combinations_with_replacement, permutations, product
from statistics import fmean, median

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import Options
from starduel_rules.duel.playbook import Playbook
from starduel_rules.duel.simulation import play_out, player
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.stock import tiers
from starduel_rules.duel.tactics.mixed_play import solve, solved
from starduel_rules.duel.turn import line_up
from tests.gambit_oracle import exact_points
from tests.ships import ship

GAMBITS = Options(gambits=True)
PAIRS = [pair for ships in tiers().values() for pair in combinations_with_replacement(ships, 2)]


def opening(a, b, options=GAMBITS):
    return line_up([(0, a), (1, b)], options)


def cost(position):
    """Processor seconds, and the MiB that it allocates at most."""
    solved.cache_clear()
    started = time.process_time()
    solved(position)
    seconds = time.process_time() - started
    solved.cache_clear()
    tracemalloc.start()
    solved(position)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds, peak


def costs():
    slow = ship(explosion=3000, damcon=2), ship(explosion=3000, damcon=2)
    for name, positions in {
        "stock pairs": [opening(*pair) for pair in PAIRS],
        "with Attrition": [opening(*p, GAMBITS.but(attrition=True)) for p in PAIRS[::7]],
        "200 slow turns": [opening(*slow, GAMBITS.but(turns=200))],
        "the same with Attrition": [opening(*slow, GAMBITS.but(turns=200, attrition=True))],
    }.items():
        seconds, peaks = zip(*map(cost, positions), strict=True)
        print(
            f"{name}: median {median(seconds):.2f} s,",
            f"at most {max(seconds):.2f} s, {max(peaks):.0f} MiB",
        )


def errors():
    gaps = [
        abs(solved(each).a_points(each) - solve(each, 161).a_points(each))
        for each in (opening(*pair) for pair in PAIRS[1::5])
    ]
    print(f"against a grid of 161, {len(gaps)} stock pairs: at most {max(gaps):.3f}")
    a, b = (
        ship(explosion=n, damcon=1, defenses="Skin", weapons=f"{m} PH-11")
        for n, m in ((14, 24), (18, 19))
    )
    position = opening(a, b, GAMBITS.but(turns=6))
    gap = abs(solved(position).a_points(position) - exact_points(a, b, 6))
    print(f"against linear programming: {gap:.6f}")


def defaults():
    """Standing orders that never flee, against each other."""
    starters, dice = next(iter(tiers().values())), SeededDice("defaults", 0)
    for spending in product(("keep", "mix"), ("keep", "overload", "react")):
        players = [Standing(then="fight", batteries=each).order for each in spending]
        points = [
            play_out(opening(*pair), players, dice)[0].points[0]
            for pair in permutations(starters, 2)
            for _ in range(200)
        ]
        print(f"{' against '.join(spending)}: {sum(points) / len(points):.2f} of {len(points)}")


def bluffing():
    orders, mixed = Counter(), []
    for number, pair in enumerate(PAIRS):
        position = opening(*pair)
        playbook = Playbook.of_solution(solved(position))

        def watched(view, seat, dice, playbook=playbook):
            mixed.append(max(playbook.mix(view, seat).values()) < 0.95)
            orders[choice := playbook.order(view, seat, dice)] += 1
            return choice

        for battle in range(20):
            play_out(position, [watched, watched], SeededDice(str(number), battle))
    shares = ", ".join(f"{c} {count / orders.total():.1%}" for c, count in orders.most_common())
    print(f"{len(mixed):,} declarations: {fmean(mixed):.1%} mixed; {shares}")


def gains():
    ships = [each for tier in tiers().values() for each in tier]
    for name in ("always Fight", "cadet", "commander", "random"):
        means = []
        for each in ships:
            position = opening(each, each)
            rival = (lambda *_: "fight") if name == "always Fight" else player(name, position, 1)
            players = player("admiral", position, 0), rival
            count = 600 if name == "always Fight" else 100
            played = (play_out(position, players, SeededDice(each.name, n)) for n in range(count))
            means.append(fmean(outcome.points[0] for outcome, _ in played) - 2)
        print(
            f"the Admiral gains {fmean(means):.2f} on {name}:",
            f"{min(means):.2f} to {max(means):.2f} by ship",
        )


if __name__ == "__main__":
    for measure in (costs, errors, defaults, bluffing, gains):
        measure()
