"""Colours and type. Blue and orange stay apart for colour-blind eyes; shapes back them up.

Pillow's font lacks most letters, so a picture never relies on a name that a player typed.
"""

import io
from functools import cache

from PIL import Image, ImageFont

BACKGROUND, GRID, FAINT, INK = "#11151f", "#293142", "#98a2b8", "#f2f4f8"
SIDE_COLOURS = ("#56b4e9", "#f0a030")
SIDE_LETTERS = "AB"


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=3)
    return out.getvalue()
