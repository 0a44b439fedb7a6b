"""python -m tests.reference: rewrites docs/commands.md from the commands themselves."""

from pathlib import Path

import typer
from discord import app_commands

from starduel_bot.cli import app
from starduel_cogs.features import COGS

DOCS = Path(__file__).parent.parent / "docs"


def slash_commands():
    for cog in (kind() for kind in COGS):
        found = cog.app_command.commands if cog.app_command else cog.get_app_commands()
        yield from (each for each in found if isinstance(each, app_commands.Command))


def shell_commands(group, name):
    for word, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from shell_commands(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


def reference():
    lines = [
        "# Commands",
        "",
        "Options in bold are required. Discord describes each one as you type it.",
        "",
        "| Command | Does | Options |",
        "|---|---|---|",
    ]
    for command in sorted(slash_commands(), key=lambda each: each.qualified_name):
        options = (f"**{p.name}**" if p.required else p.name for p in command.parameters)
        lines.append(
            f"| `/{command.qualified_name}` | {command.description} | {', '.join(options)} |"
        )
    lines += [
        "",
        "## Command line",
        "",
        "Each has `--help`. It exits with 1 on a refusal or a failed check, and 2 on bad usage.",
        "",
        "| Command | Does | Arguments |",
        "|---|---|---|",
    ]
    for name, command in shell_commands(typer.main.get_command(app), "starduel"):
        words = ((p.secondary_opts or p.opts)[0] for p in command.params)
        arguments = " ".join(word if word.startswith("-") else word.upper() for word in words)
        lines.append(
            f"| `{name}` | {command.help.rstrip('.')} | {f'`{arguments}`' * bool(arguments)} |"
        )
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(reference(), "utf-8")
