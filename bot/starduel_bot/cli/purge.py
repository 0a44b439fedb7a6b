"""Removing a member's or a server's data, when the host is asked to."""

from typing import Annotated

import typer

from starduel_bot.cli.beside import with_referee
from starduel_bot.counting import counted
from starduel_rules.core.ids import ChannelId, MemberId, ServerId
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker

app = typer.Typer(help="Remove data for good. The bot can keep running.", no_args_is_help=True)

Id = Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="As Discord's Copy ID gives it.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

_BACKUPS = "Backups keep their copies until they are rotated away."


@app.command()
def user(id: Id, yes: Yes = False) -> None:
    """Erase a member in every server, as their own /me erase would."""

    async def erase(referee: Referee) -> int:
        member = Asker(MemberId(id), "", ChannelId(0), None)
        servers = await referee.players.servers_known_in(member.user)
        for each in servers:
            await referee.players.erase(member.within(each))
        return len(servers)

    if not yes:
        typer.confirm(f"Resign the battles of user {id}, and erase their data?", abort=True)
    if not (count := with_referee(erase)):
        raise Refusal(f"Nothing is kept on user {id}.")
    print(f"Erased user {id} in {counted(count, 'server')}. {_BACKUPS}")


@app.command()
def server(id: Id, yes: Yes = False) -> None:
    """Delete all of a server's battles, campaigns, ships and settings."""
    if not yes:
        typer.confirm(f"Delete all that is kept on server {id}?", abort=True)
    if not with_referee(lambda referee: referee.housekeeping.purge(ServerId(id))):
        raise Refusal(f"Nothing is kept on server {id}.")
    print(f"Purged server {id}. {_BACKUPS}")
