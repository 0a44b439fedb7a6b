"""Ships' labels: what is on one, and finding it a place where it is plain whose it is."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.games.fleet import symbols
from starduel_cogs.games.fleet.geometry import Box, ahead, box_around
from starduel_cogs.kit import palette
from starduel_cogs.kit.canvas import Canvas, text_width
from starduel_cogs.kit.geometry import DOWN, UP, Point, towards, unit
from starduel_cogs.kit.palette import veiled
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

    def copy(self) -> "Labeller":
        twin = Labeller(self._field)
        twin._taken = list(self._taken)
        return twin

    def keep_clear(self, box: Box, weight: float = 1) -> None:
        self._taken.append((box, weight))

    def place(self, figures: Sequence[Figure]) -> list[Box]:
        for figure in figures:
            self.keep_clear(box_around(figure.centre, 0.9 * figure.size), 4)
        boxes = []
        for figure in figures:
            boxes.append(self._best_box(figure, figures))
            self.keep_clear(boxes[-1], 5)
        return boxes

    def _best_box(self, figure: Figure, figures: Sequence[Figure]) -> Box:
        reach = box_around(figure.centre, figure.size + _GAPS[-1] + _width(figure))
        taken = [(box, weight) for box, weight in self._taken if _overlap(box, reach)]
        others = [
            each
            for each in figures
            if each is not figure and _overlap(box_around(each.centre, each.size), reach)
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
        step = ahead(0, bearing, 1)
        across, down = step.real, step.imag
        at = ahead(figure.centre, bearing, 0.9 * figure.size + gap)
        edge = max(abs(across), abs(down))
        x = min(max(at.real + (across / edge - 1) * width / 2, left), right - width)
        y = min(max(at.imag + (down / edge - 1) * _HEIGHT / 2, top), low - _HEIGHT)
        return Box(x, y, x + width, y + _HEIGHT)


def draw_pointer(canvas: Canvas, figure: Figure, box: Box) -> None:
    """A wedge from the label to its ship."""
    base = _nearest(box, figure.centre)
    tip = towards(figure.centre, base, 0.45 * figure.size)
    across = 4.5 * UP * unit(tip - base)
    root = towards(base, tip, -4)
    wedge = [tip, root + across, root - across]
    canvas.outline(wedge, symbols.SHADOW, 3)
    canvas.polygon(wedge, palette.FAINT)


def draw_label(canvas: Canvas, figure: Figure, box: Box) -> None:
    ship = figure.ship
    colour = palette.SIDE_COLOURS[ship.side] if ship.on_map else palette.INK
    has_bar = ship.status == "fighting"
    left = box.corner + (13 if has_bar else _HEIGHT / 2) * DOWN
    start, right = left + _PADDING, left + box.size.real
    symbols.plate(canvas, box, veiled(symbols.SHADOW, 0.88), "#66728c")
    if ship.flagship:
        symbols.star(canvas, start + 8 + 1j, 10)
    canvas.text(start + _STAR * ship.flagship, figure.words, colour, _TYPE, "lm")
    if figure.towing:
        symbols.derelict(canvas, right - _TOW + 8, 9)
        canvas.text(right - 18, str(figure.towing), symbols.OBJECTIVE, _TYPE, "lm")
    if has_bar:
        corner, size = complex(start.real, box.bottom - 8), box.size.real - 2 * _PADDING + 4j
        symbols.gauge(canvas, corner, size, ship.hull / ship.full_hull, palette.INK)


def _width(figure: Figure) -> float:
    badges = _STAR * figure.ship.flagship + _TOW * bool(figure.towing)
    return text_width(figure.words, _TYPE, symbols.LETTERING) + badges + 2 * _PADDING


def _doubt(box: Box, figure: Figure, others: Sequence[Figure]) -> float:
    """The cost of lying as near to another ship, or of pointing across one."""
    base = _nearest(box, figure.centre)
    own = abs(base - figure.centre)
    midway = towards(figure.centre, base, (own + figure.size) / 2)
    doubt = 0.0
    for other in others:
        gap = abs(_nearest(box, other.centre) - other.centre) - other.size
        doubt += 25 * max(0, min(own - figure.size, 12) + 10 - gap)
        doubt += 1500 * (abs(midway - other.centre) < other.size)
    return doubt


def _nearest(box: Box, to: Point) -> Point:
    x = min(max(to.real, box.left + 3), box.right - 3)
    return complex(x, min(max(to.imag, box.top + 3), box.bottom - 3))


def _overlap(one: Box, other: Box) -> float:
    if one.left >= other.right or other.left >= one.right:
        return 0
    if one.top >= other.bottom or other.top >= one.bottom:
        return 0
    across = min(one.right, other.right) - max(one.left, other.left)
    return across * (min(one.bottom, other.bottom) - max(one.top, other.top))
