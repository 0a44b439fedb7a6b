"""python -m benchmarks.wars [WARS]

Whether a war is even, whether skill wins it, and whether any one trick does.
"""

import sys
import time
from multiprocessing import Pool

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL
from starduel_rules.war import staff
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.simulation import Player, player, simulate, tally

ADMIRAL = player("admiral", DUEL)


def never_moves(war, faction, dice):
    return {number: war.pieces[number].at for number in war.active(faction)}


def all_to_the_core(war, faction, dice):
    choices = {n: war.galaxy.open_to(faction, war.pieces[n].at) for n in war.active(faction)}
    return {number: CORE if CORE in near else near[1] for number, near in choices.items()}


CONTESTS = {
    "four Admirals": [ADMIRAL] * 4,
    "the Admiral against random moves": [ADMIRAL, player("random", DUEL)],
    "the Admiral against the Commander": [ADMIRAL, player("commander", DUEL)],
    "the Commander against the Cadet": [player("commander", DUEL), player("cadet", DUEL)],
    "one that never moves": [Player(never_moves, ADMIRAL.plan), *[ADMIRAL] * 3],
    "one that sends all to the core": [Player(all_to_the_core, ADMIRAL.plan), *[ADMIRAL] * 3],
    "one that never flees": [
        Player(ADMIRAL.moves, ADMIRAL.plan.but(outgunned_below=0)),
        *[ADMIRAL] * 3,
    ],
}


def contest(name, wars):
    started = time.process_time()
    found = tally(DUEL, CONTESTS[name], map(str, range(wars)))
    shares = " ".join(f"{wins / sum(found.wins):.0%}" for wins in found.wins)
    return (
        f"{name}: wins {shares}; the half-time leader {found.half_leader_won:.0%}; "
        f"{found.battles_per_faction_round:.2f} battles a round; "
        f"{100 * (time.process_time() - started) / wars:.1f} s for 100"
    )


def slowest_decision():
    times = []
    for seed in "abcde":
        for chapter in simulate(DUEL, [ADMIRAL] * 6, seed):
            started = time.process_time()
            staff.moves(chapter.before, 0, "Admiral", SeededDice(seed, 0))
            times.append(time.process_time() - started)
    return 1000 * max(times)


if __name__ == "__main__":
    print(f"With six factions, the slowest decision takes {slowest_decision():.0f} ms")
    count = int(sys.argv[1]) if sys.argv[1:] else 600
    with Pool() as pool:
        print(*pool.starmap(contest, [(name, count) for name in CONTESTS], 1), sep="\n")
