"""The fleet battle's map: where each hex falls in a picture, and what is drawn there.

Sizes are for a picture 800 pixels wide that is shown at half that.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw

from starduel_cogs.kit import palette
from starduel_cogs.kit.palette import SIDE_COLOURS, font
from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet import hexes
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.state import Vessel

Point = tuple[float, float]

WIDTH, HEADER = 800, 52
_ROW = math.sqrt(3) / 2
_NARROWEST, _MARGIN = 11, 1.6
_FIRE, _EMBER, _SHADOW, _NUMBERS = "#ffe9a8", "#ff7a45", "#0a0d14", "#56627e"
# Half an outline each, bow to stern, for a ship that faces right. The sides differ in shape too.
_HULLS: tuple[dict[int, list[Point]], ...] = (
    {
        1: [(1, 0), (-0.75, 0.62), (-0.4, 0)],
        2: [(1, 0), (0.1, 0.3), (-0.55, 0.72), (-0.85, 0.66), (-0.55, 0.2), (-0.7, 0)],
        3: [(1, 0), (0.45, 0.3), (-0.1, 0.36), (-0.45, 0.72), (-0.9, 0.7), (-0.72, 0.3), (-0.9, 0)],
    },
    {
        1: [(1.1, 0), (0.4, 0.34), (-0.2, 0.14), (-0.25, 0.6), (-0.9, 0.6), (-0.6, 0)],
        2: [(1.1, 0), (0.5, 0.36), (0, 0.13), (-0.3, 0.2), (-0.1, 0.62), (-1, 0.62), (-0.62, 0)],
        3: [
            (1.1, 0),
            (0.55, 0.42),
            (0.1, 0.17),
            (-0.3, 0.24),
            (0, 0.64),
            (-1, 0.64),
            (-0.66, 0.3),
            (-0.85, 0),
        ],
    },
)


class Starmap:
    """A canvas cropped to some hexes. It is drawn large and reduced, to smooth its edges."""

    def __init__(self, action: Iterable[Hex], zoom: float = 2) -> None:
        xs, ys = zip(*((x / 2, y * _ROW) for x, y in action), strict=True)
        tall = max(ys) - min(ys) + 2 * _MARGIN + 0.6
        wide = max(max(xs) - min(xs) + 2 * _MARGIN, _NARROWEST, tall * 1.1)
        tall = max(tall, wide * 0.5)
        self._zoom, self._hex = zoom, WIDTH / wide
        self._left = (max(xs) + min(xs) - wide) / 2
        self._top = (max(ys) + min(ys) - tall) / 2 + 0.2
        self._height = 2 * round((tall * self._hex + HEADER) / 2)
        size = round(WIDTH * zoom), round(self._height * zoom)
        self._backdrop = Image.new("RGB", size, _SHADOW)
        self._draw = ImageDraw.Draw(self._backdrop)
        self._draw_space()
        self.clear()

    def clear(self) -> None:
        self._image = self._backdrop.copy()
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self._taken: list[tuple[float, float, float, float]] = []

    def picture(self, title: str, strengths: Sequence[float]) -> Image.Image:
        self._box((0, 0, WIDTH, HEADER), _SHADOW)
        self._text((18, HEADER / 2), title, palette.INK, 28, "lm")
        for side, share in enumerate(strengths):
            left = 440 + 185 * side
            self._text((left, HEADER / 2), palette.SIDE_LETTERS[side], SIDE_COLOURS[side], 28, "mm")
            self._bar((left + 20, 19, left + 150, 33), share, SIDE_COLOURS[side])
        return self._image.reduce(2)

    def point(self, at: tuple[float, float]) -> Point:
        return (at[0] / 2 - self._left) * self._hex, (at[1] * _ROW - self._top) * self._hex + HEADER

    def track(self, path: Sequence[Hex], side: int) -> None:
        points = [self.point(at) for at in path]
        self._line(points, SIDE_COLOURS[side] + "40", 9)
        self._disc(points[0], 4.5, SIDE_COLOURS[side] + "90")

    def shot(self, line: tuple[Hex, Hex], side: int, damage: int, *, torpedo: bool) -> None:
        start, end = map(self.point, line)
        (x, y), colour = start, SIDE_COLOURS[side]
        if not damage:
            self._line([start, end], colour + "38", 1.5)
            return
        if torpedo:
            beads = max(1, round(math.dist(start, end) / 15))
            for bead in range(beads + 1):
                share = bead / beads
                self._disc(
                    (x + (end[0] - x) * share, y + (end[1] - y) * share), 2 + 3 * share, colour
                )
        else:
            self._line([start, end], colour + "70", 6)
            self._line([start, end], "#ffffffd0", 1.8)
        self._burst(end, 22 + 2 * min(damage, 8), _FIRE)

    def blast(self, at: Hex, radius: int) -> None:
        centre = self.point(at)
        for ring in range(radius, -1, -1):
            self._disc(centre, (ring + 0.5) * self._hex, _EMBER + "26")
        self._burst(centre, 36, _EMBER)
        self._burst(centre, 21, _FIRE)

    def berth(self, at: Hex, facing: int, chance: float, side: int) -> None:
        """A place where a ship may end up: the likelier, the larger."""
        self._polygon(self._corners(at), f"{SIDE_COLOURS[side]}{round(30 + 150 * chance**0.7):02x}")
        arrow = [(1, 0), (-0.7, 0.6), (-0.3, 0), (-0.7, -0.6)]
        self._polygon(_placed(arrow, self.point(at), facing, 7 + 10 * chance**0.5), palette.INK)

    def ships(self, placed: Sequence[tuple[Vessel, tuple[float, float], int]]) -> None:
        """Each with where to draw it, and the hull that it has just lost."""
        sharing = defaultdict(list)
        for ship, at, lost in placed:
            sharing[at].append((ship, lost))
        drawn = []
        for at, group in sharing.items():
            for index, (ship, lost) in enumerate(group):
                (x, y), angle = self.point(at), math.tau * index / len(group) + 1
                spread = 22 if len(group) > 1 else 0
                drawn.append(
                    (ship, (x + spread * math.cos(angle), y + spread * math.sin(angle)), lost)
                )
        for ship, (x, y), _ in sorted(drawn, key=lambda each: -each[0].rank):
            size = self._size(ship)
            self._hull(ship, (x, y), size)
            self._taken.append((x - size * 0.8, y - size * 0.8, x + size * 0.8, y + size * 0.8))
        for ship, centre, lost in drawn:
            self._label(ship, centre, lost)

    def _size(self, ship: Vessel) -> float:
        return (11 + 6 * ship.rank) * min(1.35, max(1, self._hex / 44))

    def _hull(self, ship: Vessel, centre: Point, size: float) -> None:
        if not ship.on_map:
            if ship.status != "escaped":
                # Its own dark ground, or the burst of the hit that ended it would swallow it.
                self._disc(centre, 17, _SHADOW)
                for turn in (0.75, 2.25):
                    self._line(_placed([(1, 0), (-1, 0)], centre, turn, 14), palette.INK, 4)
            return
        half = _HULLS[ship.first_side][ship.rank]
        outline = _placed([*half, *((x, -y) for x, y in reversed(half))], centre, ship.facing, size)
        colour = palette.INK if ship.status == "surrendered" else SIDE_COLOURS[ship.side]
        self._line([*outline, outline[0]], _SHADOW, 7)
        self._polygon(outline, colour if ship.hull else _SHADOW)
        self._line(
            [*outline, outline[0]], "#ffffffb0" if ship.hull else colour, 1.2 if ship.hull else 2.6
        )
        if ship.flagship:
            star = [
                _placed([(1 - 0.58 * (n % 2), 0)], centre, n * 0.6 + 1.5, 9)[0] for n in range(10)
            ]
            self._polygon(star, _SHADOW if ship.hull else colour)

    def _label(self, ship: Vessel, centre: Point, lost: int) -> None:
        fate = {"escaped": " away", "surrendered": " yields"}.get(ship.status, "")
        words = ship.marker + (fate or (f" -{lost}" if lost else ""))
        half, reach = 7.2 * len(words) + 5, self._size(ship) + 17
        spots = [
            (
                min(max(centre[0] + dx * (reach + half - 14), half), WIDTH - half),
                centre[1] + dy * reach,
            )
            for dx, dy in (
                (0, 1),
                (0, -1),
                (1, 0),
                (-1, 0),
                (0.8, 1),
                (-0.8, 1),
                (0.8, -1),
                (-0.8, -1),
            )
        ]
        boxes = [(x - half, y - 16, x + half, y + 20) for x, y in spots]
        box = min(boxes, key=self._crowding)
        self._taken.append(box)
        x, y = (box[0] + box[2]) / 2, box[1] + 13
        colour = SIDE_COLOURS[ship.side] if ship.on_map else palette.FAINT
        self._draw.rounded_rectangle([edge * self._zoom for edge in box], 12, _SHADOW + "b8")
        self._text((x, y), words, colour, 24, "mm")
        if ship.status == "fighting":
            self._bar((x - 20, y + 13, x + 20, y + 20), ship.hull / ship.full_hull, palette.INK)

    def _crowding(self, box: tuple[float, float, float, float]) -> float:
        covered = sum(
            max(0, min(box[2], right) - max(box[0], left))
            * max(0, min(box[3], low) - max(box[1], top))
            for left, top, right, low in self._taken
        )
        return covered + 1e4 * (box[1] < HEADER or box[3] > self._height)

    def _draw_space(self) -> None:
        for at in hexes.every_hex():
            x, y = self.point(at)
            if -self._hex < x < WIDTH + self._hex and 0 < y < self._height + self._hex:
                corners = self._zoomed(self._corners(at))
                self._draw.polygon(corners, "#141a29")
                self._draw.line([*corners, corners[0]], "#263049", round(self._zoom))
                self._number(at)
        stars = SeededDice("stars", 0)
        for _ in range(110):
            at = stars.roll(WIDTH), stars.roll(self._height)
            self._disc(at, 0.4 + stars.roll(10) / 12, "#76819c")

    def _number(self, at: Hex) -> None:
        """As the log gives it. It is small and faint, for whoever opens the picture to look."""
        x, y = self.point(at)
        stencil = _stencil(hexes.place_name(at), round(min(15, 0.3 * self._hex) * self._zoom))
        left, top = x * self._zoom - stencil.width / 2, (y - 0.36 * self._hex) * self._zoom
        self._backdrop.paste(_NUMBERS, (round(left), round(top)), stencil)

    def _corners(self, at: Hex) -> list[Point]:
        size = self._hex / math.sqrt(3)
        return [_placed([(1, 0)], self.point(at), corner + 0.5, size)[0] for corner in range(6)]

    def _burst(self, centre: Point, size: float, colour: str) -> None:
        spikes = [
            _placed([(1 - 0.55 * (n % 2), 0)], centre, n * 0.375 + 0.2, size)[0] for n in range(16)
        ]
        self._polygon(spikes, colour)

    def _bar(self, box: tuple[float, float, float, float], share: float, colour: str) -> None:
        self._box(box, "#414b63")
        if share > 0:
            self._box((box[0], box[1], box[0] + (box[2] - box[0]) * share, box[3]), colour)

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def _box(self, box: tuple[float, float, float, float], colour: str) -> None:
        self._draw.rectangle([edge * self._zoom for edge in box], colour)

    def _line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(self._zoomed(points), colour, round(width * self._zoom))

    def _polygon(self, points: Iterable[Point], colour: str) -> None:
        self._draw.polygon(self._zoomed(points), colour)

    def _disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(self._zoomed([centre])[0], radius * self._zoom, colour)

    def _text(self, at: Point, words: str, colour: str, size: int, anchor: str) -> None:
        where, type_ = self._zoomed([at])[0], font(round(size * self._zoom))
        self._draw.text(where, words, colour, type_, anchor, stroke_width=0.6)


def _stencil(digits: str, size: int) -> Image.Image:
    """Put together from single digits, because setting type is slow and a map has hundreds."""
    glyphs = [_glyph(digit, size) for digit in digits]
    stencil = Image.new("L", (sum(glyph.width for glyph in glyphs), size))
    for place, glyph in enumerate(glyphs):
        stencil.paste(glyph, (place * glyph.width, 0))
    return stencil


@cache
def _glyph(digit: str, size: int) -> Image.Image:
    glyph = Image.new("L", (round(0.6 * size), size))
    ImageDraw.Draw(glyph).text((glyph.width / 2, 1), digit, 255, font(size), "mt")
    return glyph


def _placed(shape: Iterable[Point], centre: Point, facing: float, size: float) -> list[Point]:
    cos, sin = math.cos(facing * math.pi / 3) * size, -math.sin(facing * math.pi / 3) * size
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in shape]
