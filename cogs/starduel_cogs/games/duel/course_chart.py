"""The chart of a duel's course."""

from dataclasses import dataclass

from starduel_cogs.games.duel.course import Course
from starduel_cogs.kit.canvas import Canvas, size_to_fit, text_width
from starduel_cogs.kit.chart import draw_side, number_turns
from starduel_cogs.kit.geometry import Point, star
from starduel_cogs.kit.lettering import plain
from starduel_cogs.kit.palette import (
    BACKGROUND,
    FAINT,
    GRID,
    INK,
    SIDE_COLOURS,
    SIDE_LETTERS,
    Colour,
)
from starduel_rules.core.language import number, tr
from starduel_rules.core.phrases import percentage
from starduel_rules.core.pieces import SIDES, Choice
from starduel_rules.duel.gambits import order_name

_LEFT, _RIGHT, _MARGIN = 100, 684, 24
_TITLE, _PLOT, _AXIS, _LANE, _KEY = 62, 200, 52, 26, 42
_TEXT, _LABEL = 24, 26
_LEVELS = (0.0, 0.5, 1.0)
_GAMBIT_SHAPES: dict[str, list[Point]] = {
    "overload": [-11j, 11 + 9j, -11 + 9j],
    "evade": [-11 - 10j, -1 - 10j, 11, -1 + 10j, -11 + 10j, 0],
}
_GAMBIT_KEY_PLACES: dict[Choice, float] = {"evade": 690, "overload": 530}
"""From the right. Longer names push them to the left."""


def chart_height(course: Course) -> int:
    return _TITLE + _PLOT + _AXIS + _LANE * len(_sides_with_gambits(course)) + _KEY


@dataclass(frozen=True)
class Chart:
    canvas: Canvas
    course: Course
    top: int

    def draw(self) -> None:
        title = complex(_MARGIN, self.top + 22)
        words = tr("Strength left, turn by turn")
        size = size_to_fit(words, _LABEL, self.canvas.width - 2 * _MARGIN)
        self.canvas.text(title, words, INK, size, "lm")
        self._grid()
        self._gambits()
        for side, shares in enumerate(self.course.shares):
            draw_side(self.canvas, side, [self._at(*each) for each in enumerate(shares)])
        self._labels()
        if hit := self.course.hardest:
            self._burst(self._at(hit.turn, self.course.shares[hit.struck][hit.turn]))
        self._key()

    def _at(self, turn: int, share: float) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * turn / max(1, self.course.turns)
        return complex(x, self.top + _TITLE + _PLOT * (1 - share))

    def _grid(self) -> None:
        for share in _LEVELS:
            at, label = self._at(0, share), percentage(share) if share else "0"
            self.canvas.line([at, complex(_RIGHT, at.imag)], GRID, 1.5)
            self.canvas.text(at - 20, label, FAINT, _TEXT, "rm")
        number_turns(self.canvas, [self._at(turn, 0) for turn in range(self.course.turns + 1)])

    def _labels(self) -> None:
        ends = [shares[-1] for shares in self.course.shares]
        heights = [self._at(0, share).imag for share in ends]
        upper = 0 if ends[0] >= ends[1] else 1
        overlap = max(0, _LABEL + 2 - abs(heights[0] - heights[1]))
        for side in SIDES:
            y = heights[side] + (-overlap if side == upper else overlap) / 2
            words = f"{SIDE_LETTERS[side]} {whole_percent(ends[side])}"
            size = size_to_fit(words, _TEXT, self.canvas.width - _RIGHT - 22)
            self.canvas.text(complex(_RIGHT + 20, y), words, SIDE_COLOURS[side], size, "lm")

    def _gambits(self) -> None:
        """Each side has a lane beneath the axis, where they hide no line."""
        for (side, gambit), turns in self.course.gambits.items():
            lane = _sides_with_gambits(self.course).index(side)
            y = self.top + _TITLE + _PLOT + _AXIS + _LANE * (lane + 0.5)
            self.canvas.line([complex(_LEFT, y), complex(_RIGHT, y)], GRID, 1)
            self.canvas.text(
                complex(_LEFT - 20, y), SIDE_LETTERS[side], SIDE_COLOURS[side], _TEXT, "rm"
            )
            for turn in turns:
                self._gambit(complex(self._at(turn, 0).real, y), gambit, SIDE_COLOURS[side])

    def _gambit(self, at: Point, gambit: str, colour: Colour) -> None:
        shape = [at + corner for corner in _GAMBIT_SHAPES[gambit]]
        self.canvas.polygon(shape, colour)
        self.canvas.outline(shape, BACKGROUND, 1)

    def _burst(self, at: Point) -> None:
        self.canvas.polygon(star(at, 21, 11, 8), BACKGROUND)
        self.canvas.polygon(star(at, 17, 7.5, 8), INK)

    def _key(self) -> None:
        y = self.top + chart_height(self.course) - _KEY / 2 - 2
        right = self._gambit_key(y)
        if hit := self.course.hardest:
            self._burst(complex(_MARGIN + 14, y))
            left, colour = _MARGIN + 38, INK
            words = tr("Hardest hit: {damage} by {ship}", damage=number(hit.damage), ship=hit.firer)
        else:
            left, colour, words = _MARGIN, FAINT, tr("No damage was dealt")
        size = size_to_fit(words, _TEXT, right - left)
        self.canvas.text(complex(left, y), words, colour, size, "lm")

    def _gambit_key(self, y: float) -> float:
        """Returns where the room to its left ends."""
        declared = {gambit for _, gambit in self.course.gambits}
        right = self.canvas.width - 10.0
        for gambit, place in _GAMBIT_KEY_PLACES.items():
            if gambit in declared:
                name = order_name(gambit)
                x = min(place, right - 18 - text_width(name, _TEXT, plain))
                self._gambit(complex(x, y), gambit, INK)
                self.canvas.text(complex(x + 18, y), name, INK, _TEXT, "lm")
                right = x - 28
        return right


def whole_percent(share: float) -> str:
    """Never shows a survivor at 0%, or a damaged side at 100%."""
    return percentage(min(0.99, max(0.01, share)) if 0 < share < 1 else share)


def _sides_with_gambits(course: Course) -> list[int]:
    return sorted({side for side, _ in course.gambits})
