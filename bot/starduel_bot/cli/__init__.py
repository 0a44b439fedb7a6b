"""The `starduel` command."""

import io
import sys
from importlib import metadata

import typer
from threadpoolctl import threadpool_limits

from starduel_bot.cli import duel, fleet, hosting, purge, troubles, upkeep, verify, war
from starduel_rules.core.refusal import Refusal
from starduel_rules.store import schema

app = typer.Typer(
    help="Starship battles for Discord.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback can show local variables, and one of them is the token.
    pretty_exceptions_enable=False,
)
app.add_typer(hosting.app)
app.add_typer(duel.app)
app.add_typer(fleet.app, name="fleet")
app.add_typer(war.app, name="war")
app.add_typer(verify.app)
app.add_typer(upkeep.app)
app.add_typer(troubles.app)
app.add_typer(purge.app, name="purge")


@app.command()
def version() -> None:
    """Show which version this is, and which database schema it writes."""
    print(f"Starduel {metadata.version('starduel')}, database schema {len(schema.migrations())}")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a letter of a ship's name is no reason to fail.
        sys.stdout.reconfigure(errors="replace")
    # The solvers' matrices are small. NumPy's helper threads would only spin, and slow the rest.
    threadpool_limits(1)
    try:
        app()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
