"""The referee, for a host's command. A bot that is running sees its changes within seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import discord

from starduel_bot.settings import load_settings
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Desk
from starduel_rules.store import schema, upkeep
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Database, StoreUnavailable

Answer = TypeVar("Answer")


class _Nobody:
    """The bot's own courier finds whatever is put in the outbox."""

    def posted(self, lane: str) -> None:
        pass

    def changed(self, battle: Battle) -> None:
        pass


def with_referee(work: Callable[[Referee], Awaitable[Answer]]) -> Answer:
    async def run() -> Answer:
        database = Database(load_settings().database)
        if not schema.is_current(database.path):
            raise Refusal(
                f"{database.path} is from an older Starduel, and was left as it is. "
                "Starting this version's bot upgrades it."
            )
        await database.open(beside_bot=True)
        desk = Desk(database, discord.utils.utcnow, _Nobody())
        referee = Referee(desk)
        # Timers are the bot's to ring.
        await referee.alarm.stop()
        try:
            # So that what is spoilt is listed as a trouble, and gets in no command's way.
            for spoilt in upkeep.unreadable(database.path):
                await referee.troubles.set_aside(spoilt)
            answer = await work(referee)
            # So that what a purge has removed is in no file.
            with suppress(StoreUnavailable):
                await database.empty_log()
            return answer
        except StoreUnavailable as trouble:
            raise Refusal(f"That was not done, because {trouble}.") from None
        finally:
            await database.close()

    return asyncio.run(run())
