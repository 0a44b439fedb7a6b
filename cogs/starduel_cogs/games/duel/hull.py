"""The lines of a ship, seen from above: one flank of it, in the measure of a `Pen`.

Nothing here is random, so a small change to a design makes a small change to its picture.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Self

from starduel_cogs.kit.geometry import Point, around, between
from starduel_rules.duel import Ship
from starduel_rules.duel.ship import MOST_EXPLOSION

Family = Literal["beams", "disruptors", "torpedoes", "drones", "exotic weapons"]

# The source gives only the weapons' codes, so this grouping is for looks and decides no rule.
FAMILIES: dict[Family, tuple[str, ...]] = {
    "beams": ("aBEAM", "PH-10", "PH-11", "PH-12", "PH-16", "PH-17"),
    "disruptors": ("AMPB", "CUT", "DISR-10", "ST-DISR"),
    "torpedoes": ("aPL", "PPT", "QPT", "TPT"),
    "drones": ("DRN",),
    "exotic weapons": ("ChrT", "DRAIN", "MetaT", "OcPara", "TIB"),
}


@dataclass(frozen=True)
class Surface:
    """What lies between two edges. Fittings are placed by shares of it, so they suit any shape."""

    near: Sequence[Point]
    far: Sequence[Point]

    def at(self, along: float, across: float) -> Point:
        place = along * (len(self.near) - 1)
        rib = min(int(place), len(self.near) - 2)
        near = between(self.near[rib], self.near[rib + 1], place - rib)
        far = between(self.far[rib], self.far[rib + 1], place - rib)
        return between(near, far, across)

    def seam(self, start: float, end: float, across: float) -> list[Point]:
        last = len(self.near) - 1
        ribs = range(math.floor(start * last) + 1, math.ceil(end * last))
        inside = (between(self.near[rib], self.far[rib], across) for rib in ribs)
        return [self.at(start, across), *inside, self.at(end, across)]

    def patch(self, start: float, end: float, near: float, far: float) -> list[Point]:
        return self.seam(start, end, near) + self.seam(start, end, far)[::-1]

    def outline(self) -> list[Point]:
        return [*self.near, *reversed(self.far)]

    def widened(self, factor: float) -> Self:
        def wider(edge: Sequence[Point]) -> list[Point]:
            return [complex(point.real, point.imag * factor) for point in edge]

        return type(self)(wider(self.near), wider(self.far))

    def rounded(self) -> Self:
        return type(self)(_corners_cut(self.near), _corners_cut(self.far))


def _corners_cut(edge: Sequence[Point]) -> list[Point]:
    cuts = (between(a, b, share) for a, b in pairwise(edge) for share in (0.25, 0.75))
    return [edge[0], *cuts, edge[-1]]


def _body(*edge: Point) -> Surface:
    """From stern to bow, and from the keel outwards."""
    return Surface([point.real for point in edge], edge)


def _saucer() -> Surface:
    """From the back of its rim round to the front, and from the hub outwards."""
    rim = [around(_SAUCER_CENTRE, _SAUCER_LENGTH, _SAUCER_BREADTH, 0.5 - n / 32) for n in range(17)]
    return Surface([_SAUCER_CENTRE] * len(rim), rim)


def _wing(*ribs: tuple[float, float, float]) -> Surface:
    """From root to tip. A rib is its distance from the keel, its front and its back."""
    return Surface(
        [complex(front, y) for y, front, _ in ribs], [complex(back, y) for y, _, back in ribs]
    )


# fmt: off
_BODIES = {
    "5X": _body(
        -0.86 + 0.15j, -0.78 + 0.21j, -0.3 + 0.21j, -0.22 + 0.16j, 0.15 + 0.16j, 0.48 + 0.16j,
        0.56 + 0.2j, 0.58 + 0.38j, 0.78 + 0.38j, 0.9 + 0.27j, 0.9,
    ),
    "6X": _body(
        -0.88 + 0.03j, -0.72 + 0.12j, -0.35 + 0.17j, 0.12j, 0.3 + 0.09j, 0.6 + 0.07j,
    ).rounded(),
    "7X": _body(
        -0.86 + 0.07j, -0.6 + 0.17j, -0.3 + 0.14j, 0.1j, 0.2 + 0.1j, 0.14 + 0.28j, 0.5 + 0.19j,
        0.8 + 0.09j, 1.05,
    ),
    "8X": _body(
        -1.0, -0.7 + 0.06j, -0.4 + 0.11j, -0.1 + 0.22j, 0.2 + 0.28j, 0.5 + 0.23j, 0.8 + 0.12j, 1.04,
    ).rounded(),
    "9X": Surface(
        [-0.92, -0.55, -0.2, 0.1, 0.26, 0.42 + 0.1j, 0.7 + 0.09j, 1.05 + 0.05j],
        [-0.92 + 0.02j, -0.6 + 0.16j, -0.25 + 0.11j, 0.16j, 0.18 + 0.26j, 0.42 + 0.28j,
         0.72 + 0.19j, 1.05 + 0.06j],
    ),
}
_WINGS: dict[Family | None, Surface] = {
    "beams": _wing((0, -0.1, -0.72), (0.4, -0.14, -0.6), (0.8, 0.04, -0.28), (1, 0.2, -0.04)),
    "disruptors": _wing(
        (0, -0.2, -0.7), (0.4, -0.24, -0.72), (0.75, -0.12, -0.56), (0.98, 0.12, -0.16),
        (1, 0.42, 0.42),
    ).rounded(),
    "torpedoes": _wing((0, 0.24, -0.62), (0.4, -0.04, -0.6), (0.8, -0.3, -0.64), (1, -0.48, -0.7)),
    "drones": _wing((0, -0.02, -0.56), (0.45, -0.02, -0.56), (0.55, 0.16, -0.64), (1, 0.08, -0.56)),
    "exotic weapons": _wing(
        (0, 0.02, -0.6), (0.4, 0.06, -0.42), (0.75, -0.04, -0.38), (0.98, -0.3, -0.52),
        (1, -0.74, -0.74),
    ).rounded(),
    None: _wing((0, -0.2, -0.66), (0.5, -0.34, -0.64), (1, -0.46, -0.62)),
}
# fmt: on

_SAUCER_CENTRE, _SAUCER_LENGTH, _SAUCER_BREADTH = 0.58, 0.4, 0.41
_LEANEST, _STOUTEST = 0.68, 1.16
_NARROWEST_SPAN, _WIDEST_SPAN = 0.46, 0.68
_WEAPONS_FOR_WIDEST_SPAN = 400


@dataclass(frozen=True)
class Hull:
    body: Surface
    saucer: Surface | None
    wing: Surface
    arms: dict[Family, int]
    """How many weapons it has of each family that it carries, the most numerous first."""

    @classmethod
    def of(cls, ship: Ship) -> Self:
        arms = armament(ship)
        girth = _on_log_scale(ship.explosion, MOST_EXPLOSION, _LEANEST, _STOUTEST)
        carried = 1 + sum(arms.values())
        span = _on_log_scale(carried, _WEAPONS_FOR_WIDEST_SPAN, _NARROWEST_SPAN, _WIDEST_SPAN)
        wing = _WINGS[next(iter(arms), None)]
        saucer = _saucer().widened(girth) if ship.tech == "6X" else None
        return cls(_BODIES[ship.tech].widened(girth), saucer, wing.widened(span), arms)

    @property
    def deck(self) -> Surface:
        """The part that carries the armour."""
        return self.saucer or self.body

    def mounts(self, family: Family, most: int) -> int:
        """On each flank: one, and another each time the weapons quadruple."""
        count = self.arms.get(family, 0)
        return min(most, (count.bit_length() + 1) // 2)


def armament(ship: Ship) -> dict[Family, int]:
    counts = {
        family: sum(ship.weapons.get(code, 0) for code in codes)
        for family, codes in FAMILIES.items()
    }
    most_first = sorted(counts, key=counts.__getitem__, reverse=True)
    return {family: counts[family] for family in most_first if counts[family]}


def _on_log_scale(value: int, most: int, low: float, high: float) -> float:
    # Rounded, because machines differ in a logarithm's last digits.
    return round(low + (high - low) * min(1, math.log(value, most)), 3)


def pod(back: float, front: float, y: float, radius: float) -> list[Point]:
    """The outline of a capsule that lies fore and aft."""
    edge = [(back, 0.5), (back + radius, 1), (front - 1.6 * radius, 1), (front - radius / 2, 0.7)]
    outer = [complex(x, y + radius * share) for x, share in edge]
    inner = [complex(x, y - radius * share) for x, share in reversed(edge)]
    return [*outer, complex(front, y), *inner]


def spread(count: int, start: float, end: float) -> list[float]:
    """The middles of that many equal parts."""
    return [start + (end - start) * (n + 0.5) / count for n in range(count)]
