"""A line chart by turn, legible when shown 400 pixels wide."""

from collections.abc import Sequence
from dataclasses import dataclass

from starduel_cogs.kit.billing import BILLING_HEIGHT, Billing, draw_billings
from starduel_cogs.kit.canvas import Canvas, size_to_fit
from starduel_cogs.kit.geometry import Point
from starduel_cogs.kit.palette import (
    FAINT,
    GRID,
    INK,
    SIDE_COLOURS,
    SIDE_LETTERS,
)
from starduel_rules.core.language import tr_as
from starduel_rules.core.numbers import divided_up

_WIDTH, _HEIGHT = 800, BILLING_HEIGHT + 420
_LEFT, _RIGHT, _TOP, _BOTTOM = 95, 740, BILLING_HEIGHT + 65, BILLING_HEIGHT + 365
_TEXT, _WIDEST_TURN = 24, 90
_MOST_TICKS, _MOST_MARKERS = 10, 20


@dataclass(frozen=True)
class Line:
    side: int
    shares: Sequence[float]
    """From 0 to 1, starting before the first turn."""


def chart(
    sides: Sequence[Billing],
    title: str,
    lines: Sequence[Line],
    scale: Sequence[str],
    ringed: int | None = None,
) -> bytes:
    """`scale` labels the levels from the bottom up. `ringed` marks a turn on the first line."""
    canvas, turns = Canvas(_WIDTH, _HEIGHT), max(1, len(lines[0].shares) - 1)

    def at(turn: float, share: float) -> Point:
        return complex(_LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM - (_BOTTOM - _TOP) * share)

    draw_billings(canvas, sides)
    canvas.text(complex(20, _TOP - 36), title, INK, size_to_fit(title, 29, _WIDTH - 40), "lm")
    for level, label in enumerate(scale):
        start = at(0, level / (len(scale) - 1))
        canvas.line([start, complex(_RIGHT, start.imag)], GRID, 1.5)
        canvas.text(start - 14, label, FAINT, size_to_fit(label, _TEXT, _LEFT - 16), "rm")
    number_turns(canvas, [at(turn, 0) for turn in range(turns + 1)])

    labelled_at: list[float] = []
    for line in lines:
        points = [at(turn, share) for turn, share in enumerate(line.shares)]
        draw_side(canvas, line.side, points)
        y = points[-1].imag
        y = next((other - 32 for other in labelled_at if abs(other - y) < 32), y)
        labelled_at.append(y)
        letter, colour = SIDE_LETTERS[line.side], SIDE_COLOURS[line.side]
        canvas.text(complex(_RIGHT + 18, y), letter, colour, 34, "lm")
    if ringed is not None:
        canvas.ring(at(ringed, lines[0].shares[ringed]), 19, INK, 3)
    return canvas.png()


def number_turns(canvas: Canvas, axis: Sequence[Point]) -> None:
    """`axis` has a point for each turn, from 0."""
    stride = next(n for n in (1, 2, 5, 10, 25, 50) if (len(axis) - 1) / n <= _MOST_TICKS)
    for turn in range(0, len(axis), stride):
        canvas.line([axis[turn], axis[turn] + 8j], GRID, 1.5)
        # Translators: the turns of a battle, along the foot of a chart. Keep it short.
        label = str(turn) if turn else tr_as("axis", "Turn")
        canvas.text(axis[turn] + 30j, label, FAINT, size_to_fit(label, _TEXT, _WIDEST_TURN))


def draw_side(canvas: Canvas, side: int, points: Sequence[Point]) -> None:
    """A's marks are round and B's square, for eyes that need it."""
    # A is drawn wider, so that it still shows where B runs along it.
    canvas.line(points, SIDE_COLOURS[side], 3.5 if side else 5.5)
    # Counted back from the end, where a marker matters most.
    for at in points[:: -divided_up(len(points), _MOST_MARKERS)]:
        if side:
            canvas.square(at, 11, SIDE_COLOURS[side])
        else:
            canvas.disc(at, 8, SIDE_COLOURS[side])
