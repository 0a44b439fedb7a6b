"""Wires the store, the referee and the cogs to one Discord client."""

import asyncio
import logging
from contextlib import suppress
from contextvars import copy_context
from datetime import datetime

import discord
from discord import app_commands
from discord.ext import commands

from starduel_bot.settings import Settings
from starduel_cogs.courier import Courier
from starduel_cogs.features import COGS, AllDeliveries
from starduel_cogs.games.registry import FACES
from starduel_cogs.kit import pictures, private_http, rate_limits
from starduel_cogs.kit.allowance import Allowance
from starduel_cogs.kit.answers import Tree
from starduel_cogs.kit.client import Client
from starduel_cogs.kit.languages import Translator
from starduel_cogs.kit.membership import Membership
from starduel_cogs.kit.router import Router
from starduel_cogs.kit.rush import Rush
from starduel_cogs.kit.turnstile import Turnstile
from starduel_cogs.server.presence import Presence
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Desk
from starduel_rules.store.database import Database, StoreUnavailable

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 300


class Connection(Client):
    """How Starduel connects to Discord, apart from what it does there."""

    def __init__(self, shards: int | None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            http_trace=rate_limits.trace(),
            max_ratelimit_timeout=rate_limits.LONGEST_SLEEP,
            shard_count=shards,
        )

    async def login(self, token: str) -> None:
        # Left to itself, discord.py opens a connection for every press in a rush. The
        # handshakes take longer than waiting for a free one, and could use up the host's files.
        private_http.limit_connections(self, MOST_CONNECTIONS)
        private_http.use_our_buckets(self)
        await super().login(token)


class Starduel(Connection):
    courier: Courier

    def __init__(self, settings: Settings, live: bool) -> None:
        super().__init__(shards=None if live else 1)
        self.database = Database(settings.database)
        self.courier = Courier(self, settings.requests_per_second if live else None)
        self.faces = FACES
        pictures.spare_memory()
        self.policies = settings.policies
        self.started_at = 0
        self.referee = Referee(Desk(self.database, self._now, self.courier))
        self.referee.dispatch.attend()
        self.allowance = Allowance()
        self.rush = Rush()
        self.turnstile = Turnstile(has_rests=live)
        self.membership = Membership(self, self.referee)
        self._context = copy_context()

    def _now(self) -> datetime:
        # A simulated Discord swaps this clock for its own, but only in the context that logged
        # in, and `close` is called from outside that. Two threads cannot be in one context at once.
        return self._context.copy().run(discord.utils.utcnow)

    async def setup_hook(self) -> None:
        self._context = copy_context()
        await self.database.open()
        try:
            await self.referee.outages.stop_since_last_seen()
            await self.add_cog(Presence(self))
            router = Router()
            self.add_listener(router.on_interaction)
            for kind in COGS:
                await self.add_cog(cog := kind())
                router.add(cog)
            await self._register_commands()
            self.started_at = self.referee.now()
        except BaseException:
            await self.database.close()
            raise

    async def _register_commands(self) -> None:
        """One global overwrite. A copy for each server would show every command twice."""
        await self.tree.set_translator(Translator())
        try:
            await self.tree.sync()
        except discord.RateLimited as limit:
            log.warning("The commands stay as they were last registered: %s", limit)

    async def on_ready(self) -> None:
        # Not sooner, because the courier reads channels and permissions from the cache.
        dispatch = self.referee.dispatch
        await self.courier.start(dispatch, AllDeliveries(self.courier.wire, dispatch))

    async def close(self) -> None:
        await self.courier.stop()
        await self.referee.stop()
        try:
            if started_at := self.started_at:
                self.started_at = 0
                await self.remove_cog("Presence")
                with suppress(StoreUnavailable):
                    await self.referee.outages.beat(started_at, connected=False)
            # A sharded client that never logged in cannot be closed.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()
        finally:
            await self.database.close()


def create_bot(settings: Settings, *, live: bool = False) -> Starduel:
    """A bot that is not yet connected.

    A live one asks Discord how many shards to use, and keeps to Discord's rate of requests.
    A simulation has neither.
    """
    return Starduel(settings, live)
