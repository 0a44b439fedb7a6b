import io
import random
from functools import partial

import pytest
from PIL import Image, ImageSequence

from starduel_cogs.kit.animation import Frame, gif

COLOURS = ["#000000", "#ffffff", "#ff0000", "#00ff00", "#0000ff"]


def blocks(seed):
    dice, picture = random.Random(seed), Image.new("RGB", (40, 40))
    for x in range(0, 40, 4):
        for y in range(0, 40, 4):
            picture.paste(dice.choice(COLOURS), (x, y, x + 4, y + 4))
    return picture


@pytest.mark.parametrize("seeds", [[1], [1, 1], [1, 2, 1, 3, 3, 4]])
def test_each_frame_comes_back_as_it_was_drawn_and_for_as_long(seeds):
    frames = [Frame(partial(blocks, seed), 100 + 10 * n) for n, seed in enumerate(seeds)]
    film = Image.open(io.BytesIO(gif(frames, typical=frames[:1])))
    assert film.info["loop"] == 0
    shown = [
        (each.convert("RGBA").tobytes(), each.info["duration"])
        for each in ImageSequence.Iterator(film)
    ]
    assert shown == [(each.draw().convert("RGBA").tobytes(), each.milliseconds) for each in frames]


def test_a_frame_that_changes_nothing_takes_little_room():
    noise = Image.frombytes("RGB", (100, 100), random.Random(0).randbytes(30_000))
    frame = Frame(noise.copy, 100)
    assert len(gif([frame] * 10, [frame])) < 1.3 * len(gif([frame], [frame]))
