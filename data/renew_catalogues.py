"""Brings the template and every catalogue up to date with the source: make catalogues"""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from discord import app_commands

import starduel_data
from starduel_cogs.features import COGS
from starduel_data import CATALOGUES, DOMAIN

ROOT = Path(__file__).parent.parent
TEMPLATE = CATALOGUES / f"{DOMAIN}.pot"
LIMIT = "At most {} characters."

_KEYWORDS = {
    "tr": None,
    "tr_as": ((1, "c"), 2),
    "tr_count": (1, 2),
    "translatable": None,
    "translatable_as": ((1, "c"), 2),
}
_ROOM = {"button": 80, "link": 80, "menu": 150, "member_menu": 150, "form": 45, "Box": 45}
"""What Discord allows the first argument of each."""


def sources() -> list[Path]:
    return sorted(
        path for folder in ("bot", "cogs", "rules") for path in (ROOT / folder).rglob("*.py")
    )


def extracted() -> Catalog:
    template = Catalog(project="Starduel", version="", header_comment="", fuzzy=False)
    for path in sources():
        place, rooms = [(path.relative_to(ROOT).as_posix(), 0)], dict(_rooms(path))
        found = extract_from_file("python", path, _KEYWORDS, ["Translators:"], None, True)
        for _, message, comments, context in found:
            limits = [LIMIT.format(rooms[message])] if message in rooms else []
            template.add(message, None, place, auto_comments=comments + limits, context=context)
    for context, text, where in _in_commands():
        if text not in {"", "…"}:
            template.add(text, auto_comments=[where, LIMIT.format(100)], context=context)
    for text in _in_stock():
        template.add(text, auto_comments=["Of the built-in ships or fleets."])
    for each in template:
        # Babel takes any "% o", as in "50% of", for the old kind of placeholder.
        each.flags.discard("python-format")
    return template


def catalogues() -> list[Path]:
    return sorted(CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def _rooms(path: Path) -> Iterator[tuple[object, int]]:
    """The text of each label, and how long Discord lets it be."""
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call) and call.args:
            room = _ROOM.get(ast.unparse(call.func).rpartition(".")[2])
            for part in ast.walk(call.args[0]) if room else ():
                if isinstance(part, ast.Constant) and room:
                    yield part.value, room


def _in_commands() -> Iterator[tuple[str, str, str]]:
    """These are found from the commands themselves, so their source needs no marks."""
    for cog in (kind() for kind in COGS):
        groups = [cog.app_command] if cog.app_command else []
        for command in (*groups, *cog.walk_app_commands()):
            name = f"/{command.qualified_name}"
            yield "description", command.description, name
            for option in command.parameters if isinstance(command, app_commands.Command) else ():
                yield "description", option.description, f"{name} {option.name}:"
                for choice in option.choices:
                    if any(map(str.isalpha, choice.name)) and option.name != "language":
                        yield "choice", choice.name, f"{name} {option.name}:"


def _in_stock() -> Iterator[str]:
    tiers = json.loads(starduel_data.read("stock-ships.json"))
    for entries in (*tiers.values(), json.loads(starduel_data.read("stock-fleets.json"))):
        yield from (entry["character"] for entry in entries)


def main() -> None:
    template = extracted()
    if TEMPLATE.exists():
        # A new date would change every file, each time.
        template.creation_date = read(TEMPLATE).creation_date
    write(TEMPLATE, template)
    for path in catalogues():
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True)
        write(path, catalogue)


if __name__ == "__main__":
    main()
