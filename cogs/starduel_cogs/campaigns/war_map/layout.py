"""Where the worlds and their names lie, and where there is room for anything else."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from starduel_cogs.kit.geometry import DOWN, UP, Point, heading
from starduel_rules.core.ids import WorldId
from starduel_rules.war.galaxy import Kind, kind_of

SIDE = 800
CENTRE = SIDE / 2 * (1 + 1j)
NAME_HEIGHT = 23

_RADII: dict[Kind, int] = {"home": 24, "colony": 19, "frontier": 23, "core": 33}
_RINGS = {
    2: (1.4, 222, 316),
    3: (1.3, 205, 325),
    4: (1.18, 215, 332),
    5: (1.08, 220, 336),
    6: (1.0, 230, 341),
}
"""By the number of factions: the zoom, and how far out the colonies and the outer worlds lie."""
_NAME_HALF_WIDTH = 36
_BENDS = (0.12, -0.12, 0.3, -0.3, 0.5, -0.5, 0.7, -0.7, 0.9, -0.9)
_ROUTE_STEPS = 24
_ROUTE_ROOM = 20
_BERTH_HEADINGS = np.array([heading(each) for each in sorted(range(-180, 180, 6), key=abs)])
_BERTH_SPACING = 29
_BERTH_ROOM = 24
_ORBITS = 3


class Site(NamedTuple):
    at: Point
    radius: float
    name_at: Point


class Layout(NamedTuple):
    zoom: float
    """Fewer worlds are drawn larger."""
    sites: tuple[Site, ...]
    """By world."""


@cache
def layout_of(factions: int) -> Layout:
    zoom, inner, outer = _RINGS[factions]
    sector = 360 / factions
    # Two rivals face each other from left and right, as they do in a battle.
    first = {2: -90, 4: -45}.get(factions, 0)
    places = [CENTRE]
    for faction in range(factions):
        for reach, turn in ((outer, 0), (inner, -0.25), (inner, 0.25), (outer, 0.5)):
            places.append(CENTRE + reach * heading(first + sector * (faction + turn)))
    sites = []
    for world, at in enumerate(places):
        radius = _RADII[kind_of(WorldId(world))] * zoom
        sites.append(Site(at, radius, at + DOWN * (radius + zoom * (NAME_HEIGHT / 2 + 3))))
    return Layout(zoom, tuple(sites))


class Traffic:
    """Finds room for arrows and then ships, each clear of the names and of what came before."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._zoom = layout, layout.zoom
        self._arrows: list[Point] = []
        self._ships: list[Point] = []

    def route(self, start: Site, end: Site) -> list[Point]:
        """The straightest curve that misses the names."""
        curves, cost = _routes(self._layout, start, end)
        on_arrows = _overlap(curves, self._arrows, _ROUTE_ROOM * self._zoom)
        route: list[Point] = curves[(cost + on_arrows.mean(1) / 2).argmin()].tolist()
        self._arrows += route[::2]
        return route

    def berth(self, site: Site, size: float) -> Point:
        """In the lowest orbit that has room, and as near to its top as can be."""
        spots, cost = _berths(self._layout, site, size)
        on_arrows = _overlap(spots, self._arrows, _BERTH_ROOM * size * self._zoom)
        on_ships = _overlap(spots, self._ships, (_BERTH_SPACING + 3) * size * self._zoom)
        self._ships.append(best := complex(spots[(cost + on_arrows * 2 + on_ships * 8).argmin()]))
        return best


@lru_cache(maxsize=256)
def _routes(layout: Layout, start: Site, end: Site) -> tuple[np.ndarray, np.ndarray]:
    """A row of points for each bend, and what each would cost on an empty map."""
    pulls = start.at + (end.at - start.at) * (0.5 + 1j * np.array(_BENDS)[:, None])
    tails, tips = (
        site.at + (pulls - site.at) / abs(pulls - site.at) * (site.radius + 6 * layout.zoom)
        for site in (start, end)
    )
    t = np.arange(_ROUTE_STEPS + 1) / _ROUTE_STEPS
    curves = (1 - t) ** 2 * tails + 2 * t * (1 - t) * pulls + t**2 * tips
    under_names = _overlap(curves, _names(layout), _ROUTE_ROOM * layout.zoom)
    # An arrow's head matters most, so it counts again.
    heads = under_names[:, -_ROUTE_STEPS // 5 :]
    return curves, under_names.mean(1) + heads.mean(1) + np.abs(_BENDS) / 3


@lru_cache(maxsize=128)
def _berths(layout: Layout, site: Site, size: float) -> tuple[np.ndarray, np.ndarray]:
    """The spots around a world, and what each would cost on an empty map."""
    zoom = layout.zoom
    lowest = site.radius + (6 + _BERTH_SPACING / 2 * size) * zoom
    orbits = lowest + np.arange(_ORBITS) * _BERTH_SPACING * zoom
    spots = site.at + np.outer(orbits, _BERTH_HEADINGS).ravel()
    others = [other.at for other in layout.sites if other != site]
    offset = spots - CENTRE
    off_the_map = np.maximum(abs(offset.real), abs(offset.imag)) > SIDE / 2 - 20 * zoom
    return spots, (
        abs(spots - site.at) / (_BERTH_SPACING * zoom) * 0.7
        + abs(spots - (site.at + lowest * UP)) / lowest * 0.05
        + _overlap(spots, _names(layout), _BERTH_ROOM * size * zoom) * 3
        + _overlap(spots, others, 2.2 * _BERTH_SPACING * zoom) * 8
        + off_the_map * 100
    )


def _names(layout: Layout) -> np.ndarray:
    """Points along each world's name."""
    across = np.linspace(-1, 1, 7) * _NAME_HALF_WIDTH * layout.zoom
    return np.asarray(np.add.outer([site.name_at for site in layout.sites], across).ravel())


def _overlap(
    points: np.ndarray, obstacles: Sequence[Point] | np.ndarray, room: float
) -> np.ndarray:
    """For each point, how far it intrudes on the obstacles, in shares of the room it needs."""
    middle, everywhere = points.mean(), np.asarray(obstacles)
    near = everywhere[abs(everywhere - middle) < abs(points - middle).max() + room]
    gaps = abs(np.subtract.outer(points, near))
    return np.asarray(np.maximum(1 - gaps / room, 0).sum(axis=-1))
