"""How each warp engine is drawn."""

from collections.abc import Callable

from starduel_cogs.games.duel.hull import pod
from starduel_cogs.games.duel.pen import (
    INK,
    SPACE,
    Colour,
    Pen,
    Point,
    around,
    mixed,
    rgb,
    veiled,
)

_CASING, _PYLON = rgb("#b4bdcf"), rgb("#566076")
_FIRE, _PLASMA, _SLIP = rgb("#ff9648"), rgb("#5cc4ff"), rgb("#6ff2dc")
_TIME, _LOOP, _COLLECTOR = rgb("#c79bff"), rgb("#ffd86b"), rgb("#ff6a55")


def _exhaust(pen: Pen, nozzle: Point, radius: float, length: float, colour: Colour) -> None:
    if not pen.lit:
        return
    x, y = nozzle
    haze = (1.5, 1.0, veiled(colour, 0.2))
    flame = (1.0, 0.75, mixed(colour, SPACE, 0.3))
    core = (0.55, 0.42, mixed(colour, INK, 0.7))
    for width, reach, shade in (haze, flame, core) if pen.detailed else (flame,):
        edge = [(x, radius * width * 0.7), (x - length * reach * 0.25, radius * width)]
        outer, inner = ([(at, y + sign * off) for at, off in edge] for sign in (1, -1))
        pen.fill([*outer, (x - length * reach, y), *reversed(inner)], shade)


def _nacelle(pen: Pen, back: float, front: float, y: float, radius: float, glow: Colour) -> None:
    _exhaust(pen, (back, y), radius * 0.7, 0.32, glow)
    pen.plate(pod(back, front, y, radius), _CASING)
    pen.line([(back + 0.06, y), (front - 0.15, y)], glow, radius * 0.65)
    pen.lamp((front - radius * 1.2, y), radius * 0.55, _COLLECTOR)


def _pylon(pen: Pen, x: float, y: float) -> None:
    pen.plate([(x + 0.22, 0), (x + 0.04, y), (x - 0.08, y), (x, 0)], _PYLON)


def _rockets(pen: Pen) -> None:
    for y, back in ((0.25, -0.88), (0.09, -0.98)):
        _exhaust(pen, (back, y), 0.065, 0.36, _FIRE)
        throat = back + 0.14
        pen.plate(
            [(back, y + 0.075), (throat, y + 0.03), (throat, y - 0.03), (back, y - 0.075)], _PYLON
        )
        pen.plate(pod(throat - 0.03, throat + 0.3, y, 0.068), _CASING)


def _twin_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.72, 0.33)
    _nacelle(pen, -1.0, -0.36, 0.33, 0.062, _PLASMA)


def _blades(pen: Pen) -> None:
    _exhaust(pen, (-0.8, 0.17), 0.04, 0.58, _SLIP)
    pen.plate([(-0.3, 0.12), (-0.66, 0.32), (-1.1, 0.38), (-0.84, 0.22), (-0.8, 0.1)], _CASING)
    pen.fill([(-0.48, 0.175), (-0.69, 0.28), (-0.98, 0.335), (-0.72, 0.22)], _SLIP)


def _four_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.72, 0.37)
    _nacelle(pen, -0.94, -0.46, 0.37, 0.043, _PLASMA)
    _nacelle(pen, -1.05, -0.54, 0.235, 0.043, _PLASMA)


def _hooped_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.66, 0.29)
    _nacelle(pen, -1.02, -0.4, 0.29, 0.045, _TIME)
    for x, radius in ((-0.68, 0.14), (-0.81, 0.115), (-0.94, 0.09)):
        hoop = [around((x, 0.29), 0.035, radius, n / 12) for n in range(13)]
        pen.line(hoop, mixed(_TIME, INK, 0.35), 0.016)


def _ring(pen: Pen) -> None:
    def arc(radius: float) -> list[Point]:
        return [around((-0.7, 0), radius, radius, n / 32) for n in range(17)]

    _exhaust(pen, (-1.08, 0), 0.08, 0.32, _LOOP)
    pen.plate(arc(0.42) + arc(0.32)[::-1], _CASING)
    pen.fill(arc(0.385) + arc(0.355)[::-1], _LOOP)
    for turns in (0.12, 0.25, 0.38):
        pen.lamp(around((-0.7, 0), 0.37, 0.37, turns), 0.03, _LOOP)


ENGINES: dict[str, Callable[[Pen], None]] = {
    "HWARP": _rockets,
    "PWARP": _twin_nacelles,
    "SlipStream": _blades,
    "QWARP": _four_nacelles,
    "TimeWarp": _hooped_nacelles,
    "LoopWarp": _ring,
}
