"""A design's faction and description, in files."""

from collections.abc import Iterable

from pydantic import ValidationError

from starduel_rules.core.language import tr, translatable
from starduel_rules.core.pieces import Design
from starduel_rules.core.problems import objection_in
from starduel_rules.core.sheets import Row
from starduel_rules.core.spelling import Vocabulary

_COLUMNS = Vocabulary("field", ("faction", "description"))
_LEFT_OUT = {
    # Translators: The place is such as "Line 4". "faction" and "description" are columns' names.
    "faction": translatable("{place} is without its faction: {problem}"),
    "description": translatable("{place} is without its description: {problem}"),
}


def take_lore(row: Row) -> dict[str, object]:
    """A cell that does not fit is left out with a remark, and never refused.

    Files of the first release could have such columns for their owners' notes, and must still open.
    """
    lore = {}
    for title in list(row.others):
        if field := _COLUMNS.find(title):
            value = row.others.pop(title)
            try:
                lore[field] = getattr(Design.model_validate({"name": "-", field: value}), field)
            except ValidationError as error:
                problem = objection_in(error.errors()[0])
                row.remarks.append(tr(_LEFT_OUT[field], place=row.place, problem=problem))
    return lore


def lore_columns(designs: Iterable[Design]) -> tuple[str, ...]:
    """None, unless there is something to put in them."""
    return _COLUMNS.names if any(each.faction or each.description for each in designs) else ()


def lore_cells(design: Design) -> dict[str, object]:
    return {"faction": design.faction, "description": design.description}
