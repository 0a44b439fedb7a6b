"""The band at the top of a battle's pictures, which says who A and B are."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.palette import BACKGROUND, INK, SIDE_COLOURS, SIDE_LETTERS, Colour
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.public import Battle

BILLING_HEIGHT = 80
NAMES_INSET = 70
"""From the picture's edge."""

_TITLE, _CAPTAIN, _GAP = 28, 24, 14
_CAPTAINS_INK = "#c3cbdc"


class Billing(NamedTuple):
    """One side, in the words that its players typed."""

    design: str
    """Empty for a squadron, whose ships are named where they stand."""
    captains: Sequence[str] = ()


def billings(battle: Battle) -> list[Billing]:
    """By side."""
    sides = [[seat for seat in battle.seats if seat.side == side] for side in SIDES]
    return [
        Billing(
            seats[0].design.name if len(seats) == 1 else "",
            list(dict.fromkeys(battle.captain_names[seat.number] for seat in seats)),
        )
        for seats in sides
    ]


def draw_billings(canvas: Canvas, sides: Sequence[Billing]) -> None:
    designs = [each.design for each in sides if each.design]
    everybody = [captain for each in sides for captain in each.captains]
    for side, (design, captains) in zip(SIDES, sides, strict=False):
        _badge(canvas, side)
        if design:
            rows = [([design], INK, _TITLE, designs)]
            rows += [([each], _CAPTAINS_INK, _CAPTAIN, everybody) for each in captains]
        else:
            half, size = divided_up(len(captains), 2), _CAPTAIN if captains[2:] else _TITLE
            halves = filter(None, (captains[:half], captains[half:]))
            rows = [(list(each), INK, size, everybody) for each in halves]
        for number, row in enumerate(rows):
            _row(canvas, side, BILLING_HEIGHT / 2 + 32 * (number - (len(rows) - 1) / 2), *row)


def inset(canvas: Canvas, side: Side, distance: float) -> Point:
    """At the top of the picture, so far in from that side's edge."""
    return complex(canvas.width - distance if side else distance)


def _badge(canvas: Canvas, side: Side) -> None:
    """A's is round and B's square, like their marks on a chart."""
    at = inset(canvas, side, 36) + BILLING_HEIGHT / 2 * DOWN
    if side == 0:
        canvas.disc(at, 24, SIDE_COLOURS[side])
    else:
        canvas.square(at, 44, SIDE_COLOURS[side])
    canvas.text(at, SIDE_LETTERS[side], BACKGROUND, 34)


def _row(
    canvas: Canvas,
    side: Side,
    y: float,
    names: Sequence[str],
    colour: Colour,
    size: int,
    among: Sequence[str],
) -> None:
    share = (canvas.width / 2 - NAMES_INSET) / len(names)
    for number, name in enumerate(names):
        at = inset(canvas, side, NAMES_INSET + number * share) + y * DOWN
        canvas.name(at, name, colour, size, share - _GAP, "rm" if side else "lm", among)
