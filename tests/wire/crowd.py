"""Tables of regulars who play every kind of game at once."""

import asyncio
from contextlib import asynccontextmanager

from tests.wire.daily_regulars import DailyWar, Loners
from tests.wire.regulars import CAMPAIGNS, CHALLENGES, Confirmed, Table

KINDS = dict.fromkeys([*CHALLENGES, *CAMPAIGNS], Table) | {"daily war": DailyWar, "alone": Loners}


async def take_seats(wire, tables_of_each_kind):
    """Boots the bot. Returns the tables, and where they note what it confirms."""
    confirmed, kinds = Confirmed(), [*KINDS] * tables_of_each_kind
    tables = [KINDS[kind](wire, number, kind, confirmed) for number, kind in enumerate(kinds)]
    feed = wire.server.create_text_channel("feed")
    await wire.boot(STARDUEL_REQUESTS_PER_SECOND="1000")
    await wire.say(wire.admin, "settings feed", channel=feed)
    for table in tables:
        await table.sit_down()
    return tables, confirmed


@asynccontextmanager
async def playing(tables, longest_pause):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.play(longest_pause)) for table in tables]
        yield
        for task in tasks:
            task.cancel()
