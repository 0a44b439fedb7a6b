"""Fleet files. JSON has a list of ships in each fleet; CSV has a row for each ship."""

from collections.abc import Container, Sequence

from pydantic_core import to_json

from starduel_rules.core import sheets
from starduel_rules.core.language import tr
from starduel_rules.core.lore import lore_cells, lore_columns, take_lore
from starduel_rules.core.names import name_key
from starduel_rules.core.spelling import Vocabulary
from starduel_rules.fleet.design import MOST_SHIPS, Fleet, Warship

_COLUMNS = ("name", "size", "hull", "crew", "captain", "armor")
_SHIP = "ship"
"""The column for a ship's own name, since `name` is its fleet's."""
_FIELDS = Vocabulary(
    "field", (*_COLUMNS, _SHIP, "ships"), {"fleet": "name", "armour": "armor", "ship name": _SHIP}
)
_REQUIRED = ("name", "size", "hull")


def read_fleets(data: bytes) -> list[Fleet]:
    return list(read_fleet_file(data).designs)


def read_fleet_file(data: bytes, *, among_ships: bool = False) -> sheets.Reading[Fleet]:
    """Every fleet in the file, or a Refusal that lists what is wrong with each bad row."""
    fleets: dict[str, Fleet] = {}
    name: object = ""

    def take(row: sheets.Row) -> None:
        nonlocal name
        given = {field: value for field, value in row.fields.items() if value not in ("", None)}
        # A spreadsheet often names a fleet only on its first row.
        name = given.pop("name", name)
        given["name"] = given.pop(_SHIP, "")
        alone = Fleet.model_validate({"name": name, "ships": [Warship.model_validate(given)]})
        so_far = fleets.setdefault(name_key(alone.name), alone.but(ships=()))
        if len(so_far.ships) == MOST_SHIPS:
            row.problems.append(tr("a fleet has at most {most} ships.", most=MOST_SHIPS))
        else:
            fleets[name_key(alone.name)] = so_far.but(
                ships=so_far.ships + alone.ships, **take_lore(row)
            )

    rows = sheets.read_rows(data, _FIELDS, _REQUIRED)
    passed_over: list[str] = []
    if among_ships:
        rows = sheets.rows_with(rows, ("size", "hull", "ships"), passed_over)
    remarks = sheets.take_all((ship for row in rows for ship in _ship_rows(row, fleets)), take)
    if not fleets:
        raise sheets.NothingFound(tr("That file holds no fleets."))
    return sheets.Reading(list(fleets.values()), remarks, passed_over)


def write_fleets(fleets: Sequence[Fleet], form: sheets.Form) -> bytes:
    if form == "json":
        return to_json(fleets, indent=2) + b"\n"
    ships = [(fleet, ship) for fleet in fleets for ship in fleet.ships]
    rows = (
        ship.model_dump() | {"name": fleet.name, _SHIP: ship.name} | lore_cells(fleet)
        for fleet, ship in ships
    )
    ships_name = [_SHIP] if any(ship.name for _, ship in ships) else []
    return sheets.write_csv(rows, (*_COLUMNS, *ships_name, *lore_columns(fleets)))


def _ship_rows(row: sheets.Row, earlier: Container[str]) -> list[sheets.Row]:
    if "ships" not in row.fields or row.problems:
        return [row]
    ships, name = row.fields["ships"], row.fields.get("name")
    if not name or not ships or not isinstance(ships, list):
        return [sheets.Row(row.place, problems=[tr("a fleet needs a name and a list of ships.")])]
    if name_key(str(name)) in earlier:
        # Translators: This follows "name: ", a field of the file.
        problem = "name: " + tr("an earlier fleet has the same one.")
        return [sheets.Row(row.place, problems=[problem])]
    rows = [
        sheets.row_of(tr("{entry}, ship {number}", entry=row.place, number=number), ship, _FIELDS)
        for number, ship in enumerate(ships[: MOST_SHIPS + 1], 1)
    ]
    for each in rows:
        each.fields.setdefault(_SHIP, each.fields.get("name"))
        each.fields["name"] = name
        each.others |= row.others
    return rows
