"""How each warp engine is drawn."""

from collections.abc import Callable

from starduel_cogs.games.duel.hull import pod
from starduel_cogs.games.duel.pen import Pen
from starduel_cogs.kit.geometry import Point, around
from starduel_cogs.kit.palette import (
    BACKGROUND,
    INK,
    Colour,
    mixed,
    veiled,
)

_CASING, _PYLON = "#b4bdcf", "#566076"
_FIRE, _PLASMA, _SLIP = "#ff9648", "#5cc4ff", "#6ff2dc"
_TIME, _LOOP, _COLLECTOR = "#c79bff", "#ffd86b", "#ff6a55"


def _exhaust(pen: Pen, nozzle: Point, radius: float, length: float, colour: Colour) -> None:
    if not pen.lit:
        return
    haze = (1.5, 1.0, veiled(colour, 0.2))
    flame = (1.0, 0.75, mixed(colour, BACKGROUND, 0.3))
    core = (0.55, 0.42, mixed(colour, INK, 0.7))
    for width, reach, shade in (haze, flame, core) if pen.detailed else (flame,):
        edge = [0.7j * radius * width, complex(-0.25 * length * reach, radius * width)]
        plume = [*edge, -length * reach, *(point.conjugate() for point in reversed(edge))]
        pen.fill([nozzle + point for point in plume], shade)


def _nacelle(pen: Pen, back: float, front: float, y: float, radius: float, glow: Colour) -> None:
    _exhaust(pen, complex(back, y), radius * 0.7, 0.32, glow)
    pen.plate(pod(back, front, y, radius), _CASING)
    pen.line([complex(back + 0.06, y), complex(front - 0.15, y)], glow, radius * 0.65)
    pen.lamp(complex(front - radius * 1.2, y), radius * 0.55, _COLLECTOR)


def _pylon(pen: Pen, x: float, y: float) -> None:
    pen.plate([x + 0.22, complex(x + 0.04, y), complex(x - 0.08, y), x], _PYLON)


def _rockets(pen: Pen) -> None:
    for y, back in ((0.25, -0.88), (0.09, -0.98)):
        _exhaust(pen, complex(back, y), 0.065, 0.36, _FIRE)
        throat = back + 0.14
        bell = (back + 0.075j, throat + 0.03j, throat - 0.03j, back - 0.075j)
        pen.plate([corner + y * 1j for corner in bell], _PYLON)
        pen.plate(pod(throat - 0.03, throat + 0.3, y, 0.068), _CASING)


def _twin_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.72, 0.33)
    _nacelle(pen, -1.0, -0.36, 0.33, 0.062, _PLASMA)


def _blades(pen: Pen) -> None:
    _exhaust(pen, -0.8 + 0.17j, 0.04, 0.58, _SLIP)
    pen.plate([-0.3 + 0.12j, -0.66 + 0.32j, -1.1 + 0.38j, -0.84 + 0.22j, -0.8 + 0.1j], _CASING)
    pen.fill([-0.48 + 0.175j, -0.69 + 0.28j, -0.98 + 0.335j, -0.72 + 0.22j], _SLIP)


def _four_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.72, 0.37)
    _nacelle(pen, -0.94, -0.46, 0.37, 0.043, _PLASMA)
    _nacelle(pen, -1.05, -0.54, 0.235, 0.043, _PLASMA)


def _hooped_nacelles(pen: Pen) -> None:
    _pylon(pen, -0.66, 0.29)
    _nacelle(pen, -1.02, -0.4, 0.29, 0.045, _TIME)
    for x, radius in ((-0.68, 0.14), (-0.81, 0.115), (-0.94, 0.09)):
        hoop = [around(x + 0.29j, 0.035, radius, n / 12) for n in range(13)]
        pen.line(hoop, mixed(_TIME, INK, 0.35), 0.016)


def _ring(pen: Pen) -> None:
    def arc(radius: float) -> list[Point]:
        return [around(-0.7, radius, radius, n / 32) for n in range(17)]

    _exhaust(pen, -1.08, 0.08, 0.32, _LOOP)
    pen.plate(arc(0.42) + arc(0.32)[::-1], _CASING)
    pen.fill(arc(0.385) + arc(0.355)[::-1], _LOOP)
    for turns in (0.12, 0.25, 0.38):
        pen.lamp(around(-0.7, 0.37, 0.37, turns), 0.03, _LOOP)


ENGINES: dict[str, Callable[[Pen], None]] = {
    "HWARP": _rockets,
    "PWARP": _twin_nacelles,
    "SlipStream": _blades,
    "QWARP": _four_nacelles,
    "TimeWarp": _hooped_nacelles,
    "LoopWarp": _ring,
}
