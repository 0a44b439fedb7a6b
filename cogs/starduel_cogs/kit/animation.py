"""An animated GIF, made without ever holding its frames in full colour."""

import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from starduel_rules.core.pauses import allow_pause


class Frame(NamedTuple):
    draw: Callable[[], Image.Image]
    milliseconds: int


def gif(frames: Sequence[Frame], typical: Sequence[Frame], *, optimize: bool) -> bytes:
    """The `typical` frames choose the colours. To `optimize` is slow, and pays for a busy backdrop.

    With one palette and no dithering, what stays the same between frames is stored only once.
    """
    palette = _palette([_drawn(frame) for frame in typical])
    pictures = (
        _drawn(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    out, durations = io.BytesIO(), [frame.milliseconds for frame in frames]
    next(pictures).save(
        out,
        "GIF",
        save_all=True,
        append_images=pictures,
        duration=durations,
        loop=0,
        optimize=optimize,
    )
    return out.getvalue()


def _drawn(frame: Frame) -> Image.Image:
    allow_pause()
    return frame.draw()


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * height))
    # One index is left free for the pixels that a frame does not change.
    return strip.quantize(255, Image.Quantize.FASTOCTREE)
