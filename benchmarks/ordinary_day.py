"""The presses, pings and words of one day, for a member who is in a daily war and does the puzzle.

It is the war's third round, and the puzzle takes three loops. The puzzle's table is not counted.
"""

import asyncio
import random
import re
from unittest.mock import patch

from starduel_cogs.kit.text import count_words
from tests.cogs.test_puzzle import failure, puzzle_of
from tests.released.keep import new_world
from tests.wars import daily_war, play_round, round_post, to_the_hour
from tests.world import text


def words_on(message):
    return count_words(re.sub(r"```.*?```", "", text(message), flags=re.DOTALL))


async def main():
    async with new_world() as world:
        players = [world.alice, world.bob, world.admin]
        await daily_war(world, players, factions=4)
        for _ in range(2):
            await play_round(world, players, "Expand")
        me, posts, shown = world.alice, len(world.posts()) - 1, round_post(world)
        war = [words_on(shown)]
        for label in ("Orders", "Expand"):
            war.append(words_on(shown := await world.press(me, shown, label)))
        puzzle = puzzle_of(world)
        loops = [words_on(shown := await world.say(me, "puzzle"))]
        for order in (*failure(puzzle) * 2, *puzzle.solution):
            loops.append(words_on(shown := await world.press(me, shown, order.title())))
        await to_the_hour(world)
        pings = sum(f"<@{me.id}>" in each.content for each in world.posts()[posts:-1])
    print(f"the war: {len(war) - 1} presses, {pings} pings and {sum(war)} words")
    print(f"the puzzle: a command, {len(loops) - 1} presses and {sum(loops)} words")


# The system's randomness, seeded, so that every run has the same war.
with patch("secrets.token_bytes", random.Random(0).randbytes):
    asyncio.run(main())
