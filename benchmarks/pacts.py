"""python -m benchmarks.pacts [WARS] [GAME]

Whether pacts pay without deciding a war, whether betrayal is a real choice, and how good the
ready-made plans are. Every war has four factions, and pacts but for the stances' rows.
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import SeededDice
from starduel_rules.games import GAMES
from starduel_rules.war import pacts, staff, stances
from starduel_rules.war.battles import outmatched
from starduel_rules.war.envoys import Envoy, negotiate
from starduel_rules.war.simulation import Player, player, simulate
from starduel_rules.war.state import Stance

RULES = GAMES[sys.argv[2] if sys.argv[2:] else "duel"]
ADMIRAL, COMMANDER, LONER, DEFAULT = (
    player(name, RULES) for name in ("admiral", "commander", "loner", "default")
)


class Habit(Envoy):
    """Betrays in these rounds and no others. With a partner, it signs with nobody else."""

    def __init__(self, partner=None, betrays_in=()):
        self.partner, self.betrays_in = partner, betrays_in

    def wishes(self, war, faction, seed):
        if self.partner is None:
            return super().wishes(war, faction, seed)
        is_trusted = faction not in pacts.victims_of(war, self.partner)
        return [f for f in pacts.partners_for(war, faction) if f == self.partner and is_trusted]

    def betrays(self, war, faction, seed):
        return war.round in self.betrays_in


def admiral(**habit):
    return replace(ADMIRAL, envoy=Habit(**habit))


def pair(*betrays_in):
    return [admiral(partner=1, betrays_in=betrays_in), admiral(partner=0), LONER, LONER]


def with_stance(kind):
    def moves(war, faction, dice):
        target = stances.targets(war, faction)[0] if kind == "attack" else None
        return stances.moves(war, faction, Stance(kind=kind, target=target), dice)

    return [Player(moves, BattlePlan()), *[COMMANDER] * 3]


WITH_PACTS = {
    "four Admirals": [ADMIRAL] * 4,
    "a loner among three Admirals": [LONER, *[ADMIRAL] * 3],
    "two neighbours who sign, against two loners": pair(),
    "the same, but the first betrays in round 4": pair(4),
    "the same, but the first betrays in round 7": pair(7),
    "one who never betrays, among three Admirals": [admiral(), *[ADMIRAL] * 3],
    "one who always betrays, among three Admirals": [admiral(betrays_in=range(9)), *[ADMIRAL] * 3],
    "one who betrays in the last round, among them": [admiral(betrays_in=[8]), *[ADMIRAL] * 3],
    "Send orders, among three Commanders": [DEFAULT, *[COMMANDER] * 3],
}
WITHOUT_PACTS = {
    "Send orders, among three Commanders, with no pacts": [DEFAULT, *[COMMANDER] * 3],
    **{f"always {kind}, among them": with_stance(kind) for kind in ("defend", "expand", "attack")},
    "an Admiral, among them": [ADMIRAL, *[COMMANDER] * 3],
}


def contest(name, wars):
    players, wins, seen = (WITH_PACTS | WITHOUT_PACTS)[name], Counter(), Counter()
    for seed in range(wars):
        chapters = simulate(RULES, players, str(seed), pacts=name in WITH_PACTS)
        last, early = chapters[-1].after, chapters[4].before.sole_leader
        wins[last.sole_leader] += 1
        seen.update(led=early is not None, held=early is not None and early == last.sole_leader)
        seen.update(signed=len(last.pacts), broken=sum(bool(p.traitors) for p in last.pacts))
        for chapter in chapters:
            for clash in chapter.front.clashes:
                if (side := outmatched(chapter.before, clash)) is not None:
                    seen.update(
                        foregone=1, upset=chapter.results[clash.world].outcome.winner == side
                    )
    shares = " ".join(f"{wins[seat] / (wars - wins[None]):.0%}" for seat in range(len(players)))
    return (
        f"{name}: wins {shares}; the half-time leader {seen['held'] / seen['led']:.0%}; "
        f"{seen['signed'] / wars:.1f} pacts and {seen['broken'] / wars:.1f} broken; "
        f"{seen['upset']:d} upsets in {seen['foregone']} foregone battles"
    )


def slowest_decision():
    """Of six factions: all their diplomacy for a round, and then one's moves."""
    times = []
    for seed in "abcde":
        for chapter in simulate(RULES, [ADMIRAL] * 6, seed, pacts=True)[:-1]:
            started = time.process_time()
            war, _ = negotiate(chapter.after, dict.fromkeys(range(6), Envoy()), [], seed)
            Envoy().betrays(war, 0, seed)
            staff.moves(war, 0, "Admiral", SeededDice(seed, 0))
            times.append(time.process_time() - started)
    return 1000 * max(times)


if __name__ == "__main__":
    print(f"With six factions, the slowest decision takes {slowest_decision():.0f} ms")
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with Pool() as pool:
        rows = [(name, count) for name in WITH_PACTS | WITHOUT_PACTS]
        print(*pool.starmap(contest, rows, 1), sep="\n")
