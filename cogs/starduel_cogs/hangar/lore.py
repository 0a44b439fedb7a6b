"""A design's faction and description."""

from starduel_cogs.kit.control import Box
from starduel_cogs.kit.text import plain
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Design
from starduel_rules.core.spelling import DESCRIPTION_LENGTH

LORE_OPTIONS = {
    "faction": "Whose it is, in your server's setting. Type none to clear it",
    "description": f"Its story, in up to {DESCRIPTION_LENGTH} characters. Type none to clear it",
}


def lore_as_meant(typed: str | None) -> str | None:
    """Discord cannot send an empty option, so a word stands for one."""
    return "" if typed and typed.strip().casefold() == "none" else typed


def lore_lines(design: Design) -> list[str]:
    lines = []
    if design.faction:
        lines.append(tr("Faction: {faction}", faction=plain(design.faction)))
    if design.description:
        lines.append(tr("“{words}”", words=plain(design.description)))
    return lines


def lore_boxes(design: Design) -> dict[str, Box]:
    return {
        "faction": Box(tr("Faction"), design.faction, is_required=False),
        "description": Box(
            tr("Description"),
            design.description,
            DESCRIPTION_LENGTH,
            is_long=True,
            is_required=False,
        ),
    }
