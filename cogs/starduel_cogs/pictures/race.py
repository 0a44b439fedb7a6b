"""A campaign's final table as bars, a block for each round's points."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from starduel_cogs.pictures import palette
from starduel_cogs.pictures.palette import font

_WIDTH, _ROW, _TOP, _LEFT, _RIGHT = 800, 52, 70, 84, 720


def race(rows: Sequence[tuple[int, Sequence[int]]]) -> bytes:
    """Each row is a place, and its points by round."""
    image = Image.new("RGB", (_WIDTH, _TOP + _ROW * len(rows) + 14), palette.BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.text((20, 16), "Points, round by round", palette.INK, font(30))
    scale = (_RIGHT - _LEFT) / max(1, *(sum(points) for _, points in rows))
    for index, (place, by_round) in enumerate(rows):
        middle, left = _TOP + _ROW * (index + 0.5), float(_LEFT)
        draw.text((_LEFT - 16, middle), f"#{place}", palette.FAINT, font(28), "rm")
        for points in filter(None, by_round):
            box = (left, middle - 19, left + max(1, points * scale - 3), middle + 19)
            draw.rounded_rectangle(box, 5, palette.SIDE_COLOURS[place == 1])
            if points * scale > 26:
                centre = (box[0] + box[2]) / 2, middle
                draw.text(centre, str(points), palette.BACKGROUND, font(24), "mm")
            left += points * scale
        draw.text((left + 12, middle), str(sum(by_round)), palette.INK, font(28), "lm")
    return palette.png(image)
