"""The star map, as files to attach."""

import io
from collections.abc import Sequence

from PIL import Image

from starduel_cogs.campaigns.war_map.scene import Scene
from starduel_cogs.kit.palette import png
from starduel_rules.war.state import Chapter, Moves, War

_GIF_WIDTH = 560
_ROUND_MS, _ENDING_MS = 1400, 4000
_PALETTE_SAMPLES = 4


def war_map(
    war: War,
    seal: str,
    *,
    chapter: Chapter | None = None,
    plan: Moves | None = None,
    scores: Sequence[int] | None = None,
) -> bytes:
    """A PNG. With a chapter, `war` is its `after` if it has one, and otherwise its `before`.

    A plan's pieces are all that tell whose it is, so it should include those that stay put.
    """
    return png(Scene(war, chapter, plan).drawn(seal, war.scores if scores is None else scores))


def history(chapters: Sequence[Chapter], seal: str) -> bytes:
    """A GIF of the ending, the opening and each of one or more chapters.

    The ending comes first, because a phone may show no more than the first frame.
    """
    frames = [_frame(chapters[0].before, None, seal)]
    frames += [_frame(each.after or each.before, each, seal) for each in chapters]
    if chapters[-1].after:
        frames.insert(0, _frame(chapters[-1].after, None, seal))
    # With one palette and no dithering, what stays the same between frames is stored only once.
    palette = _palette(frames)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    out, durations = io.BytesIO(), [_ENDING_MS] + [_ROUND_MS] * len(rest)
    first.save(out, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return out.getvalue()


def _frame(war: War, chapter: Chapter | None, seal: str) -> Image.Image:
    image = Scene(war, chapter, None).drawn(seal, war.scores)
    size = _GIF_WIDTH, image.height * _GIF_WIDTH // image.width
    return image.resize(size, Image.Resampling.HAMMING)


def _palette(frames: Sequence[Image.Image]) -> Image.Image:
    samples = frames[:: max(1, len(frames) // _PALETTE_SAMPLES)]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for n, frame in enumerate(samples):
        strip.paste(frame, (0, n * height))
    # One index is left free for the pixels that a frame does not change.
    return strip.quantize(255, Image.Quantize.FASTOCTREE)
