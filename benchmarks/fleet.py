"""python -m benchmarks.fleet [balance] [play] [pictures] [soak]"""

import sys
import time
from collections import Counter
from itertools import combinations
from multiprocessing import Pool
from statistics import median

from starduel_cogs.games.fleet.pictures import replay, turn_map
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, admiral
from starduel_rules.fleet.simulation import PLAYERS, simulate
from tests.fleets import check_random_battle

STOCK = FLEET.stock()


def tally(pairs, players=("admiral", "admiral")):
    """The first side's share of decided battles, and the median length."""
    players = [PLAYERS[name] for name in players]
    ends = [simulate(pair, players, FleetOptions(), str(n))[-1] for n, pair in enumerate(pairs)]
    winners = Counter(end.outcome.winner for end in ends)
    return winners[0] / (winners[0] + winners[1]), median(end.state.turn for end in ends)


def balance(pool):
    pairs = list(combinations(STOCK, 2))
    shares = pool.map(tally, [[pair] * 400 for pair in pairs], 1)
    for (a, b), (share, turns) in zip(pairs, shares, strict=True):
        print(f"{a.name} beats {b.name} in {share:.0%} of decided battles; median {turns:g} turns")


def play(pool):
    mirrored = [(fleet, fleet) for fleet in STOCK]
    contests = [("admiral", name) for name in PLAYERS]
    results = pool.starmap(tally, [(mirrored * 200, players) for players in contests], 1)
    for (a, b), (share, turns) in zip(contests, results, strict=True):
        print(f"equal fleets, {a} against {b}: wins {share:.1%} of decided; median {turns:g} turns")


def pictures(_):
    largest = Fleet(name="Six", ships=[{"size": "Battleship", "hull": 20}] * 6)
    maps, sizes, decisions, replays = [], [], [], []
    first = FLEET.start([(0, largest), (1, largest)], FleetOptions(), None)
    turn_map((), first.state, "The first map also loads the font")
    for seed, fleet in enumerate([*STOCK, largest, largest]):
        steps = simulate([fleet, fleet], [PLAYERS["admiral"]] * 2, FleetOptions(), str(seed))
        for step in steps[:-1]:
            sizes.append(len(timed(maps, turn_map, step.events, step.state, "After turn 1")))
            timed(decisions, admiral.orders, step.state, 0)
        timed(replays, replay, [(step.events, step.state) for step in steps])
    print(f"{len(maps)} maps: median {median(maps):.0f} ms, at most {max(maps):.0f} ms")
    print(f"largest map {max(sizes) // 1024} KiB; slowest replay {max(replays):,.0f} ms")
    print(f"the admiral decides in at most {max(decisions):.0f} ms")


def timed(times, work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    times.append((time.perf_counter() - start) * 1000)
    return result


def soak(pool):
    kinds = set().union(*pool.map(check_random_battle, range(10_000)))
    print(f"10,000 random battles kept their invariants; {len(kinds)} kinds of event were seen")


if __name__ == "__main__":
    with Pool() as workers:
        for part in (pictures, balance, play, soak):
            if part.__name__ in sys.argv or not sys.argv[1:]:
                part(workers)
