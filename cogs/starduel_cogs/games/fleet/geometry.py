"""Shapes that turn as a ship does, by sixths anticlockwise, and the boxes that labels fill."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from starduel_cogs.kit.geometry import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def corner(self) -> Point:
        return complex(self.left, self.top)

    @property
    def size(self) -> Point:
        return complex(self.right - self.left, self.bottom - self.top)


def box_around(centre: Point, reach: float) -> Box:
    return Box(centre.real - reach, centre.imag - reach, centre.real + reach, centre.imag + reach)


def ahead(centre: Point, facing: float, distance: float) -> Point:
    return centre + cmath.rect(distance, -facing * math.pi / 3)


def placed(shape: Iterable[Point], centre: Point, facing: float, size: float) -> list[Point]:
    """`shape` faces right, and reaches about 1 from its centre."""
    bow = ahead(0, facing, size)
    return [centre + point * bow for point in shape]
