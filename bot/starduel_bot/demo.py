"""The real bot on a simulated Discord, in the browser."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from starduel_bot.bot import create_bot
from starduel_bot.serve import stop_on_sigterm
from starduel_bot.settings import Settings
from starduel_rules.core.refusal import Refusal

CAPTAINS = {
    "Captain Red": {
        "name": "Harrier",
        "explosion": 300,
        "damcon": 20,
        "warp": "QWARP",
        "defenses": "Skin",
        "weapons": "20 QPT, 6 TPT",
    },
    "Captain Blue": {
        "name": "Bulwark",
        "explosion": 340,
        "damcon": 20,
        "warp": "SlipStream",
        "defenses": "Tritanium Mesh Hull",
        "weapons": "12 TPT, 7 QPT",
    },
}
WELCOME = (
    "Welcome to the Starduel demo. Type `/challenge` below. Then switch **Viewing as**, at the "
    "top, to the other captain and press Accept. `/help` explains the rest."
)


async def run_demo(port: int | None, *, open_browser: bool) -> None:
    stop_on_sigterm()
    with tempfile.TemporaryDirectory(prefix="starduel-") as scratch:
        async with stage(Path(scratch), port) as preview:
            print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            with suppress(asyncio.CancelledError):
                await preview.wait_closed()


@asynccontextmanager
async def stage(folder: Path, port: int | None = None) -> AsyncIterator[Preview]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = create_bot(Settings(database=folder / "demo.db"))
    env = simcord.Env(bot)
    env.backend.bot_user.name = "Starduel"
    await env.start()
    try:
        server = env.create_guild("Starduel demo")
        channel = server.create_text_channel("bridge")
        admin = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        captains = [server.add_member(env.create_user(name)) for name in CAPTAINS]
        onlooker = server.add_member(env.create_user("Onlooker"), roles=[admin])
        # The set-up goes elsewhere, to leave the one channel that the preview shows clean.
        backstage = server.create_text_channel("backstage")
        await env.settle()
        await onlooker.slash(backstage, "settings threads", enabled=False)
        for captain, sheet in zip(captains, CAPTAINS.values(), strict=True):
            await captain.slash(backstage, "ship register", tech="6X", box="Mega", **sheet)
        await onlooker.send(channel, WELCOME)
        viewers = [*captains, onlooker]
        try:
            async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
                yield page
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo: {error}") from None
    finally:
        await bot.close()
        await env.shutdown()
