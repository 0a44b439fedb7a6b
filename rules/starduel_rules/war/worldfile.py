"""A library's names for worlds: in a sheet, and dealt out over a map."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import to_json

from starduel_rules.core import sheets
from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import WorldId
from starduel_rules.core.language import tr, tr_count
from starduel_rules.core.names import name_key
from starduel_rules.core.refusal import quoted
from starduel_rules.core.spelling import Name, NameOrBlank, Vocabulary, tidy
from starduel_rules.war.galaxy import CORE, Galaxy, colonies_of, home_of

WORLD_NAME_LENGTH, MOST_WORLDS = 20, 100
_FIELDS = ("world", "faction")
_COLUMNS = Vocabulary("field", _FIELDS, {"world name": "world"})
_LOOSER_COLUMNS = Vocabulary(
    "field", _FIELDS, dict.fromkeys(["worlds", "planet", "planets"], "world")
)


class LibraryWorld(Frozen):
    world: Annotated[Name, AfterValidator(lambda typed: tidy(typed, WORLD_NAME_LENGTH))]
    faction: NameOrBlank = unless("")
    """A faction's first is its home, and its next two are its colonies."""


def read_worlds(data: bytes, among: Container[str] | None = None) -> dict[str, LibraryWorld]:
    """By their places in the file. In a sheet of designs, they are `among` the rows left over."""
    worlds: dict[str, LibraryWorld] = {}

    def take(row: sheets.Row) -> None:
        given = {field: value for field, value in row.fields.items() if value not in ("", None)}
        world = LibraryWorld.model_validate(given)
        if name_key(world.world) in (name_key(each.world) for each in worlds.values()):
            # Translators: a problem in a file of worlds. It follows the row's number and "world:".
            problem = tr("an earlier one is also called {name}.", name=quoted(world.world))
            row.problems.append(f"world: {problem}")
        elif len(worlds) == MOST_WORLDS:
            row.problems.append(
                tr_count(
                    "a library has at most {count} world.",
                    "a library has at most {count} worlds.",
                    MOST_WORLDS,
                )
            )
        else:
            worlds[row.place] = world

    rows = _rows(data, is_alone=among is None)
    if among is not None:
        rows = (row for row in rows if row.place in among and row.fields.get("world"))
    else:
        rows = _unless_none_is_a_world(rows)
    sheets.take_all(rows, take)
    return worlds


def write_worlds(worlds: Sequence[LibraryWorld], form: sheets.Form) -> bytes:
    if form == "json":
        return to_json(worlds, indent=2) + b"\n"
    return sheets.write_csv(map(dict, worlds), _FIELDS)


def deal_out(
    galaxy: Galaxy, factions: Sequence[str | None], worlds: Sequence[LibraryWorld], dice: Dice
) -> dict[WorldId, LibraryWorld]:
    """The first that belongs to no faction is the core. A built-in faction's name is None."""
    dealt: dict[WorldId, LibraryWorld] = {}
    for faction, name in zip(galaxy.factions, factions, strict=True):
        own = [each for each in worlds if name and name_key(each.faction) == name_key(name)]
        dealt |= zip((home_of(faction), *colonies_of(faction)), own, strict=False)
    if neutral := [each for each in worlds if not each.faction]:
        dealt[CORE] = neutral[0]
    spare = [each for each in worlds if each not in dealt.values()]
    unnamed = [world for world in galaxy.worlds if world not in dealt]
    while spare and unnamed:
        dealt[unnamed.pop(dice.roll(len(unnamed)) - 1)] = spare.pop(dice.roll(len(spare)) - 1)
    return dealt


def _unless_none_is_a_world(rows: Iterator[sheets.Row]) -> Iterator[sheets.Row]:
    """JSON has no header to say that it is about something else."""
    some = list(islice(rows, sheets.MOST_ROWS + 1))
    return iter(some if any("world" in row.fields for row in some) else ())


def _rows(data: bytes, *, is_alone: bool) -> Iterator[sheets.Row]:
    """A header of one word is easily mistaken, so the surer kinds are looked for first."""
    headers = [(_COLUMNS, 2), (_COLUMNS, 1)]
    if is_alone:
        headers = [(_COLUMNS, 2), (_LOOSER_COLUMNS, 2), (_COLUMNS, 1), (_LOOSER_COLUMNS, 1)]
    for columns, fewest in headers:
        with suppress(sheets.NothingFound):
            yield from sheets.read_rows(data, columns, ["world"], fewest_known=fewest)
            return
