"""A line chart by turn, legible when shown 400 pixels wide."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from starduel_cogs.kit import palette
from starduel_cogs.kit.billing import BILLING_HEIGHT, Billing, draw_billings
from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.palette import font, font_to_fit
from starduel_rules.core.language import tr_as
from starduel_rules.core.numbers import divided_up

# Drawn at twice the size and then reduced, because Pillow does not smooth its lines.
_WIDTH, _HEIGHT = 1600, 840
_LEFT, _RIGHT, _TOP, _BOTTOM = 190, 1480, 130, 730
_WIDEST_TURN = 180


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
    image = Image.new("RGB", (_WIDTH, _HEIGHT), palette.BACKGROUND)
    draw = ImageDraw.Draw(image)
    turns = max(1, len(lines[0].shares) - 1)

    def at(turn: float, share: float) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM - (_BOTTOM - _TOP) * share

    draw.text((40, 24), title, palette.INK, font_to_fit(title, 58, _WIDTH - 80))
    for level, label in enumerate(scale):
        x, y = at(0, level / (len(scale) - 1))
        draw.line([(x, y), (_RIGHT, y)], palette.GRID, 3)
        draw.text((x - 28, y), label, palette.FAINT, font_to_fit(label, 48, _LEFT - 32), "rm")
    for turn in range(0, turns + 1, next(n for n in (1, 2, 5, 10, 25, 50) if turns / n <= 10)):
        # Translators: the turns of a battle, along the foot of a chart. Keep it short.
        label = str(turn) if turn else tr_as("axis", "Turn")
        face = font_to_fit(label, 48, _WIDEST_TURN)
        draw.text((at(turn, 0)[0], _BOTTOM + 34), label, palette.FAINT, face, "mt")

    labelled_at: list[float] = []
    for line in lines:
        colour = palette.SIDE_COLOURS[line.side]
        points = [at(turn, share) for turn, share in enumerate(line.shares)]
        draw.line(points, colour, 9, joint="curve")
        for x, y in points[:: divided_up(turns, 30)]:
            marker = draw.rectangle if line.side else draw.ellipse
            marker((x - 14, y - 14, x + 14, y + 14), colour)
        y = points[-1][1]
        y = next((other - 64 for other in labelled_at if abs(other - y) < 64), y)
        labelled_at.append(y)
        draw.text((_RIGHT + 36, y), palette.SIDE_LETTERS[line.side], colour, font(68), "lm")
    if ringed is not None:
        draw.circle(at(ringed, lines[0].shares[ringed]), 38, outline=palette.INK, width=6)
    return palette.png(_billed(sides, image.reduce(2)))


def _billed(sides: Sequence[Billing], plot: Image.Image) -> Image.Image:
    band = Canvas(plot.width, BILLING_HEIGHT)
    draw_billings(band, sides)
    image = Image.new("RGB", (plot.width, band.height + plot.height))
    image.paste(band.finished())
    image.paste(plot, (0, band.height))
    return image
