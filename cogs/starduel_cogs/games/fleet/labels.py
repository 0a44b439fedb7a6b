"""Ships' labels: what is on one, and finding it a place where it is plain whose it is."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.games.fleet import symbols
from starduel_cogs.games.fleet.pen import Box, Pen, Point, ahead, around, text_width, towards
from starduel_cogs.kit import palette
from starduel_rules.fleet.state import Vessel

_TYPE, _HEIGHT, _PADDING, _STAR, _TOW = 22, 32, 5, 19, 36
# Below first, then above and to the sides.
_BEARINGS = (4.5, 1.5, 3, 0, 4, 5, 2, 1, 3.5, 5.5, 2.5, 0.5)
_GAPS = (7, 26, 48)
_GAP_COST = 12
"""Of each pixel from its ship, where covering a pixel of something costs that thing's weight."""


class Figure(NamedTuple):
    """A ship as one picture shows it."""

    ship: Vessel
    centre: Point
    size: float
    note: str = ""
    towing: int = 0

    @property
    def words(self) -> str:
        return f"{self.ship.marker} {self.note}".strip()


class Labeller:
    def __init__(self, field: Box) -> None:
        self._field = field
        self._taken: list[tuple[Box, float]] = []

    def keep_clear(self, box: Box, weight: float = 1) -> None:
        self._taken.append((box, weight))

    def place(self, figures: Sequence[Figure]) -> list[Box]:
        for figure in figures:
            self.keep_clear(around(figure.centre, 0.9 * figure.size), 4)
        boxes = []
        for figure in figures:
            boxes.append(self._best_box(figure, figures))
            self.keep_clear(boxes[-1], 5)
        return boxes

    def _best_box(self, figure: Figure, figures: Sequence[Figure]) -> Box:
        reach = around(figure.centre, figure.size + _GAPS[-1] + _width(figure))
        taken = [(box, weight) for box, weight in self._taken if _overlap(box, reach)]
        others = [
            each
            for each in figures
            if each is not figure and _overlap(around(each.centre, each.size), reach)
        ]
        choices: list[tuple[float, Box]] = []
        for gap in _GAPS:
            if choices and min(choices)[0] < _GAP_COST * gap:
                break
            for rank, bearing in enumerate(_BEARINGS):
                box = self._box_at(figure, bearing, gap)
                covered = sum(weight * _overlap(box, each) for each, weight in taken)
                cost = covered + _doubt(box, figure, others) + _GAP_COST * gap + rank
                choices.append((cost, box))
        return min(choices)[1]

    def _box_at(self, figure: Figure, bearing: float, gap: float) -> Box:
        width, (left, top, right, low) = _width(figure), self._field
        across, down = ahead((0, 0), bearing, 1)
        x, y = ahead(figure.centre, bearing, 0.9 * figure.size + gap)
        edge = max(abs(across), abs(down))
        x = min(max(x + (across / edge - 1) * width / 2, left), right - width)
        y = min(max(y + (down / edge - 1) * _HEIGHT / 2, top), low - _HEIGHT)
        return x, y, x + width, y + _HEIGHT


def draw_pointer(pen: Pen, figure: Figure, box: Box) -> None:
    """A wedge from the label to its ship."""
    base = _nearest(box, figure.centre)
    tip = towards(figure.centre, base, 0.45 * figure.size)
    across, down = towards((0, 0), (tip[1] - base[1], base[0] - tip[0]), 4.5)
    root = towards(base, tip, -4)
    wedge = [tip, (root[0] + across, root[1] + down), (root[0] - across, root[1] - down)]
    pen.outline(wedge, symbols.SHADOW, 3)
    pen.polygon(wedge, palette.FAINT)


def draw_label(pen: Pen, figure: Figure, box: Box) -> None:
    ship, (left, top, right, low) = figure.ship, box
    colour = palette.SIDE_COLOURS[ship.side] if ship.on_map else palette.INK
    has_bar = ship.status == "fighting"
    x, y = left + _PADDING, top + (13 if has_bar else _HEIGHT / 2)
    pen.plate(box, symbols.SHADOW + "e0", "#66728c")
    if ship.flagship:
        symbols.star(pen, (x + 8, y + 1), 10)
    pen.text((x + _STAR * ship.flagship, y), figure.words, colour, _TYPE)
    if figure.towing:
        symbols.derelict(pen, (right - _TOW + 8, y), 9)
        pen.text((right - 18, y), str(figure.towing), symbols.OBJECTIVE, _TYPE)
    if has_bar:
        pen.bar((x, low - 8, right - _PADDING, low - 4), ship.hull / ship.full_hull, palette.INK)


def _width(figure: Figure) -> float:
    badges = _STAR * figure.ship.flagship + _TOW * bool(figure.towing)
    return text_width(figure.words, _TYPE) + badges + 2 * _PADDING


def _doubt(box: Box, figure: Figure, others: Sequence[Figure]) -> float:
    """The cost of lying as near to another ship, or of pointing across one."""
    base = _nearest(box, figure.centre)
    own = math.dist(base, figure.centre)
    midway = towards(figure.centre, base, (own + figure.size) / 2)
    doubt = 0.0
    for other in others:
        gap = math.dist(_nearest(box, other.centre), other.centre) - other.size
        doubt += 25 * max(0, min(own - figure.size, 12) + 10 - gap)
        doubt += 1500 * (math.dist(midway, other.centre) < other.size)
    return doubt


def _nearest(box: Box, to: Point) -> Point:
    return min(max(to[0], box[0] + 3), box[2] - 3), min(max(to[1], box[1] + 3), box[3] - 3)


def _overlap(one: Box, other: Box) -> float:
    if one[0] >= other[2] or other[0] >= one[2] or one[1] >= other[3] or other[1] >= one[3]:
        return 0
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across * (min(one[3], other[3]) - max(one[1], other[1]))
