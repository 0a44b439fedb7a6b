"""A pen that draws on a canvas in a ship's own measure."""

from collections.abc import Sequence
from dataclasses import dataclass

from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import Point
from starduel_cogs.kit.palette import (
    BACKGROUND,
    INK,
    Colour,
    channels,
    from_channels,
    mixed,
    veiled,
)

_SMALLEST_DETAILED_UNIT = 70


@dataclass(frozen=True)
class Pen:
    """The stern is at x = −1 and the bow at x = 1. Whatever it draws, it draws on both flanks."""

    canvas: Canvas
    centre: Point
    unit: float
    """Pixels from amidships to the bow."""
    facing: int = 1
    """1 for a bow to the right, and −1 for one to the left."""
    lit: bool = True
    """A wreck has no power, and so no colour."""

    @property
    def detailed(self) -> bool:
        """Fine work would be a blur on a small ship, and twelve ships' worth of it is slow."""
        return self.unit >= _SMALLEST_DETAILED_UNIT

    def fill(self, points: Sequence[Point], colour: Colour) -> None:
        for flank in self._flanks(points):
            self.canvas.polygon(flank, self._shown(colour))

    def plate(self, points: Sequence[Point], colour: Colour) -> None:
        """A solid part, lit from the top of the picture and edged to stand out from the next."""
        colour = self._shown(colour)
        for flank, shade in zip(self._flanks(points), (0.0, 0.24), strict=True):
            self.canvas.polygon(flank, mixed(colour, BACKGROUND, shade))
            if self.detailed:
                self.canvas.outline(flank, mixed(colour, BACKGROUND, 0.75), self.unit / 220)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        for flank in self._flanks(points):
            self.canvas.line(flank, self._shown(colour), width * self.unit)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        flanks = self._flanks([centre])
        # On the keel both are one spot, where a veil would be laid twice.
        for [spot] in flanks if centre.imag else flanks[:1]:
            self.canvas.disc(spot, radius * self.unit, self._shown(colour))

    def lamp(self, centre: Point, radius: float, colour: Colour) -> None:
        if self.lit and self.detailed:
            self.disc(centre, radius * 2.1, veiled(colour, 0.12))
            self.disc(centre, radius * 1.5, veiled(colour, 0.22))
        self.disc(centre, radius, colour)
        if self.lit and self.detailed:
            self.disc(centre, radius * 0.5, mixed(colour, INK, 0.8))

    def placed(self, points: Sequence[Point]) -> list[Point]:
        """Where they fall on the canvas, for the few things that are not symmetrical."""
        centre, along, out = self.centre, self.unit * self.facing, -self.unit
        return [centre + complex(point.real * along, point.imag * out) for point in points]

    def _flanks(self, points: Sequence[Point]) -> tuple[list[Point], list[Point]]:
        upper, fold = self.placed(points), 2j * self.centre.imag
        return upper, [point.conjugate() + fold for point in upper]

    def _shown(self, colour: Colour) -> Colour:
        if self.lit:
            return colour
        red, green, blue, *veil = channels(colour)
        grey = (red + green + blue) // 4
        return from_channels([grey, grey + 2, grey + 10, *veil])
