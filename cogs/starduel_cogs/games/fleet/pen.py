"""Plain shapes and type, on an image that is drawn large and reduced to smooth its edges."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from starduel_cogs.kit.palette import font

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Pen:
    """It takes sizes in the reduced picture's pixels."""

    def __init__(self, image: Image.Image, zoom: float) -> None:
        self.image, self._zoom = image, zoom
        self._draw = ImageDraw.Draw(image, "RGBA")

    def box(self, box: Box, colour: str) -> None:
        self._draw.rectangle([edge * self._zoom for edge in box], colour)

    def plate(self, box: Box, colour: str, rim: str) -> None:
        edges = [edge * self._zoom for edge in box]
        self._draw.rounded_rectangle(edges, 6 * self._zoom, colour, rim, round(1.5 * self._zoom))

    def bar(self, box: Box, share: float, colour: str) -> None:
        self.box(box, "#414b63")
        if share > 0:
            self.box((box[0], box[1], box[0] + (box[2] - box[0]) * share, box[3]), colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(self._zoomed(points), colour, round(width * self._zoom))

    def dots(self, start: Point, end: Point, colour: str, radius: float) -> None:
        length = math.dist(start, end)
        count = max(1, round(length / (4 * radius)))
        for dot in range(count + 1):
            self.disc(towards(start, end, length * dot / count), radius, colour)

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        self._draw.polygon(self._zoomed(points), colour)

    def outline(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.line([*points, points[0]], colour, width)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(self._zoomed([centre])[0], radius * self._zoom, colour)

    def ring(self, centre: Point, radius: float, colour: str, width: float) -> None:
        where = self._zoomed([centre])[0]
        self._draw.circle(where, radius * self._zoom, None, colour, round(width * self._zoom))

    def text(self, at: Point, words: str, colour: str, size: int, *, centred: bool = False) -> None:
        """`at` is half way up the type, and at its left unless it is centred."""
        stencil, (x, y) = _stencil(words, round(size * self._zoom)), self._zoomed([at])[0]
        left = x - stencil.width / 2 if centred else x
        self.image.paste(colour, (round(left), round(y - stencil.height / 2)), stencil)

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]


@lru_cache(maxsize=512)
def text_width(words: str, size: int) -> float:
    return _stencil(words, 2 * size).width / 2


def placed(shape: Iterable[Point], centre: Point, facing: float, size: float) -> list[Point]:
    cos, sin = math.cos(facing * math.pi / 3) * size, -math.sin(facing * math.pi / 3) * size
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in shape]


def ahead(centre: Point, facing: float, distance: float) -> Point:
    return placed([(1, 0)], centre, facing, distance)[0]


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def around(centre: Point, reach: float) -> Box:
    return centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach


@lru_cache(maxsize=1024)
def _stencil(words: str, size: int) -> Image.Image:
    """Put together from single letters, because setting type is slow and a map has hundreds."""
    glyphs = [_glyph(letter, size) for letter in words]
    stencil = Image.new("L", (sum(glyph.width for glyph in glyphs), glyphs[0].height))
    left = 0
    for glyph in glyphs:
        stencil.paste(glyph, (left, 0))
        left += glyph.width
    return stencil


@lru_cache(maxsize=1024)
def _glyph(letter: str, size: int) -> Image.Image:
    glyph = Image.new("L", (math.ceil(font(size).getlength(letter)) + 1, round(1.3 * size)))
    middle = glyph.width / 2, glyph.height / 2
    ImageDraw.Draw(glyph).text(middle, letter, 255, font(size), "mm", stroke_width=size / 80)
    return glyph
