"""Something to draw on, and a pen that draws on it in a ship's own measure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageColor, ImageDraw

from starduel_cogs.kit import palette

Point = tuple[float, float]
Colour = tuple[int, ...]

WIDTH = 800
# Drawn at twice the size and then reduced, because Pillow does not smooth its lines.
_ZOOM = 2
_SMALLEST_DETAILED_UNIT = 70


@cache
def rgb(colour: str) -> Colour:
    return ImageColor.getrgb(colour)


SPACE, INK, FAINT, GRID = map(rgb, (palette.BACKGROUND, palette.INK, palette.FAINT, palette.GRID))
SIDE_COLOURS = [rgb(colour) for colour in palette.SIDE_COLOURS]


@cache
def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def veiled(colour: Colour, opacity: float) -> Colour:
    return (*colour, round(255 * opacity))


def around(centre: Point, across: float, down: float, turns: float) -> Point:
    """A point on an ellipse, so many whole turns from its right-hand end."""
    angle = math.tau * turns
    return centre[0] + across * math.cos(angle), centre[1] + down * math.sin(angle)


def star(centre: Point, outer: float, inner: float, rays: int) -> list[Point]:
    radii = [outer, inner] * rays
    return [around(centre, r, r, n / len(radii) - 0.25) for n, r in enumerate(radii)]


class Canvas:
    """Measures are in the finished picture's pixels."""

    def __init__(self, height: int) -> None:
        self.height = height
        self._image = Image.new("RGB", (WIDTH * _ZOOM, height * _ZOOM), SPACE)
        self._solid = ImageDraw.Draw(self._image)
        self._blended = ImageDraw.Draw(self._image, "RGBA")

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw(colour).polygon(_zoomed(points), colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._draw(colour).line(_zoomed(points), colour, max(1, round(width * _ZOOM)))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw(colour).circle((centre[0] * _ZOOM, centre[1] * _ZOOM), radius * _ZOOM, colour)

    def square(self, centre: Point, side: float, colour: Colour) -> None:
        x, y = centre
        self.line([(x - side / 2, y), (x + side / 2, y)], colour, side)

    def text(self, at: Point, words: str, colour: Colour, size: int, anchor: str = "mm") -> None:
        self._solid.text(_zoomed([at])[0], words, colour, palette.font(size * _ZOOM), anchor)

    def png(self) -> bytes:
        return palette.png(self._image.reduce(_ZOOM))

    def _draw(self, colour: Colour) -> ImageDraw.ImageDraw:
        # Blending is several times slower, even for a colour that hides what is under it.
        return self._solid if len(colour) == 3 else self._blended


def _zoomed(points: Sequence[Point]) -> list[Point]:
    return [(x * _ZOOM, y * _ZOOM) for x, y in points]


@dataclass(frozen=True)
class Pen:
    """The stern is at x = −1 and the bow at x = 1. Whatever it draws, it draws on both flanks."""

    canvas: Canvas
    centre: Point
    unit: float
    """Pixels from amidships to the bow."""
    facing: int = 1
    """1 for a bow to the right, and −1 for one to the left."""
    lit: bool = True
    """A wreck has no power, and so no colour."""

    @property
    def detailed(self) -> bool:
        """Fine work would be a blur on a small ship, and twelve ships' worth of it is slow."""
        return self.unit >= _SMALLEST_DETAILED_UNIT

    def fill(self, points: Sequence[Point], colour: Colour) -> None:
        for flank in self._flanks(points):
            self.canvas.polygon(flank, self._shown(colour))

    def plate(self, points: Sequence[Point], colour: Colour) -> None:
        """A solid part, lit from the top of the picture and edged to stand out from the next."""
        colour = self._shown(colour)
        for flank, shade in zip(self._flanks(points), (0.0, 0.24), strict=True):
            self.canvas.polygon(flank, mixed(colour, SPACE, shade))
            if self.detailed:
                self.canvas.line([*flank, flank[0]], mixed(colour, SPACE, 0.75), self.unit / 220)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        for flank in self._flanks(points):
            self.canvas.line(flank, self._shown(colour), width * self.unit)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        flanks = self._flanks([centre])
        # On the keel both are one spot, where a veil would be laid twice.
        for [spot] in flanks if centre[1] else flanks[:1]:
            self.canvas.disc(spot, radius * self.unit, self._shown(colour))

    def lamp(self, centre: Point, radius: float, colour: Colour) -> None:
        if self.lit and self.detailed:
            self.disc(centre, radius * 2.1, veiled(colour, 0.12))
            self.disc(centre, radius * 1.5, veiled(colour, 0.22))
        self.disc(centre, radius, colour)
        if self.lit and self.detailed:
            self.disc(centre, radius * 0.5, mixed(colour, INK, 0.8))

    def placed(self, points: Sequence[Point]) -> list[Point]:
        """Where they fall on the canvas, for the few things that are not symmetrical."""
        (left, top), along = self.centre, self.unit * self.facing
        return [(left + x * along, top - y * self.unit) for x, y in points]

    def _flanks(self, points: Sequence[Point]) -> tuple[list[Point], list[Point]]:
        upper, fold = self.placed(points), 2 * self.centre[1]
        return upper, [(x, fold - y) for x, y in upper]

    def _shown(self, colour: Colour) -> Colour:
        if self.lit:
            return colour
        grey = sum(colour[:3]) // 4
        return (grey, grey + 2, grey + 10, *colour[3:])
