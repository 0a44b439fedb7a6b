"""Commands for whoever hosts the bot."""

import asyncio
import logging
from importlib.util import find_spec
from typing import Annotated

import typer

from starduel_bot.selftest import run_selftest
from starduel_bot.serve import serve
from starduel_bot.settings import load_settings
from starduel_rules.core.ids import ChannelId
from starduel_rules.core.refusal import Refusal

app = typer.Typer()


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, run the demo.")
    ] = False,
) -> None:
    """Run the bot, with settings from the environment or .env."""
    settings = load_settings()
    if or_demo and settings.token is None:
        print("DISCORD_TOKEN is not set, so this is the demo. docs/hosting.md says how to get one.")
        demo()
        return
    logging.basicConfig(
        level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    asyncio.run(serve(settings))


@app.command()
def selftest(
    channel: Annotated[int, typer.Option(min=1, help="The id of a text channel to try things in.")],
) -> None:
    """Check, on the real Discord, all that the bot needs of it."""
    asyncio.run(run_selftest(load_settings(), ChannelId(channel)))


@app.command()
def demo(
    browser: Annotated[bool, typer.Option(help="Open the demo in the browser.")] = True,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Any free one.")] = None,
    language: Annotated[str, typer.Option(help="Discord's code, such as de or pt-BR.")] = "en-GB",
) -> None:
    """Try the bot on a simulated Discord. Needs no token and keeps nothing."""
    if find_spec("simcord") is None:
        raise Refusal('The demo is an extra. In the checkout, run: pip install ".[demo]"')
    from starduel_bot.demo import run_demo

    asyncio.run(run_demo(port, open_browser=browser, language=language))
