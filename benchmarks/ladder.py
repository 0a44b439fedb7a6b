"""python -m benchmarks.ladder [SEASONS]

Whether a trick with ships or friends gets a captain higher on the ladder than honest play does.
Every captain gives the same standing orders, so all have the same skill.
"""

import asyncio
import random
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.rating import mutated
from starduel_rules.core.durations import DAY
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, tables
from starduel_rules.duel.computer import RULES_OF_THUMB
from starduel_rules.duel.rating import rating
from starduel_rules.duel.stock import tiers
from starduel_rules.skill import Skill, outmatched
from starduel_rules.store.battle import Terms
from starduel_rules.store.ladder import OWN
from tests.club import club_at
from tests.oracles import points

BATTLES, RIVALS = 20, 10
PATROL = tiers()["Patrol"]
TERMS = Terms(game=DUEL.name, options=Options().model_dump())


@cache
def counter_to(number):
    """The best answer to a Patrol ship that a search finds, within its challenge's cap."""
    enemy, generator = PATROL[number], random.Random(number)
    best, score, cap = enemy.but(name="Counter"), 2.0, DUEL.usual_cap(rating(enemy))
    for _ in range(600):
        candidate = mutated(best, generator, tables.WEAPONS.names)
        if rating(candidate) <= cap and (earned := points(candidate, [enemy])) > score:
            best, score = candidate, earned
    return best


@cache
def best_that_counts(number):
    """The search again, now held to the most that a fair fight allows."""
    enemy, generator = PATROL[number], random.Random(number)
    best, least, cap = enemy.but(name="Counter"), 2.0, DUEL.usual_cap(rating(enemy))
    for _ in range(150):
        candidate = mutated(best, generator, tables.WEAPONS.names)
        if rating(candidate) <= cap:
            worth = DUEL.worth([(0, enemy), (1, candidate)], Options())
            if worth < least and outmatched(worth) is None:
                best, least = candidate, worth
    return best


class Season:
    """One captain answers a challenge a day, in a server of their own."""

    def __init__(self, club, generator):
        club.server += 1
        self.club, self.referee, self.generator = club, club.referee, generator
        self.captain, self.friend = club.member(1), club.member(2)

    async def meet(self, rival, number, answer):
        challenge = await self.referee.challenges.issue(rival, TERMS, None, PATROL[number].name)
        await self.referee.hangar.register(self.captain, DUEL, [answer], replace=True)
        return (await self.referee.challenges.join(self.captain, challenge.id, 1, answer.name)).id

    async def fight(self, design_against):
        rival = self.club.member(2 + self.generator.randrange(RIVALS))
        number = self.generator.randrange(len(PATROL))
        battle = await self.meet(rival, number, design_against(number))
        # The first volleys may have ended it.
        with suppress(Refusal):
            for player in (rival, self.captain):
                await self.referee.orders.stand(player, battle, RULES_OF_THUMB["Admiral"])

    async def honest(self, day):
        await self.fight(lambda _: self.generator.choice(PATROL))

    async def best_counter(self, day):
        await self.fight(counter_to)

    async def best_counter_that_counts(self, day):
        await self.fight(best_that_counts)

    async def trading_draws(self, day):
        battle = await self.meet(self.friend, 0, PATROL[0])
        with suppress(Refusal):
            for player in (self.friend, self.captain):
                await self.referee.orders.declare(player, battle, "flee")

    async def trading_wins(self, day):
        """The captain takes the last win."""
        battle = await self.meet(self.friend, 0, PATROL[0])
        with suppress(Refusal):
            await self.referee.orders.resign(self.friend if day % 2 else self.captain, battle)

    async def rating_after(self, way):
        for day in range(BATTLES):
            await way(self, day)
            await self.club.wait(DAY)
        own = (await self.referee.ladder.page(self.captain, DUEL.name, 0)).own
        return own[OWN].rating if own else Skill().rating


WAYS = (
    Season.honest,
    Season.best_counter,
    Season.best_counter_that_counts,
    Season.trading_draws,
    Season.trading_wins,
)


async def main(seasons):
    with tempfile.TemporaryDirectory() as folder:
        async with club_at(Path(folder) / "ladder.db") as club:
            for way in WAYS:
                ratings = [
                    await Season(club, random.Random(seed)).rating_after(way)
                    for seed in range(seasons)
                ]
                error = stdev(ratings) / seasons**0.5
                print(f"{way.__name__}: {fmean(ratings):.0f} ± {error:.0f}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
