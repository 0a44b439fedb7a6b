"""Smooth shapes and words, for any picture."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from starduel_cogs.kit.geometry import Point, between
from starduel_cogs.kit.lettering import Anchor, Lettering, Stencil, for_names, plain
from starduel_cogs.kit.names import drawable
from starduel_cogs.kit.palette import BACKGROUND, Colour, channels, is_veiled, png

_FINENESS = 2
"""Pillow's shapes have jagged edges, so they are drawn this much too large and then shrunk."""

Sprite = Callable[[Colour], Image.Image]


def text_width(words: str, size: float, lettering: Lettering) -> float:
    return lettering(words, round(size * _FINENESS), "lm").width / _FINENESS


def size_to_fit(words: str, size: float, room: float, lettering: Lettering = plain) -> float:
    """That size, or a smaller one if the words would be too wide."""
    width = text_width(words, size, lettering)
    return size if width <= room else max(1, int(size * room / width))


def fitted_name(name: str, size: float, width: float, among: Iterable[str]) -> str:
    """As `Canvas.name` would draw it, for a name that must be measured first."""
    return drawable(name, round(size * _FINENESS), width * _FINENESS, among)


class Canvas:
    """Measures are in pixels. At a `scale` other than 1, the finished picture is resized by it."""

    def __init__(
        self,
        width: int,
        height: int,
        ground: Colour | Image.Image = BACKGROUND,
        *,
        lettering: Lettering = plain,
        scale: float = 1,
    ) -> None:
        self.width, self.height = width, height
        self._lettering, self._scale, self._zoom = lettering, scale, scale * _FINENESS
        size = round(width * self._zoom), round(height * self._zoom)
        if isinstance(ground, Image.Image):
            self._image = ground.resize(size, Image.Resampling.NEAREST)
        else:
            self._image = Image.new("RGB", size, ground)
        self._solid = ImageDraw.Draw(self._image)
        self._blended = ImageDraw.Draw(self._image, "RGBA")

    def copy(self) -> "Canvas":
        return Canvas(
            self.width, self.height, self._image, lettering=self._lettering, scale=self._scale
        )

    def finished(self) -> Image.Image:
        """Nothing can be drawn afterwards, as the large image is let go at once."""
        picture = self._image.reduce(_FINENESS)
        del self._image, self._solid, self._blended
        return picture

    def png(self) -> bytes:
        return png(self.finished())

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        """Straight or gently curved. Its joints are not rounded, since that is slow."""
        self._draw(colour).line(self._fine(points), channels(colour), self._thickness(width))

    def dots(self, start: Point, end: Point, colour: Colour, radius: float) -> None:
        count = max(1, round(abs(end - start) / (4 * radius)))
        for dot in range(count + 1):
            self.disc(between(start, end, dot / count), radius, colour)

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw(colour).polygon(self._fine(points), channels(colour))

    def outline(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self.line([*points, points[0]], colour, width)

    def edged(self, points: Sequence[Point], colour: Colour, edge: Colour, width: float) -> None:
        """A polygon with an edge that lies outside it, and so never thins a small one."""
        if width:
            self.outline(points, edge, 2 * width)
            for corner in points:
                self.disc(corner, width - 1 / _FINENESS, edge)
        self.polygon(points, colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        [at] = self._fine([centre])
        self._draw(colour).circle(at, radius * self._zoom, channels(colour))

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        [at] = self._fine([centre])
        self._draw(colour).circle(at, radius * self._zoom, None, colour, self._thickness(width))

    def square(self, centre: Point, side: float, colour: Colour) -> None:
        self.line([centre - side / 2, centre + side / 2], colour, side)

    def box(self, corner: Point, size: Point, colour: Colour, rounding: float = 0) -> None:
        corners = self._fine([corner, corner + size])
        self._draw(colour).rounded_rectangle(corners, rounding * self._zoom, colour)

    def frame(
        self, corner: Point, size: Point, colour: Colour, rounding: float, width: float
    ) -> None:
        """The rim of a box, which lies inside it."""
        corners = self._fine([corner, corner + size])
        self._draw(colour).rounded_rectangle(
            corners, rounding * self._zoom, None, colour, self._thickness(width)
        )

    def stamp(self, centre: Point, radius: float, sprite: Sprite, colour: Colour) -> None:
        fitted = _fitted(sprite, colour, round(2 * radius * self._zoom))
        self._image.paste(fitted, _pixel((centre - radius * (1 + 1j)) * self._zoom), fitted)

    def text(
        self,
        at: Point,
        words: str,
        colour: Colour,
        size: float,
        anchor: Anchor = "mm",
        lettering: Lettering | None = None,
    ) -> None:
        stencil = (lettering or self._lettering)(words, round(size * self._zoom), anchor)
        self._print(at, stencil, colour)

    def name(
        self,
        at: Point,
        name: str,
        colour: Colour,
        size: float,
        width: float,
        anchor: Anchor = "lm",
        among: Iterable[str] = (),
    ) -> None:
        """What a player typed, as `drawable` makes it."""
        fine = round(size * self._zoom)
        words = drawable(name, fine, width * self._zoom, among)
        self._print(at, for_names(words, fine, anchor), colour)

    def _print(self, at: Point, stencil: Stencil, colour: Colour) -> None:
        self._image.paste(colour, _pixel(at * self._zoom + stencil.corner), stencil.mask)

    def _draw(self, colour: Colour) -> ImageDraw.ImageDraw:
        # Blending is several times slower, even for a colour that hides what is under it.
        return self._blended if is_veiled(colour) else self._solid

    def _fine(self, points: Iterable[Point]) -> list[tuple[float, float]]:
        zoom = self._zoom
        return [(point.real * zoom, point.imag * zoom) for point in points]

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self._zoom))


@lru_cache(maxsize=32)
def _fitted(sprite: Sprite, colour: Colour, side: int) -> Image.Image:
    """As many are kept as one map uses."""
    return sprite(colour).resize((side, side), Image.Resampling.BILINEAR)


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real), round(point.imag)
