"""An animated GIF, written a frame at a time. Pillow's `save_all` would hold them all at once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from starduel_rules.core.pauses import allow_pause

_CLEAR = 255
"""The index that is left free in the palette, for the pixels that a frame does not change."""
_END_OF_FILE = b";"


class Frame(NamedTuple):
    draw: Callable[[], Image.Image]
    milliseconds: int


def gif(frames: Sequence[Frame], typical: Sequence[Frame]) -> bytes:
    """The `typical` frames choose the colours.

    With one palette and no dithering, what stays the same between frames is stored only once.
    """
    palette = _palette(typical)
    parts: list[bytes] = []
    shown = None
    for frame in frames:
        picture = _drawn(frame).quantize(palette=palette, dither=Image.Dither.NONE)
        if shown is None:
            parts += _header(picture)
            changes = picture
        else:
            changes = _changes(shown, picture)
        parts += GifImagePlugin.getdata(changes, duration=frame.milliseconds, transparency=_CLEAR)
        shown = picture
    return b"".join([*parts, _END_OF_FILE])


def _drawn(frame: Frame) -> Image.Image:
    allow_pause()
    return frame.draw()


def _palette(typical: Sequence[Frame]) -> Image.Image:
    samples = [_thinned(_drawn(frame)) for frame in typical]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * height))
    return strip.quantize(_CLEAR, Image.Quantize.FASTOCTREE)


def _thinned(picture: Image.Image) -> Image.Image:
    """A quarter of its pixels, which have much the same colours."""
    return picture.resize((picture.width // 2, picture.height // 2), Image.Resampling.NEAREST)


def _header(first: Image.Image) -> list[bytes]:
    """Its table of colours is filled up, so that the clear one is in it."""
    padded = first.copy()
    padded.putpalette(bytes(first.getpalette() or ()).ljust(3 * (_CLEAR + 1), b"\0"))
    return GifImagePlugin.getheader(padded, info={"loop": 0})[0]


def _changes(shown: Image.Image, picture: Image.Image) -> Image.Image:
    is_same = ImageChops.difference(shown, picture).point([255] + [0] * 255, "1")
    changes = picture.copy()
    changes.paste(_CLEAR, mask=is_same)
    return changes
