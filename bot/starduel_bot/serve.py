"""Running against Discord until told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from pydantic import SecretStr

from starduel_bot import heap
from starduel_bot.bot import create_bot
from starduel_bot.chores import keep_backups, keep_pulse
from starduel_bot.settings import Settings
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.installation import invite
from starduel_rules.core.refusal import Refusal

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    token = token_of(settings)
    heap.make_small()
    bot = create_bot(settings, live=True)
    stop_on_sigterm()
    # The event loop lets go of the interpreter at each query and each request. While slow work
    # runs, it would wait 5 ms every time to get it back.
    sys.setswitchinterval(0.0003)
    try:
        async with logged_in(bot, token):
            print(f"Invite the bot to a server: {invite(bot)}", flush=True)
            # Or a rush of presses would stall while the collector searches every library again.
            gc.freeze()
            chores = asyncio.gather(
                keep_pulse(bot), keep_backups(bot.database, settings), heap.keep_small()
            )
            try:
                await bot.connect()
            finally:
                chores.cancel()
                await asyncio.gather(chores, return_exceptions=True)
    except asyncio.CancelledError:
        log.info("Stopped.")


def token_of(settings: Settings) -> SecretStr:
    if settings.token is None:
        raise Refusal(
            "DISCORD_TOKEN is not set. Put it in .env or the environment, or try `starduel demo`."
        )
    return settings.token


@asynccontextmanager
async def logged_in(client: discord.Client, token: SecretStr) -> AsyncIterator[None]:
    try:
        async with client:
            await client.login(token.get_secret_value())
            yield
    except discord.LoginFailure:
        raise Refusal(
            "Discord rejected DISCORD_TOKEN. Reset it in the Developer Portal, under Bot."
        ) from None
    except (*DISCORD_FAULTS, discord.ConnectionClosed) as fault:
        raise Refusal(f"Cannot reach Discord: {fault}") from None


def stop_on_sigterm() -> None:
    """Have SIGTERM do what Ctrl+C does: cancel the current task. Windows has no such signal."""
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
