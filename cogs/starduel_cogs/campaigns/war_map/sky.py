"""What is painted rather than drawn: the stars, the factions' territories and the globes."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageDraw

from starduel_cogs.campaigns.war_map.heraldry import COLOURS, SPACE
from starduel_cogs.campaigns.war_map.layout import CENTRE, SIDE, Layout
from starduel_cogs.kit.palette import Colour, channels, mixed

_COARSENESS = 4
"""Smooth fields lose nothing by being worked out on a smaller grid, which is much faster."""
_STARS = 420
_NEBULA = "#1d2448"
_REACH, _SOFTNESS = 74, 24
"""In pixels: how far a lone world's territory extends, and how readily two flow together."""
_EDGE_REACH = 52
_LEVELS_A_PIXEL = 4
_BORDER = ((0, 3, 4.5, 7, 9, 26, 60), (0, 0, 190, 190, 78, 40, 26))
"""Depths inside a territory, and the opacity at each: a gap, a bright edge and a fading glow."""
_GLOBE_SIDE = 160


def backdrop(layout: Layout, holders: Sequence[int | None], height: int) -> Image.Image:
    """Each spot belongs to whoever's worlds pull hardest on it, if they outdo the void."""
    pulls = _pulls(layout)
    claimants = list(dict.fromkeys(holders))
    claims = [pulls[[holder == each for holder in holders]].sum(axis=0) for each in claimants]
    # The void pushes back harder at the picture's edge, so that no border is cut off by it.
    offset = _grid() - CENTRE
    inset = SIDE / 2 - np.maximum(abs(offset.real), abs(offset.imag))
    void = np.exp(-_REACH / _SOFTNESS) + np.exp(-(_EDGE_REACH + 3 * inset) / _softness(layout))
    strengths = np.log([*claims, void]) * _softness(layout)
    winners = strengths.argmax(axis=0)
    second, first = np.sort(strengths, axis=0)[-2:]
    is_held = np.array([each is not None for each in claimants] + [False])[winners]
    depth = np.clip((first - second) * is_held * _LEVELS_A_PIXEL, 0, 255).astype(np.uint8)

    inks = [SPACE if each is None else COLOURS[each] for each in claimants] + [SPACE]
    colours = np.array([channels(ink) for ink in inks], np.uint8)[winners]
    opacities = np.interp(np.arange(256) / _LEVELS_A_PIXEL, *_BORDER).astype(int).tolist()
    mask = Image.fromarray(depth).resize((SIDE, SIDE), Image.Resampling.BICUBIC).point(opacities)
    image = Image.new("RGB", (SIDE, height), SPACE)
    image.paste(_stars())
    image.paste(Image.fromarray(colours).resize(mask.size, Image.Resampling.NEAREST), mask=mask)
    return image


@cache
def globe(colour: Colour) -> Image.Image:
    """A banded sphere, lit from the upper left."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, _GLOBE_SIDE)] * 2)
    z = np.sqrt(np.clip(1 - x**2 - y**2, 0, 1))
    light = np.clip(0.62 * z - 0.5 * x - 0.6 * y, 0, 1)
    bands = 1 + 0.08 * np.sin(11 * (y + 0.3 * x - 0.25 * z))
    shade = (0.16 + 0.66 * light) * bands + 0.5 * (1 - z) ** 3
    pixels = np.clip(np.multiply.outer(shade, channels(colour)), 0, 255)
    return Image.fromarray(np.dstack([pixels, 255 * (z > 0)]).astype(np.uint8))


@cache
def glow(colour: Colour) -> Image.Image:
    image = Image.new("RGB", (256, 256), colour)
    # Pillow's gradient reaches white in its corners, and about 180 at its sides.
    fading = [round(255 * max(0, 1 - level / 180) ** 1.6) for level in range(256)]
    image.putalpha(Image.radial_gradient("L").point(fading))
    return image.reduce(4)


def _softness(layout: Layout) -> float:
    return float(_SOFTNESS * layout.zoom**1.3)


@lru_cache(maxsize=2)
def _pulls(layout: Layout) -> np.ndarray:
    return np.array([np.exp(-abs(_grid() - site.at) / _softness(layout)) for site in layout.sites])


@cache
def _grid() -> np.ndarray:
    steps = (np.arange(SIDE // _COARSENESS) + 0.5) * _COARSENESS
    return np.add.outer(1j * steps, steps).astype(np.complex64)


@cache
def _stars() -> Image.Image:
    offset = _grid() - CENTRE
    reach = abs(offset) / (SIDE / 2)
    arms = 0.7 + 0.3 * np.sin(2 * np.angle(offset) + 7 * reach) * np.minimum(1, 3 * reach)
    haze = Image.fromarray((255 * arms * np.clip(1 - reach**3 / 1.6, 0, 1)).astype(np.uint8))
    image = Image.new("RGB", (SIDE, SIDE), SPACE)
    image.paste(_NEBULA, mask=haze.resize(image.size, Image.Resampling.BILINEAR))
    draw = ImageDraw.Draw(image)
    for x, y, brightness in np.random.default_rng(0).random((_STARS, 3)):
        colour = mixed(_NEBULA, "#c9d6ff", 0.15 + 0.6 * brightness**3)
        draw.circle((round(x * SIDE), round(y * SIDE)), 1 if brightness > 0.9 else 0.5, colour)
    return image
