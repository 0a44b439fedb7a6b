"""A point is a complex number, x + yj with y downwards, so that it adds and turns."""

import cmath
import math

Point = complex

UP, DOWN = -1j, 1j


def heading(degrees: float) -> Point:
    """One pixel's step, clockwise from straight up."""
    return UP * cmath.rect(1, math.radians(degrees))


def unit(step: Point) -> Point:
    """One pixel's step in the same direction, or none if it has no direction."""
    return step / (abs(step) or 1)


def towards(start: Point, end: Point, distance: float) -> Point:
    return start + unit(end - start) * distance


def between(start: Point, end: Point, share: float) -> Point:
    return start + (end - start) * share


def around(centre: Point, across: float, down: float, turns: float) -> Point:
    """A point on an ellipse, so many whole turns from its right-hand end."""
    angle = math.tau * turns
    return centre + complex(across * math.cos(angle), down * math.sin(angle))


def star(centre: Point, outer: float, inner: float, rays: int) -> list[Point]:
    radii = [outer, inner] * rays
    return [around(centre, r, r, n / len(radii) - 0.25) for n, r in enumerate(radii)]
