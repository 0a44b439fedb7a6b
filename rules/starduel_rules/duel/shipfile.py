"""Ship files: JSON and CSV."""

from collections.abc import Sequence

from pydantic_core import to_json

from starduel_rules.core import sheets
from starduel_rules.core.language import tr
from starduel_rules.core.lore import lore_cells, lore_columns, take_lore
from starduel_rules.core.names import name_key
from starduel_rules.core.refusal import quoted
from starduel_rules.core.spelling import Vocabulary
from starduel_rules.duel.fittings import write_weapons
from starduel_rules.duel.ship import Ship

_REQUIRED = [name for name, field in Ship.model_fields.items() if field.is_required()]
_COLUMNS = Vocabulary(
    "field",
    (name for name in Ship.model_fields if name not in {"faction", "description"}),
    {
        "box type": "box",
        "damage control": "damcon",
        "defences": "defenses",
        "engine": "warp",
        "explosion strength": "explosion",
        "ship name": "name",
        "tech level": "tech",
        "warp engine": "warp",
    },
)


def read_ships(data: bytes) -> list[Ship]:
    return list(read_ship_file(data).designs)


def read_ship_file(data: bytes, *, among_fleets: bool = False) -> sheets.Reading[Ship]:
    """Every ship in the file, or a Refusal that lists what is wrong with each bad row."""
    ships: dict[str, Ship] = {}

    def take(row: sheets.Row) -> None:
        given = {
            name: value
            for name, value in row.fields.items()
            if name in _REQUIRED or value not in ("", None)
        }
        ship = Ship.model_validate(given | take_lore(row))
        if ships.setdefault(name_key(ship.name), ship) is not ship:
            problem = tr("an earlier ship is also called {name}.", name=quoted(ship.name))
            row.problems.append(f"name: {problem}")

    rows = sheets.read_rows(data, _COLUMNS, _REQUIRED)
    passed_over: list[str] = []
    if among_fleets:
        rows = sheets.rows_with(rows, _REQUIRED[1:], passed_over)
    remarks = sheets.take_all(rows, take)
    if not ships:
        raise sheets.NothingFound(tr("That file holds no ships."))
    return sheets.Reading(list(ships.values()), remarks, passed_over)


def write_ships(ships: Sequence[Ship], form: sheets.Form) -> bytes:
    if form == "json":
        return to_json(ships, indent=2) + b"\n"
    rows = (
        ship.model_dump()
        | lore_cells(ship)
        | {"defenses": ", ".join(ship.defenses), "weapons": write_weapons(ship.weapons)}
        for ship in ships
    )
    return sheets.write_csv(rows, (*_COLUMNS.names, *lore_columns(ships)))
