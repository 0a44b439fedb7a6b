"""Reading a name off a picture, by looking for its shape."""

import io

import numpy as np
from PIL import Image, ImageDraw
from scipy.signal import fftconvolve

from starduel_cogs.kit.names import name_font


def shows(data, words, size, scale=1):
    """`scale` is that at which an animation is drawn."""
    image = np.asarray(Image.open(io.BytesIO(data)).convert("L"), float)
    # Some pictures are drawn at twice the size, which spaces the letters a little differently.
    return any(_likeness(image, _shape(words, size * scale, fine)) > 0.75 for fine in (1, 2))


def _shape(words, size, fineness):
    font = name_font(round(size * fineness))
    left, top, right, bottom = font.getbbox(words)
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, font)
    return np.asarray(mask.reduce(fineness), float)


def _likeness(image, shape):
    """The best correlation anywhere, whether light on dark or dark on light."""
    shape, window = shape - shape.mean(), np.ones(shape.shape)
    sums, squares = (fftconvolve(each, window, "valid") for each in (image, image**2))
    spread = np.maximum(squares - sums**2 / shape.size, shape.size)
    match = fftconvolve(image, shape[::-1, ::-1], "valid")
    return (abs(match) / np.sqrt(spread * (shape**2).sum())).max()
