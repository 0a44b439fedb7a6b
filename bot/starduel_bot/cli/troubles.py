"""Seeing and clearing what the bot has set aside or given up on."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

import typer

from starduel_bot.cli.beside import with_referee
from starduel_bot.settings import load_settings
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.store import upkeep
from starduel_rules.store.troubles import Trouble

app = typer.Typer()

Numbers = list[int] | None

_WHAT = {
    "battle": "{lane} is set aside",
    "campaign": "{lane} is set aside",
    "post": "a post of {lane} was dropped",
    "turn": "{lane} is held",
}


@app.command()
def troubles(
    retry: Annotated[Numbers, typer.Option(help="Try this one again. Can be repeated.")] = None,
    drop: Annotated[
        Numbers, typer.Option(help="Give this one up for good. Can be repeated.")
    ] = None,
) -> None:
    """List what the bot has set aside or given up on, and retry or drop it."""
    database = load_settings().database

    async def clear(referee: Referee) -> None:
        for number in retry or ():
            retried = await referee.troubles.retry(number)
            print(f"Trouble {number} is cleared, and the bot tries {retried.lane} again.")
        for number in drop or ():
            print(f"Dropped: {in_words(await referee.troubles.drop(number))}")

    with_referee(clear)
    left = upkeep.troubles(database)
    for trouble in left:
        since = datetime.fromtimestamp(trouble.since, UTC)
        print(f"{trouble.id:>4}  {since:%Y-%m-%d %H:%M} UTC  {in_words(trouble)}")
    if left:
        print("Use --retry NUMBER to try one again, or --drop NUMBER to give it up for good.")
        print("Dropping forgets a post, deletes what is set aside, and voids a held battle.")
    else:
        print("Nothing is set aside or given up on.")


def in_words(trouble: Trouble) -> str:
    what = _WHAT[trouble.kind].format(lane=trouble.lane)
    return f"in server {trouble.server}, {what}: {trouble.reason}."


def check_none(found: Sequence[Trouble]) -> None:
    if found:
        more = f" There are {len(found) - 1} more." if len(found) > 1 else ""
        raise Refusal(f"Trouble {in_words(found[0])}{more} See: starduel troubles")
