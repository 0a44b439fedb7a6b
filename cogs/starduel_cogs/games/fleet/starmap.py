"""The fleet battle's map: where each hex falls in a picture, and what is drawn there.

Sizes are for a picture 800 pixels wide that is shown at half that.
"""

import copy
import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from PIL import Image

from starduel_cogs.games.fleet import labels, symbols
from starduel_cogs.games.fleet.courses import Course, Route
from starduel_cogs.games.fleet.geometry import Box, ahead, box_around, placed
from starduel_cogs.games.fleet.labels import Figure, Labeller
from starduel_cogs.games.fleet.margins import WIDTH, Margins
from starduel_cogs.games.fleet.symbols import DANGER, EMBER, OBJECTIVE, SHADOW
from starduel_cogs.kit.canvas import Canvas, text_width
from starduel_cogs.kit.geometry import UP, Point, towards
from starduel_cogs.kit.palette import INK, SIDE_COLOURS, Colour, veiled
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.language import tr_as
from starduel_rules.core.phrases import percentage
from starduel_rules.fleet import hexes
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.missions.beacon import BEACON_REACH
from starduel_rules.fleet.missions.convoy import GATE_REACH
from starduel_rules.fleet.missions.salvage import TOWING_REACH
from starduel_rules.fleet.state import FleetState, Theatre
from starduel_rules.fleet.terrain import Terrain

Place = tuple[float, float]
"""A hex, or somewhere between hexes."""

_ROW = math.sqrt(3) / 2
_NARROWEST, _MARGIN = 11, 1.6
_TAG_HEIGHT = 24
_CORNERS = [ahead(0, corner + 0.5, 1 / math.sqrt(3)) for corner in range(6)]
_RIM = 0.33
"""A ring this far beyond a reach of up to 4 holds the centres of just the hexes within it."""


def objective_bounds(theatre: Theatre) -> list[Place]:
    """What a picture must frame to show the whole of the objective."""
    zones = [
        (theatre.beacon, BEACON_REACH),
        (theatre.next_beacon, BEACON_REACH),
        (theatre.gate, GATE_REACH),
        *((at, TOWING_REACH) for at in _loose(theatre)),
    ]
    # The frame's own margin holds the rest of a ring, and its tag.
    return [
        (at[0] + across * (reach - 0.75), at[1] + down * (reach - 0.75))
        for at, reach in zones
        if at is not None
        for across, down in hexes.STEPS
    ]


