"""Clocks run only in servers where players can reach the bot."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import discord
from discord.ext import commands

from starduel_cogs.kit.client import Client
from starduel_rules.core.ids import DIRECT_MESSAGES, ServerId
from starduel_rules.referee.public import StoreUnavailable

log = logging.getLogger(__name__)

_SHARD_OF_DMS = 0


class Presence(commands.Cog):
    def __init__(self, client: Client) -> None:
        self._client = client

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_clocks_stuck")
    async def all_back(self) -> None:
        await self._run(self._client.guilds, running=True, with_dms=True)
        present = [ServerId(server.id) for server in self._client.guilds]
        with self._trying_again():
            await self._client.referee.housekeeping.roll_call(present)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_back(self, shard: int) -> None:
        await self._run(self._of_shard(shard), running=True, with_dms=shard == _SHARD_OF_DMS)

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_gone(self, shard: int) -> None:
        await self._run(self._of_shard(shard), running=False, with_dms=shard == _SHARD_OF_DMS)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def server_back(self, server: discord.Guild) -> None:
        # At start-up, one transaction for them all follows.
        if self._client.is_ready():
            await self._run([server], running=True)

    @commands.Cog.listener("on_guild_remove")
    async def removed(self, server: discord.Guild) -> None:
        await self._run([server], running=False)
        with self._trying_again():
            await self._client.referee.housekeeping.removed_from(ServerId(server.id))

    @commands.Cog.listener("on_guild_unavailable")
    async def server_gone(self, server: discord.Guild) -> None:
        await self._run([server], running=False)

    def _of_shard(self, shard: int) -> list[discord.Guild]:
        return [server for server in self._client.guilds if server.shard_id == shard]

    async def _run(
        self, servers: Iterable[discord.Guild], *, running: bool, with_dms: bool = False
    ) -> None:
        outages = self._client.referee.outages
        dms = [DIRECT_MESSAGES] if with_dms else []
        if running:
            with self._trying_again():
                await outages.restart([ServerId(s.id) for s in servers if not s.unavailable] + dms)
        else:
            # If this cannot be written nor can the pulse, and that gap is given back instead.
            with suppress(StoreUnavailable):
                await outages.stop([ServerId(s.id) for s in servers] + dms)

    @contextmanager
    def _trying_again(self) -> Iterator[None]:
        try:
            yield
        except StoreUnavailable as trouble:
            log.warning("Clocks stay as they are for now, because %s.", trouble)
            self._client.loop.call_later(60, self._client.dispatch, "clocks_stuck")
