"""Smooth shapes and words. A point is a complex number, x + yj, so that it adds and turns."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from starduel_cogs.kit.palette import INK, font

SPACE = "#090c16"
UP, DOWN = -1j, 1j

_FINENESS = 2
"""Pillow's shapes have jagged edges, so they are drawn this much too large and then shrunk."""


def towards(degrees: float) -> complex:
    """One pixel's step, clockwise from straight up."""
    return UP * cmath.rect(1, math.radians(degrees))


def unit(step: complex) -> complex:
    return step / abs(step)


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def width_of(words: str, size: float) -> float:
    return font(round(size * _FINENESS)).getlength(words) / _FINENESS


class Canvas:
    def __init__(self, backdrop: Image.Image) -> None:
        size = backdrop.width * _FINENESS, backdrop.height * _FINENESS
        self._image = backdrop.resize(size, Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINENESS)

    def disc(self, at: complex, radius: float, colour: str) -> None:
        self._draw.circle(_fine(at), radius * _FINENESS, colour)

    def ring(self, at: complex, radius: float, colour: str, width: float) -> None:
        self._draw.circle(_fine(at), radius * _FINENESS, None, colour, round(width * _FINENESS))

    def line(self, points: Iterable[complex], colour: str, width: float) -> None:
        """Straight or gently curved. Its joints are not rounded, since that is slow."""
        self._draw.line([_fine(p) for p in points], colour, round(width * _FINENESS))

    def shape(
        self, points: Sequence[complex], colour: str, edge: str = SPACE, edge_width: float = 0
    ) -> None:
        """The edge lies outside the shape, so that it never thins a small one."""
        if edge_width:
            self.line([*points, points[0]], edge, 2 * edge_width)
            for corner in points:
                self.disc(corner, edge_width - 1 / _FINENESS, edge)
        self._draw.polygon([_fine(p) for p in points], colour)

    def box(self, corner: complex, size: complex, colour: str, rounding: float = 0) -> None:
        corners = _fine(corner), _fine(corner + size)
        self._draw.rounded_rectangle(corners, rounding * _FINENESS, colour)

    def stamp(self, at: complex, radius: float, sprite: Image.Image) -> None:
        side = round(2 * radius * _FINENESS)
        fitted = sprite.resize((side, side), Image.Resampling.BILINEAR)
        self._image.paste(fitted, _fine(at - radius * (1 + 1j)), fitted)

    def text(
        self, at: complex, words: str, size: float, colour: str = INK, anchor: str = "mm"
    ) -> None:
        mask, offset = _lettering(words, size, anchor)
        # The font has one weight, which is too thin for a phone. Striking it twice thickens it.
        x, y = _fine(at + offset)
        for nudge in (0, round(size * _FINENESS / 32)):
            self._image.paste(colour, (x + nudge, y), mask)


@lru_cache(maxsize=256)
def _lettering(words: str, size: float, anchor: str) -> tuple[Image.Image, complex]:
    """A mask, and its corner from the anchor. Setting type is slow, and a war's names recur."""
    face = font(round(size * _FINENESS))
    left, top, right, bottom = face.getbbox(words, anchor=anchor)
    mask = Image.new("L", (round(right - left), round(bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, face, anchor)
    return mask, complex(left, top) / _FINENESS


def _fine(point: complex) -> tuple[int, int]:
    return round(point.real * _FINENESS), round(point.imag * _FINENESS)
