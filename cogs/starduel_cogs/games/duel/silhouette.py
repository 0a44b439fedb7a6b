"""A ship drawn from its design, and never from its name.

Tech level shapes the body and explosion strength fills it out. Box type adds to the structure.
The most numerous family of weapons shapes the wings, and each family has mounts of its own.
"""

from dataclasses import replace

from starduel_cogs.games.duel import defenses
from starduel_cogs.games.duel.engines import ENGINES
from starduel_cogs.games.duel.hull import Family, Hull, Surface, armament, pod, spread
from starduel_cogs.games.duel.pen import Pen
from starduel_cogs.kit.geometry import Point, around, star
from starduel_cogs.kit.palette import (
    BACKGROUND,
    FAINT,
    INK,
    Colour,
    mixed,
)
from starduel_rules.duel import Ship

_LIGHT_METAL, _METAL, _DARK_METAL = "#d3d9e6", "#8c97ae", "#4a5369"
_GLASS, _WINDOW = "#16233c", "#ffe9b0"
_FLAME, _EMBER = "#ff6a3d", "#ffd27a"
_FAMILY_COLOURS: dict[Family, Colour] = {
    "beams": "#4fc3f0",
    "disruptors": "#8ddb55",
    "torpedoes": "#f0624d",
    "drones": "#f5c542",
    "exotic weapons": "#c083f5",
}

_MOST_MOUNTS, _MOST_MOUNTS_WHEN_SMALL = 5, 2
_GLOBE_CENTRE, _GLOBE_RADIUS = -0.14, 0.4
_DRONE_STATIONS = (0.55 + 0.54j, 0.73 + 0.5j, 0.42 + 0.64j, 0.98 + 0.33j, 0.28 + 0.72j)
_DRONE = (0.07, -0.05 + 0.045j, -0.02, -0.05 - 0.045j)
_PRONG_TIP = 0.2 + 0.11j
_PRONG = (-0.1, -0.02 + 0.11j, _PRONG_TIP, 0.05 + 0.06j, -0.04j)
_WARHEAD = (0.035 + 0.022j, 0.11, 0.035 - 0.022j)
_BREAK = (0.2 + 0.72j, 0.04 + 0.3j, 0.17 + 0.14j, -0.02j, 0.1 - 0.2j, -0.1 - 0.72j)
_SPARKS = (0.3 + 0.42j, -0.12 + 0.5j, 0.27 - 0.36j, 0.14 - 0.55j, 0.4 - 0.5j, 0.12 + 0.62j)


def own_colour(ship: Ship) -> Colour:
    """Its paint when it is on no side."""
    return next((_FAMILY_COLOURS[family] for family in armament(ship)), FAINT)


def draw_ship(pen: Pen, ship: Ship, paint: Colour) -> None:
    hull = Hull.of(ship)
    if pen.lit:
        defenses.draw_fields(pen, ship.defenses)
        _drones(pen, hull, paint)
    if ship.box == "God":
        _halo(pen, paint)
    _barrels(pen, hull)
    _wings(pen, hull, paint)
    defenses.draw_wing_armour(pen, hull, ship.defenses)
    if ship.box != "Mega":
        _outriggers(pen, paint)
    ENGINES[ship.warp](pen)
    _prongs(pen, hull)
    _body(pen, hull, paint)
    defenses.draw_body_armour(pen, hull, ship.defenses)
    if ship.box == "Planet":
        _globe(pen, paint)
    _torpedoes(pen, hull)
    _orbs(pen, hull)


def draw_wreck(pen: Pen, ship: Ship) -> None:
    """Needs a plain background, with which it paints the break."""
    draw_ship(replace(pen, lit=False), ship, FAINT)
    canvas = pen.canvas
    aft, fore = ([point + gap for point in _BREAK] for gap in (-0.11, 0.11))
    canvas.polygon(pen.placed(aft + fore[::-1]), BACKGROUND)
    for edge in (aft, fore):
        canvas.line(pen.placed(edge[1:-1]), _FLAME, pen.unit / 40)
    canvas.polygon(pen.placed(star(0.07, 0.22, 0.09, 7)), _FLAME)
    canvas.polygon(pen.placed(star(0.07, 0.13, 0.055, 7)), _EMBER)
    for spark in pen.placed(_SPARKS):
        canvas.disc(spark, pen.unit / 50, _EMBER)


def draw_flight(pen: Pen, ship: Ship, paint: Colour) -> None:
    """Turned about and dwindling, with a wake."""
    away = replace(pen, facing=-pen.facing)
    for y, start, end in ((0, -0.62, -1.3), (0.2, -0.58, -1.1), (0.4, -0.45, -0.85)):
        streak = (start + 0.022j, end, start - 0.022j)
        away.fill([corner + y * 1j for corner in streak], mixed(paint, BACKGROUND, 0.25))
    [centre] = away.placed([0.38])
    draw_ship(replace(away, centre=centre, unit=pen.unit * 0.7), ship, paint)


def _wings(pen: Pen, hull: Hull, paint: Colour) -> None:
    wing = hull.wing
    pen.plate(wing.outline(), mixed(_METAL, paint, 0.22))
    pen.plate(wing.patch(0, 1, 0, 0.2), paint)
    pen.plate(wing.patch(0.86, 1, 0, 1), paint)
    if pen.detailed:
        pen.plate(wing.patch(0.1, 0.86, 0.84, 1), _DARK_METAL)
        for along in (0.45, 0.66):
            pen.line([wing.at(along, 0.2), wing.at(along, 0.84)], _DARK_METAL, 0.004)


