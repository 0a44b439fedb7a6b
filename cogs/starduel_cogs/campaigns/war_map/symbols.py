"""The things on the map: worlds, names, ships, arrows and the marks of battle."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_cogs.campaigns.war_map import sky
from starduel_cogs.campaigns.war_map.heraldry import COLOURS, SPACE, UNCLAIMED, emblem
from starduel_cogs.campaigns.war_map.layout import NAME_HEIGHT, Site
from starduel_cogs.kit import lettering
from starduel_cogs.kit.canvas import Canvas, fitted_name, text_width
from starduel_cogs.kit.geometry import Point, heading, unit
from starduel_cogs.kit.palette import INK, mixed, veiled
from starduel_rules.war.galaxy import Kind
from starduel_rules.war.state import Piece

GOLD, BLOOD = "#ffd966", "#ff6b6b"
LETTERING = lettering.bold

_FIRE, _FLASH, _STARLIGHT = "#ff5a26", "#ffe9a8", "#fff1cf"
_HALO = "#a89f96"
_PLATE, _BADGE, _LOST_HEALTH = veiled(SPACE, 0.85), "#43381a", "#5a2530"
_NAME_SIZE, _BADGE_WIDTH, _WIDEST_NAME = 19, 18, 104
_SPIKES = (1, 0.7, 0.92, 0.66, 1, 0.74, 0.88, 0.64, 0.98, 0.72, 0.9, 0.68)
_HALF_HULL = (-19j, 8 - 8j, 10 + 1j, 14 + 8j, 14 + 14j, 7 + 11j)
_HULL = (*_HALF_HULL, *(-corner.conjugate() for corner in _HALF_HULL[:0:-1]))
_CIRCLE = [heading(degrees) for degrees in range(-90, 271, 6)]
_RING = [complex(1.6 * point.real, 0.62 * point.imag) * heading(72) for point in _CIRCLE]


class Label(NamedTuple):
    words: str
    lettering: lettering.Lettering


def halo(canvas: Canvas, site: Site) -> None:
    canvas.stamp(site.at, 4.2 * site.radius, sky.glow, _HALO)


def world(canvas: Canvas, site: Site, kind: Kind, holder: int | None) -> None:
    vacant = _STARLIGHT if kind == "core" else UNCLAIMED
    colour = vacant if holder is None else COLOURS[holder]
    # A home's ring passes behind its globe and then in front.
    ring = [site.at + site.radius * point for point in _RING]
    if kind == "home":
        canvas.line(ring, colour, site.radius / 8)
    canvas.disc(site.at, site.radius + 1.5, SPACE)
    canvas.stamp(site.at, site.radius, sky.globe, colour)
    if kind == "home":
        canvas.line(ring[len(ring) // 2 :], colour, site.radius / 8)
    if holder is not None:
        emblem(canvas, holder, site.at, site.radius * 0.5, mixed(colour, "#ffffff", 0.8), 1.5)


def label(words: str, zoom: float, among: Sequence[str] | None) -> Label:
    """Names that members typed, which come with their fellows, need a font with more letters."""
    size = _NAME_SIZE * zoom
    if among is None:
        return Label(words, LETTERING)
    return Label(fitted_name(words, size, _WIDEST_NAME * zoom, among), lettering.for_names)


def name(
    canvas: Canvas, at: Point, label: Label, worth: int, zoom: float, *, is_taken: bool
) -> None:
    size, margin = _NAME_SIZE * zoom, 5 * zoom
    badge = complex(_BADGE_WIDTH if worth else 0, NAME_HEIGHT) * zoom
    plate = badge + text_width(label.words, size, label.lettering) + 2 * margin
    corner = at - plate / 2
    fill, ink = (INK, SPACE) if is_taken else (_PLATE, INK)
    canvas.box(corner, plate, fill, margin)
    canvas.text(at - plate.real / 2 + margin, label.words, ink, size, "lm", label.lettering)
    if worth:
        canvas.box(corner + plate - badge, badge, _BADGE, margin)
        canvas.text(at + (plate - badge).real / 2, str(worth), GOLD, size)


def battle(canvas: Canvas, at: Point, radius: float, *, is_raging: bool) -> None:
    """A blaze around a world of this radius, or the embers of one."""

    def burst(reach: float) -> list[Point]:
        step = 360 / len(_SPIKES)
        corners = []
        for n, spike in enumerate(_SPIKES):
            corners.append(at + radius * (1.1 + reach * spike) * heading(step * n))
            corners.append(at + radius * (1.1 + reach / 5) * heading(step * (n + 0.5)))
        return corners

    if is_raging:
        canvas.stamp(at, radius * 3.4, sky.glow, _FIRE)
        canvas.polygon(burst(1.15), _FIRE)
        canvas.polygon(burst(0.55), _FLASH)
    else:
        canvas.edged(burst(0.95), _FIRE, SPACE, 1)


def conquest(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.ring(at, radius * 1.28, INK, radius * 0.16)


def ally(canvas: Canvas, home: Site, faction: int, zoom: float) -> None:
    """The ally's emblem, in a ring that is linked with the home's own."""
    at = home.at + home.radius * complex(1.25, 0.3)
    canvas.disc(at, 15 * zoom, SPACE)
    canvas.ring(at, 15 * zoom, COLOURS[faction], 3 * zoom)
    emblem(canvas, faction, at, 8.5 * zoom, COLOURS[faction])


def ship(canvas: Canvas, at: Point, piece: Piece, zoom: float, number: int | None = None) -> None:
    colour = COLOURS[piece.faction]
    hull = [at + corner * zoom for corner in _HULL]
    ink = colour if piece.rebuilding else SPACE
    if piece.rebuilding:
        canvas.edged(hull, SPACE, colour, 2 * zoom)
    else:
        canvas.edged(hull, colour, SPACE if number is None else INK, 2 * zoom)
        bar, size = at + (-12 + 16j) * zoom, (24 + 4j) * zoom
        canvas.box(bar - 1.5 - 1.5j, size + 3 + 3j, SPACE)
        canvas.box(bar, size, _LOST_HEALTH)
        canvas.box(bar, complex(size.real * piece.health, size.imag), INK)
    if number is None:
        emblem(canvas, piece.faction, at + 1.5j * zoom, 7 * zoom, ink)
    else:
        canvas.text(at + 0.5j * zoom, str(number), ink, 21 * zoom)


def arrow(
    canvas: Canvas, route: Sequence[Point], faction: int, zoom: float, *, is_stopped: bool
) -> None:
    """It has its faction's emblem for a tail. One that was stopped ends half way, at a bar."""
    if is_stopped:
        route = route[: len(route) * 3 // 5]
    tip, head_length = route[-1], 17 * zoom
    shaft = [point for point in route if abs(point - tip) > head_length * 0.7] or [route[0]]
    ahead = unit(tip - shaft[-1])
    head = (
        (-11j, 11j, -5 + 11j, -5 + 3j, -17 + 3j, -17 - 3j, -5 - 3j, -5 - 11j)
        if is_stopped
        else (0, -19 + 10j, -15, -19 - 10j)
    )
    colour = COLOURS[faction]
    canvas.line(shaft, SPACE, 8 * zoom)
    canvas.edged([tip + corner * zoom * ahead for corner in head], colour, SPACE, 1.5 * zoom)
    canvas.line(shaft, colour, 5 * zoom)
    # On a disc, since a bare triangle would look like a second head.
    tail = route[0] + unit(route[1] - route[0]) * 3 * zoom
    canvas.disc(tail, 10 * zoom, SPACE)
    canvas.disc(tail, 8.5 * zoom, colour)
    emblem(canvas, faction, tail, 5.5 * zoom, SPACE)


def tag(canvas: Canvas, at: Point, words: str, zoom: float, colour: str = INK) -> None:
    size = complex(text_width(words, 19 * zoom, LETTERING) + 11 * zoom, 22 * zoom)
    canvas.box(at - size / 2, size, colour, 10 * zoom)
    canvas.text(at, words, SPACE, 19 * zoom)