class Starmap:
    """A canvas cropped to some hexes."""

    def __init__(
        self, action: Iterable[Place], terrain: Terrain, margins: Margins, scale: float = 1
    ) -> None:
        xs, ys = zip(*((x / 2, y * _ROW) for x, y in action), strict=True)
        tall = max(ys) - min(ys) + 2 * _MARGIN + 0.6
        wide = max(max(xs) - min(xs) + 2 * _MARGIN, _NARROWEST, tall * 1.1)
        tall = max(tall, wide * 0.5)
        self._margins, self._hex = margins, WIDTH / wide
        self._left = (max(xs) + min(xs) - wide) / 2
        self._top = (max(ys) + min(ys) - tall) / 2 + 0.2
        self._foot = 2 * round((tall * self._hex + margins.top) / 2)
        height = self._foot + margins.bottom
        self._canvas = Canvas(WIDTH, height, SHADOW, lettering=symbols.LETTERING, scale=scale)
        self._labeller = Labeller(Box(2, margins.top + 2, WIDTH - 2, self._foot - 2))
        self._draw_space(terrain)

    def copy(self) -> "Starmap":
        """To draw one of many frames on, because the empty map is slow to make."""
        twin = copy.copy(self)
        twin._canvas = self._canvas.copy()
        twin._labeller = self._labeller.copy()
        return twin

    def picture(self, view: FleetState, title: str, scorer: int | None = None) -> Image.Image:
        self._margins.draw_header(self._canvas, view, title, scorer)
        self._margins.draw_key(self._canvas, self._foot)
        return self._canvas.finished()

    def point(self, at: Place) -> Point:
        x, y = (at[0] / 2 - self._left) * self._hex, (at[1] * _ROW - self._top) * self._hex
        return complex(x, y + self._margins.top)

    def figures(
        self, view: FleetState, places: Mapping[int, Place], notes: Mapping[int, str]
    ) -> dict[int, Figure]:
        """Ships that share a hex are drawn smaller, and spread around it."""
        towing = Counter(each.towed_by for each in view.theatre.derelicts)
        figures = {}
        for number, at in places.items():
            ship, centre = view.ships[number], self.point(at)
            rank = 1.5 if ship.is_freighter else ship.rank
            size = (13 + 4.5 * rank) * min(1.35, max(0.9, self._hex / 48))
            sharing = [other for other in places if places[other] == at]
            if len(sharing) > 1:
                bearing = 6 * sharing.index(number) / len(sharing) + 1.5
                centre, size = ahead(centre, bearing, max(14, 0.3 * self._hex)), 0.8 * size
            figures[number] = Figure(ship, centre, size, notes.get(number, ""), towing[number])
        return figures

    def zones(self, theatre: Theatre) -> None:
        canvas = self._canvas
        for at, reach, symbol, name in (
            # Translators: A tag on the ring that ships are to hold.
            (theatre.beacon, BEACON_REACH, symbols.beacon, tr_as("map", "HOLD")),
            (theatre.gate, GATE_REACH, symbols.gate, tr_as("map", "GATE")),
        ):
            if at:
                centre = self.point(at)
                symbols.zone(canvas, centre, (reach + _RIM) * self._hex)
                symbol(canvas, centre, 16)
                self._labeller.keep_clear(box_around(centre, 16))
                self._tag(self._rim(at, reach), name, OBJECTIVE)
        if theatre.beacon and theatre.next_beacon:
            self._next_zone(theatre.next_beacon, self._rim(theatre.beacon, BEACON_REACH))
        for at in _loose(theatre):
            centre, radius = self.point(at), (TOWING_REACH + _RIM) * self._hex
            canvas.disc(centre, radius, veiled(OBJECTIVE, 0.08))
            canvas.ring(centre, radius, veiled(OBJECTIVE, 0.56), 2)

    def derelicts(self, theatre: Theatre, figures: Collection[Figure]) -> None:
        for at, count in _loose(theatre).items():
            centre = self._beside(figures, at)
            symbols.derelict(self._canvas, centre, 15)
            self._labeller.keep_clear(box_around(centre, 15), 4)
            if count > 1:
                self._tag(centre + 33, f"x{count}", OBJECTIVE)

    def track(self, path: Sequence[Hex], side: int) -> None:
        points = [self.point(at) for at in path]
        self._canvas.line(points, veiled(SIDE_COLOURS[side], 0.25), 7)
        self._canvas.disc(points[0], 4, veiled(SIDE_COLOURS[side], 0.56))

    def shot(self, firer: Figure, target: Figure, damage: int, *, torpedo: bool) -> None:
        end = towards(target.centre, firer.centre, target.size)
        colour = SIDE_COLOURS[firer.ship.side]
        if not damage:
            self._canvas.line([firer.centre, end], veiled(colour, 0.22), 1.5)
        elif torpedo:
            self._canvas.dots(firer.centre, end, colour, 3)
        else:
            self._canvas.line([firer.centre, end], veiled(colour, 0.5), 4)
            self._canvas.line([firer.centre, end], "#ffffffb0", 1.2)

    def hit(self, firer: Figure, target: Figure, damage: int) -> None:
        """At the edge of its target, so that neither hides the other."""
        edge = towards(target.centre, firer.centre, target.size + 2)
        symbols.burst(self._canvas, edge, 9 + 0.6 * min(damage, 8))

    def collision(self, at: Hex) -> None:
        symbols.burst(self._canvas, self.point(at), 14, EMBER)

    def blast(self, at: Hex, radius: int) -> None:
        centre = self.point(at)
        self._canvas.disc(centre, (radius + _RIM) * self._hex, veiled(EMBER, 0.14))
        symbols.burst(self._canvas, centre, 30, EMBER)

    def berth(self, at: Hex, facing: int, chance: float, side: int) -> None:
        """A place where a ship may end up: the likelier, the brighter."""
        centre, colour = self.point(at), SIDE_COLOURS[side]
        self._canvas.polygon(self._corners(at), veiled(colour, 0.16 + 0.55 * chance**0.7))
        symbols.dart(self._canvas, centre, 6 + 8 * chance**0.5, facing, colour)
        self._labeller.keep_clear(box_around(centre, 0.45 * self._hex), 2)

    def course(self, figure: Figure, course: Course) -> None:
        for start, end in pairwise(map(self.point, course.to_asteroids)):
            self._canvas.dots(start, end, DANGER, 2)
            self._labeller.keep_clear(box_around(end, 0.3 * self._hex))
        points = [figure.centre, *map(self.point, course.likely.path[1:])]
        if len(points) > 1:
            self._canvas.line(points, SHADOW, 7)
            self._canvas.line(points, INK, 3)
        for point in points[1:]:
            self._labeller.keep_clear(box_around(point, 0.45 * self._hex), 2)

    def arrowhead(self, figure: Figure, route: Route) -> None:
        """It stands out from a dot on the last hex, so that a turn shows as a bend."""
        if len(route.path) > 1:
            end = self.point(route.path[-1])
        else:
            end = ahead(figure.centre, route.facing, figure.size)
        head = ahead(end, route.facing, 20)
        self._canvas.disc(end, 8, SHADOW)
        symbols.dart(self._canvas, head, 11, route.facing, INK)
        self._canvas.line([end, head], INK, 3)
        self._canvas.disc(end, 5.5, INK)
        self._labeller.keep_clear(box_around(head, 12), 4)

    def warning(self, at: Hex, risk: float, figures: Collection[Figure]) -> None:
        centre = self._beside(figures, at)
        symbols.warning(self._canvas, centre, 15)
        self._labeller.keep_clear(box_around(centre, 17), 4)
        self._tag(centre + 30 * UP, percentage(max(risk, 0.01)), DANGER)

    def ships(self, figures: Iterable[Figure]) -> None:
        for ship, centre, size, *_ in sorted(figures, key=lambda each: -each.size):
            if ship.on_map or (ship.is_freighter and ship.status == "escaped"):
                symbols.hull(self._canvas, centre, size, ship)
            elif ship.status != "escaped":
                symbols.wreck(self._canvas, centre, 15)

    def label(self, figures: Sequence[Figure]) -> None:
        """Last of all, so that the labels can keep clear of the rest."""
        boxes = list(zip(figures, self._labeller.place(figures), strict=True))
        for figure, box in boxes:
            labels.draw_pointer(self._canvas, figure, box)
        for figure, box in boxes:
            labels.draw_label(self._canvas, figure, box)

    def _next_zone(self, at: Hex, other_tag: Point) -> None:
        centre = self.point(at)
        symbols.next_zone(self._canvas, centre, (BEACON_REACH + _RIM) * self._hex)
        if abs(centre.imag - other_tag.imag) < _TAG_HEIGHT:
            centre = complex(centre.real, other_tag.imag) + (_TAG_HEIGHT + 2) * UP
        # Translators: A tag on the spot that the beacon will jump to.
        self._tag(centre, tr_as("map", "next"), OBJECTIVE)

    def _rim(self, at: Hex, reach: int) -> Point:
        """The top of a ring, where its tag goes."""
        return self.point(at) + ((reach + _RIM) * self._hex - 4) * UP

    def _beside(self, figures: Collection[Figure], at: Hex) -> Point:
        """The middle of a hex, or its corner if a mark there would hide a ship."""
        centre = self.point(at)
        if any(abs(centre - each.centre) < self._hex / 2 for each in figures):
            return ahead(centre, 0.75, 0.75 * self._hex)
        return centre

    def _tag(self, centre: Point, words: str, colour: Colour) -> None:
        x, y = centre.real, centre.imag
        across, down = text_width(words, 20, symbols.LETTERING) / 2 + 5, _TAG_HEIGHT / 2
        box = Box(x - across, y - down, x + across, y + down)
        symbols.plate(self._canvas, box, SHADOW)
        self._canvas.text(centre, words, colour, 20)
        self._labeller.keep_clear(box, 3)

    def _draw_space(self, terrain: Terrain) -> None:
        canvas, type_size = self._canvas, round(min(14, 0.28 * self._hex))
        for at in hexes.every_hex():
            centre = self.point(at)
            x, y = centre.real, centre.imag
            if -self._hex < x < WIDTH + self._hex and 0 < y < self._foot + self._hex:
                corners = self._corners(at)
                canvas.polygon(corners, "#2b2826" if at in terrain.asteroids else "#141a29")
                canvas.outline(corners, "#263049", 1)
                if at not in terrain.asteroids:
                    # As the log gives it. It is faint, for whoever opens the picture to look.
                    above = centre + 0.22 * self._hex * UP
                    canvas.text(above, hexes.place_name(at), "#3f4963", type_size)
        stars = SeededDice("stars", 0)
        for _ in range(110):
            star = complex(stars.roll(WIDTH), stars.roll(self._foot))
            canvas.disc(star, 0.4 + stars.roll(10) / 12, "#76819c")
        for symbol, where in (
            (symbols.nebula, terrain.nebulae),
            (symbols.asteroids, terrain.asteroids),
        ):
            for at in sorted(where):
                symbol(canvas, self.point(at), self._hex / 2, 0.7 * at[0] + 1.9 * at[1])
                self._labeller.keep_clear(box_around(self.point(at), 0.4 * self._hex), 0.25)

    def _corners(self, at: Hex) -> list[Point]:
        return placed(_CORNERS, self.point(at), 0, self._hex)


def _loose(theatre: Theatre) -> Counter[Hex]:
    return Counter(each.at for each in theatre.derelicts if each.towed_by is None)
