"""Each faction's colour and emblem, in the order of `FACTIONS`."""

from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import Point, heading
from starduel_cogs.kit.palette import Colour
from starduel_rules.war.names import FACTIONS

COLOURS = ("#5cc2ff", "#ffb020", "#2fd9a8", "#ea4468", "#9563f5", "#f5f0dc")
"""Hues that colour-blind eyes confuse, such as azure and violet, differ in lightness too."""
UNCLAIMED, SPACE = "#6b7488", "#090c16"

_ARM = (-0.34 - 1j, 0.34 - 1j, 0.34 - 0.34j)
_OUTLINES = {
    "●": [0.86 * heading(degrees) for degrees in range(0, 360, 12)],
    "■": [1.1 * heading(degrees) for degrees in range(45, 360, 90)],
    "▲": [-1j, 1 + 0.72j, -1 + 0.72j],
    "◆": [-1.12j, 0.84, 1.12j, -0.84],
    "★": [(0.5 if n % 2 else 1.18) * heading(36 * n) + 0.05j for n in range(10)],
    "✚": [corner * 1j**turn for turn in range(4) for corner in _ARM],
}


def emblem(
    canvas: Canvas, faction: int, at: Point, radius: float, colour: Colour, edge_width: float = 0
) -> None:
    outline = [at + radius * corner for corner in _OUTLINES[FACTIONS[faction].emblem]]
    canvas.edged(outline, colour, SPACE, edge_width)
