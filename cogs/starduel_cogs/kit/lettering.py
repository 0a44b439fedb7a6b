"""Words as stencils, which are kept because setting type is slow.

Pillow's font has one weight, which is too thin for a map on a phone, so two of these thicken it.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from starduel_cogs.kit.geometry import Point
from starduel_cogs.kit.names import name_font
from starduel_cogs.kit.palette import font

Anchor = Literal["lm", "mm", "rm", "ls", "rs"]
"""As in Pillow: the left, middle or right, and then half way up or on the baseline."""


class Stencil(NamedTuple):
    mask: Image.Image
    corner: Point
    """Of the mask, from the anchor."""
    width: float


Lettering = Callable[[str, int, Anchor], Stencil]

_SHARES_OF_WIDTH = {"lm": 0, "mm": 0.5, "rm": 1}


@lru_cache(maxsize=256)
def plain(words: str, size: int, anchor: Anchor) -> Stencil:
    return _stencil(words, font(size), anchor)


@lru_cache(maxsize=64)
def for_names(words: str, size: int, anchor: Anchor) -> Stencil:
    """These are large and seldom come again, so only an animation's worth are kept."""
    return _stencil(words, name_font(size), anchor)


@lru_cache(maxsize=256)
def bold(words: str, size: int, anchor: Anchor) -> Stencil:
    """Struck twice, the second time a little to the right."""
    once, nudge = plain(words, size, anchor), round(size / 32)
    width, height = once.mask.size
    first = once.mask.crop((0, 0, width + nudge, height))
    second = once.mask.crop((-nudge, 0, width, height))
    return once._replace(mask=ImageChops.screen(first, second))


@lru_cache(maxsize=256)
def spaced(words: str, size: int, anchor: Anchor) -> Stencil:
    """Put together from single letters, which is quick where a picture has hundreds of labels.

    It has no baseline, so it is only anchored half way up.
    """
    # One accent changes the font of all the letters, so that they match.
    face = font(size) if words.isascii() else name_font(size)
    glyphs = [_glyph(letter, face, size) for letter in words]
    mask = Image.new("L", (sum(glyph.width for glyph in glyphs), _line_height(size)))
    left = 0
    for glyph in glyphs:
        mask.paste(glyph, (left, 0))
        left += glyph.width
    corner = -complex(mask.width * _SHARES_OF_WIDTH[anchor], mask.height / 2)
    return Stencil(mask, corner, mask.width)


def _stencil(words: str, face: ImageFont.FreeTypeFont, anchor: Anchor) -> Stencil:
    left, top, right, bottom = face.getbbox(words, anchor=anchor)
    mask = Image.new("L", (round(right - left), round(bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, face, anchor)
    return Stencil(mask, complex(left, top), face.getlength(words))


@lru_cache(maxsize=1024)
def _glyph(letter: str, face: ImageFont.FreeTypeFont, size: int) -> Image.Image:
    glyph = Image.new("L", (math.ceil(face.getlength(letter)) + 1, _line_height(size)))
    middle = glyph.width / 2, glyph.height / 2
    ImageDraw.Draw(glyph).text(middle, letter, 255, face, "mm", stroke_width=size / 80)
    return glyph


def _line_height(size: int) -> int:
    return round(1.3 * size)
