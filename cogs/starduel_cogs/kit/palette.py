"""Colours and type. Blue and orange stay apart for colour-blind eyes; shapes back them up."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from PIL import Image, ImageColor, ImageFont

from starduel_cogs.kit.names import name_font
from starduel_rules.core.pauses import IN_HASTE, allow_pause

Colour = str
"""Written "#rrggbb", or "#rrggbbaa" if it is veiled, so that what is under it shows through."""

BACKGROUND, GRID, FAINT, INK = "#11151f", "#293142", "#98a2b8", "#f2f4f8"
SIDE_COLOURS = ("#56b4e9", "#f0a030")
SIDE_LETTERS = "AB"


@lru_cache(maxsize=1024)
def channels(colour: Colour) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)


@lru_cache(maxsize=1024)
def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """With this share of the other. Neither may be veiled."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return from_channels(round(a + (b - a) * share) for a, b in pairs)


def veiled(colour: Colour, opacity: float) -> Colour:
    return f"{colour}{round(255 * opacity):02x}"


def is_veiled(colour: Colour) -> bool:
    return len(colour) == len("#rrggbbaa")


def from_channels(levels: Iterable[int]) -> Colour:
    return "#" + bytes(levels).hex()


class _SmallFont(ImageFont.FreeTypeFont):
    """Pillow's own. It has no accents, so it hands any text that is not ASCII to `name_font`."""

    def getlength(self, text: Any, *given: Any, **named: Any) -> Any:
        return self._for(text).getlength(text, *given, **named)

    def getbbox(self, text: Any, *given: Any, **named: Any) -> Any:
        return self._for(text).getbbox(text, *given, **named)

    def getmask2(self, text: Any, *given: Any, **named: Any) -> Any:
        return self._for(text).getmask2(text, *given, **named)

    def _for(self, text: Any) -> Any:
        return super() if text.isascii() else name_font(round(self.size))


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """For our own words, in any language. What a player typed takes `name_font`."""
    small = ImageFont.load_default(size)
    assert isinstance(small, ImageFont.FreeTypeFont)
    return _SmallFont(io.BytesIO(small.font_bytes), size, layout_engine=small.layout_engine)


def font_to_fit(words: str, size: int, width: float) -> ImageFont.FreeTypeFont:
    """At that size, or as much as half of it smaller if the words need that."""
    sizes = range(size, size // 2 - 1, -4)
    return font(next((each for each in sizes if font(each).getlength(words) <= width), sizes[-1]))


def png(image: Image.Image) -> bytes:
    allow_pause()
    if IN_HASTE.get():
        # A glow then shows its steps, but the file takes a third of the time and of the room.
        image = image.quantize(256, Image.Quantize.FASTOCTREE)
    out = io.BytesIO()
    # A higher level takes a third longer, to save less than a tenth.
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()