def _plating(pen: Pen, surface: Surface) -> None:
    pen.plate(surface.outline(), mixed(_METAL, _LIGHT_METAL, 0.45))
    pen.plate(surface.patch(0, 1, 0, 0.7), _LIGHT_METAL)
    if pen.detailed:
        for along in spread(8, 0, 1):
            pen.line([surface.at(along, 0.3), surface.at(along, 1)], _DARK_METAL, 0.004)
        for along in spread(16, 0, 1):
            pen.disc(surface.at(along, 0.85), 0.006, _WINDOW)


def _body(pen: Pen, hull: Hull, paint: Colour) -> None:
    _plating(pen, hull.body)
    pen.plate(hull.body.patch(0.06, 0.94, 0, 0.3), paint)
    if hull.saucer:
        _plating(pen, hull.saucer)
        pen.plate(hull.saucer.patch(0, 1, 0, 0.42), paint)
    bridge = hull.deck.at(0.7, 0)
    x = bridge.real
    if bridge.imag:
        # A forked bow has no deck for a bridge, and holds a core between its tines instead.
        pen.lamp(x + 0.04, 0.05, paint)
    else:
        pen.plate(pod(x - 0.11, x + 0.11, 0, 0.052), _LIGHT_METAL)
        pen.fill(pod(x - 0.02, x + 0.085, 0, 0.032), _GLASS)


def _outriggers(pen: Pen, paint: Colour) -> None:
    pen.plate(pod(-0.56, 0.22, 0.235, 0.085), mixed(_METAL, _LIGHT_METAL, 0.3))
    pen.line([-0.46 + 0.25j, 0.08 + 0.25j], paint, 0.05)


def _halo(pen: Pen, paint: Colour) -> None:
    def arc(radius: float, start: float = 0.07, end: float = 0.43) -> list[Point]:
        return [
            around(-0.1, radius * 1.2, radius, start + (end - start) * n / 14) for n in range(15)
        ]

    pen.plate(arc(0.68) + arc(0.55, 0.04, 0.46)[::-1], mixed(_DARK_METAL, _METAL, 0.4))
    pen.line(arc(0.62, 0.08, 0.42), paint, 0.022)


def _globe(pen: Pen, paint: Colour) -> None:
    def arc(share: float, start: float = 0, end: float = 0.5) -> list[Point]:
        radius = _GLOBE_RADIUS * share
        return [
            around(_GLOBE_CENTRE, radius, radius, start + (end - start) * n / 16) for n in range(17)
        ]

    for share, colour in ((1, _METAL), (0.9, _LIGHT_METAL), (0.62, paint), (0.5, _METAL)):
        pen.plate(arc(share), colour)
    if pen.detailed:
        for inner, outer in zip(arc(0.62)[::2], arc(1)[::2], strict=True):
            pen.line([inner, outer], _DARK_METAL, 0.005)
    pen.disc(_GLOBE_CENTRE, 0.12, _GLASS)
    pen.lamp(_GLOBE_CENTRE, 0.06, paint)


def _mounts(pen: Pen, hull: Hull, family: Family) -> int:
    return hull.mounts(family, _MOST_MOUNTS if pen.detailed else _MOST_MOUNTS_WHEN_SMALL)


def _barrels(pen: Pen, hull: Hull) -> None:
    for along in spread(_mounts(pen, hull, "beams"), 0.5, 1):
        at = hull.wing.at(along, 0)
        pen.line([at - 0.04, at + 0.24], _LIGHT_METAL, 0.013)
        pen.line([at - 0.04, at + 0.1], _METAL, 0.03)
        pen.lamp(at + 0.24, 0.012, _FAMILY_COLOURS["beams"])


def _prongs(pen: Pen, hull: Hull) -> None:
    for along in spread(_mounts(pen, hull, "disruptors"), 0.56, 0.9):
        at = hull.deck.at(along, 0.85)
        pen.plate([at + corner for corner in _PRONG], _METAL)
        pen.lamp(at + _PRONG_TIP, 0.014, _FAMILY_COLOURS["disruptors"])


def _torpedoes(pen: Pen, hull: Hull) -> None:
    for along in spread(_mounts(pen, hull, "torpedoes"), 0.52, 0.96):
        at = hull.wing.at(along, 0.1)
        pen.plate(pod(at.real - 0.12, at.real + 0.08, at.imag, 0.022), INK)
        pen.fill([at + corner for corner in _WARHEAD], _FAMILY_COLOURS["torpedoes"])


def _orbs(pen: Pen, hull: Hull) -> None:
    for n in range(_mounts(pen, hull, "exotic weapons")):
        centre = 0.08 - 0.14 * n
        pen.disc(centre, 0.052, _GLASS)
        pen.lamp(centre, 0.032, _FAMILY_COLOURS["exotic weapons"])


def _drones(pen: Pen, hull: Hull, paint: Colour) -> None:
    for at in _DRONE_STATIONS[: _mounts(pen, hull, "drones")]:
        pen.plate([at + corner for corner in _DRONE], paint)
        pen.lamp(at - 0.04, 0.01, _FAMILY_COLOURS["drones"])
