"""Colours and type. Blue and orange stay apart for colour-blind eyes; shapes back them up."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache

from PIL import Image, ImageColor, ImageFont

from starduel_rules.core.pauses import allow_pause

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


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """For our own words. It lacks most letters, so what a player typed takes `name_font`."""
    return ImageFont.load_default(size)


def png(image: Image.Image) -> bytes:
    allow_pause()
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=3)
    return out.getvalue()
