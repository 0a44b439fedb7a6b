"""python -m benchmarks.missions [BATTLES] [MISSION ...]

Whether each mission is even, and whether steering wins it. Both sides have the same stock fleet.
"""

import sys
import time
from collections import Counter
from multiprocessing import Pool
from statistics import median

from starduel_rules.fleet import FLEET, Fleet, FleetOptions, admiral
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.simulation import PLAYERS, simulate

STOCK = FLEET.stock()
LARGEST = Fleet(name="Six", ships=[{"size": "Escort", "hull": 8}] * 6)


def battle(mission, rival, number):
    """Whether the rival won, or None for a draw, and the last turn. It takes each side in turn."""
    side = 0 if rival == "admiral" else number // len(STOCK) % 2
    players = [PLAYERS["admiral"]] * 2
    players[side] = PLAYERS[rival]
    fleet = STOCK[number % len(STOCK)]
    last = simulate([fleet, fleet], players, FleetOptions(mission=mission), str(number))[-1]
    return None if last.outcome.winner is None else last.outcome.winner == side, last.state.turn


def share(results):
    won = Counter(each for each, _ in results)
    return f"{won[True] / max(1, won[True] + won[False]):.0%}"


def slowest_decision(mission):
    times = []
    for seed, fleet in enumerate([LARGEST, LARGEST, *STOCK]):
        options = FleetOptions(mission=mission)
        for step in simulate([fleet, fleet], [PLAYERS["commander"]] * 2, options, str(seed))[:-1]:
            for side in (0, 1):
                started = time.process_time()
                admiral.orders(step.state, side)
                times.append(time.process_time() - started)
    return 1000 * max(times)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1200
    with Pool() as pool:
        for mission in sys.argv[2:] or list(MISSIONS)[1:]:
            print(f"{mission}: the slowest decision takes {slowest_decision(mission):.0f} ms")
            for rival in ("admiral", "commander", "cadet", "drifter", "rusher"):
                battles = count if rival == "admiral" else count // 2
                results = pool.starmap(battle, [(mission, rival, n) for n in range(battles)])
                by_fleet = " ".join(share(results[n :: len(STOCK)]) for n in range(len(STOCK)))
                who = "side A" if rival == "admiral" else rival
                turns = median(turn for _, turn in results)
                print(
                    f"  {who} wins {share(results)} ({by_fleet}); median {turns:g} turns",
                    flush=True,
                )
