"""The real bot on a simulated Discord, in the browser."""

import asyncio
import sys
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

from starduel_bot.bot import create_bot
from starduel_bot.demo.mends import (
    excuse_refusals,
    mend_page,
    queue_actions,
    set_locale,
    wait_out_slow_work,
)
from starduel_bot.serve import stop_on_sigterm
from starduel_bot.settings import Settings
from starduel_cogs.kit.allowance import Allowance
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.languages import LANGUAGE_CHOICES, LANGUAGES
from starduel_cogs.kit.options import Duration
from starduel_cogs.server.help import first_buttons
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import language_for, speak, speaking, tr, translatable
from starduel_rules.core.refusal import Refusal

CAPTAINS = {"Captain Red": "Harrier", "Captain Blue": "Bulwark"}
WELCOME = translatable(
    "Welcome to the demo. Press **Play**, or type `/play`. Its buttons lead to everything.\n"
    "To play both sides, press **Quick duel** there, switch **Viewing as** to the other captain "
    "and press **Accept**. `/skip` jumps to the next deadline, or with `time:1d` to tomorrow. "
    "`/language` changes everybody's language."
)


async def run_demo(port: int | None, *, open_browser: bool, language: str = "en-GB") -> None:
    if language not in LANGUAGES:
        raise Refusal(f"The languages are {', '.join(LANGUAGES)}.")
    stop_on_sigterm()
    with tempfile.TemporaryDirectory(prefix="starduel-") as scratch:
        async with stage(Path(scratch), port, language) as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            with suppress(asyncio.CancelledError):
                await preview.wait_closed()


@asynccontextmanager
async def stage(
    folder: Path, port: int | None = None, language: str = "en-GB"
) -> AsyncIterator[Preview]:
    bot = create_bot(Settings(database=folder / "demo.db"))
    # The demo's clock stands still, so a minute's allowance would never be renewed.
    bot.allowance = Allowance(sys.maxsize)
    skips: asyncio.Queue[int] = asyncio.Queue()
    bot.tree.add_command(_skip_command(skips))
    env = simcord.Env(bot, settle_timeout=8)
    bot.tree.add_command(_language_command(env))
    env.backend.bot_user.name = "Starduel"
    wait_out_slow_work(env)
    await env.start()
    try:
        excuse_refusals(bot)
        server = env.create_guild("Starduel demo")
        channel = server.create_text_channel("bridge")
        admin = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        captains = [server.add_member(env.create_user(name)) for name in CAPTAINS]
        onlooker = server.add_member(env.create_user("Onlooker"), roles=[admin])
        # The set-up goes elsewhere, to leave the one channel that the preview shows clean.
        backstage = server.create_text_channel("backstage")
        await env.settle()
        await onlooker.slash(backstage, "settings threads", enabled=False)
        for captain, ship in zip(captains, CAPTAINS.values(), strict=True):
            await captain.slash(backstage, "ship copy", ship=ship)
        await onlooker.slash(backstage, "settings language", language=language)
        set_locale(env, language)
        with speaking(language_for(language)):
            welcome = _welcome()
        await bot.get_partial_messageable(channel.id).send(**welcome.to_send())
        viewers = [*captains, onlooker]
        try:
            preview = env.preview(
                channel, viewers=viewers, layout="channel", port=port, locale=language
            )
            async with mend_page(preview) as page:
                following = asyncio.create_task(_follow_time(env, page, skips))
                try:
                    yield page
                finally:
                    following.cancel()
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo: {error}") from None
    finally:
        await bot.close()
        await env.shutdown()


def _skip_command(skips: asyncio.Queue[int]) -> app_commands.Command[app_commands.Group, ..., None]:
    @app_commands.command(description="Demo only: move the clock on")
    @app_commands.describe(time="Such as 20h. Leave it out to go to the next reminder or deadline")
    async def skip(interaction: Interaction, time: Duration | None = None) -> None:
        referee = interaction.client.referee
        seconds = time or (await referee.timers.soonest() or 0) - referee.now()
        if seconds <= 0:
            raise Refusal(tr("No clock is running. Start a battle from /play."))
        skips.put_nowait(seconds)
        await answer(interaction, "⏩ " + tr("{time} later…", time=write_duration(seconds)))

    return skip


def _language_command(env: simcord.Env) -> app_commands.Command[app_commands.Group, ..., None]:
    @app_commands.command(description="Demo only: the language of the server and all its members")
    @app_commands.describe(language="Cards that are already posted stay as they are")
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(interaction: Interaction, language: str) -> None:
        set_locale(env, language)
        await interaction.client.referee.servers.change(
            asker(interaction).server, language=language
        )
        speak(language_for(language))
        await answer(interaction, _welcome())

    return language


def _welcome() -> Card:
    return Card(tr(WELCOME), rows=[first_buttons(in_server=True)])


async def _follow_time(env: simcord.Env, page: Preview, skips: asyncio.Queue[int]) -> None:
    """SimCord lets only its owner move the clock, and only between the visitor's actions."""
    shown_at, owed, turn = env.now(), 0, queue_actions(page)
    while True:
        await asyncio.sleep(0.2)
        owed += 0 if skips.empty() else skips.get_nowait()
        async with turn:
            with suppress(simcord.SetupError):
                if owed:
                    await env.advance_time(owed)
                    owed = 0
                # A refresh drops a click in flight, so there is none while the clock stands still.
                if env.now() != shown_at:
                    await page.refresh()
                    shown_at = env.now()
