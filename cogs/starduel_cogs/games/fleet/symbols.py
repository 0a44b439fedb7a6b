"""What each thing on the fleet map looks like. No two differ by colour alone."""

from starduel_cogs.games.fleet.geometry import Box, ahead, placed
from starduel_cogs.kit import lettering
from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.geometry import DOWN, Point
from starduel_cogs.kit.palette import INK, SIDE_COLOURS, Colour, veiled
from starduel_rules.fleet.state import Vessel

SHADOW, FIRE, EMBER = "#0a0d14", "#ffe9a8", "#ff7a45"
OBJECTIVE, DANGER = "#7df0b4", "#ffd93b"
LETTERING = lettering.spaced

# Half an outline each, bow to stern, for a ship that faces right. The sides differ in shape too.
_HULLS: tuple[dict[int, list[Point]], ...] = (
    {
        1: [1, -0.75 + 0.62j, -0.4],
        2: [1, 0.1 + 0.3j, -0.55 + 0.72j, -0.85 + 0.66j, -0.55 + 0.2j, -0.7],
        3: [1, 0.45 + 0.3j, -0.1 + 0.36j, -0.45 + 0.72j, -0.9 + 0.7j, -0.72 + 0.3j, -0.9],
    },
    {
        1: [1.1, 0.4 + 0.34j, -0.2 + 0.14j, -0.25 + 0.6j, -0.9 + 0.6j, -0.6],
        2: [1.1, 0.5 + 0.36j, 0.13j, -0.3 + 0.2j, -0.1 + 0.62j, -1 + 0.62j, -0.62],
        3: [
            1.1,
            0.55 + 0.42j,
            0.1 + 0.17j,
            -0.3 + 0.24j,
            0.64j,
            -1 + 0.64j,
            -0.66 + 0.3j,
            -0.85,
        ],
    },
)
_FREIGHTER = [1.15, 0.65 + 0.5j, -1 + 0.5j, -1]
_ROCK = [1 + 0.1j, 0.6 + 0.8j, -0.2 + 0.95j, -0.95 + 0.45j, -0.8 - 0.5j, -0.1 - 1j, 0.7 - 0.7j]
_DIAMOND = [1, 1j, -1, -1j]
_DART = [1, -0.7 + 0.75j, -0.3, -0.7 - 0.75j]
_PLATE_ROUNDING = 6


def hull(canvas: Canvas, centre: Point, size: float, ship: Vessel) -> None:
    colour = INK if ship.status == "surrendered" else SIDE_COLOURS[ship.side]
    if ship.is_freighter:
        freighter(canvas, centre, size, ship.facing, colour)
        return
    outline = placed(_whole(_HULLS[ship.first_side][ship.rank]), centre, ship.facing, size)
    canvas.outline(outline, SHADOW, 7)
    canvas.polygon(outline, colour if ship.hull else SHADOW)
    canvas.outline(outline, "#ffffffb0" if ship.hull else colour, 1.2 if ship.hull else 2.6)


def freighter(
    canvas: Canvas, centre: Point, size: float, facing: int = 0, colour: Colour = SIDE_COLOURS[0]
) -> None:
    outline = placed(_whole(_FREIGHTER), centre, facing, size)
    canvas.outline(outline, SHADOW, 7)
    canvas.polygon(outline, colour)
    for left in (-0.8, -0.1):
        crate = [left - 0.3j, left + 0.5 - 0.3j, left + 0.5 + 0.3j, left + 0.3j]
        canvas.polygon(placed(crate, centre, facing, size), INK)


def wreck(canvas: Canvas, centre: Point, size: float) -> None:
    # Its own dark ground, or the blast that ended it would swallow it.
    canvas.disc(centre, size, SHADOW)
    for turn in (0.75, 2.25):
        canvas.line(placed([1, -1], centre, turn, 0.8 * size), INK, 4)


def star(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.polygon(
        [ahead(centre, n * 0.6 + 1.5, size * (1 - 0.55 * (n % 2))) for n in range(10)], INK
    )


def burst(canvas: Canvas, centre: Point, size: float, colour: Colour = FIRE) -> None:
    spikes = [ahead(centre, n * 0.375 + 0.2, size * (1 - 0.55 * (n % 2))) for n in range(16)]
    canvas.polygon(spikes, colour)


def dart(canvas: Canvas, centre: Point, size: float, facing: int, colour: Colour) -> None:
    outline = placed(_DART, centre, facing, size)
    canvas.outline(outline, SHADOW, 3)
    canvas.polygon(outline, colour)


def asteroids(canvas: Canvas, centre: Point, size: float, turn: float = 0) -> None:
    for bearing, away, share in ((0, 0.28, 0.62), (2.3, 0.68, 0.33), (3.7, 0.7, 0.26)):
        middle, radius = ahead(centre, turn + bearing, away * size), share * size
        canvas.polygon(placed(_ROCK, middle, turn + bearing, radius), "#7b726a")
        canvas.disc(ahead(middle, turn + 2, 0.3 * radius), 0.3 * radius, "#504944")


def nebula(canvas: Canvas, centre: Point, size: float, turn: float = 0) -> None:
    for puff in range(3):
        canvas.disc(ahead(centre, turn + 2 * puff, 0.4 * size), 0.8 * size, "#a565e038")
    for down in (-0.22, 0.22):
        wave = [complex(step / 4, down + 0.1 * (-1) ** step) for step in range(-2, 3)]
        canvas.line(placed(wave, centre, 0, size), "#c9a2f090", 1.5)


def zone(canvas: Canvas, centre: Point, radius: float) -> None:
    canvas.disc(centre, radius, veiled(OBJECTIVE, 0.15))
    canvas.ring(centre, radius, OBJECTIVE, 4)


def next_zone(canvas: Canvas, centre: Point, radius: float) -> None:
    dashes = max(6, round(radius / 4))
    for dash in range(dashes):
        ends = [ahead(centre, 6 * (dash + part) / dashes, radius) for part in (0, 0.55)]
        canvas.line(ends, veiled(OBJECTIVE, 0.69), 2.5)


def beacon(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.disc(centre, 0.4 * size, OBJECTIVE)
    canvas.ring(centre, size, OBJECTIVE, 2.5)


def gate(canvas: Canvas, centre: Point, size: float) -> None:
    arch = [0.8 + 1j, 0.8 - 0.4j, 0.4 - 0.9j, -0.4 - 0.9j, -0.8 - 0.4j, -0.8 + 1j]
    canvas.line(placed(arch, centre, 0, size), OBJECTIVE, 0.35 * size)


def derelict(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.polygon(placed(_DIAMOND, centre, 0, size + 3), SHADOW)
    canvas.polygon(placed(_DIAMOND, centre, 0, size), OBJECTIVE)
    crack = [0.45 - 0.55j, -0.15 - 0.15j, 0.15 + 0.15j, -0.45 + 0.55j]
    canvas.line(placed(crack, centre, 0, size), SHADOW, size / 7)


def warning(canvas: Canvas, centre: Point, size: float) -> None:
    corners = [ahead(centre, 1.5 + 2 * corner, 1.2 * size) for corner in range(3)]
    canvas.outline(corners, SHADOW, 5)
    canvas.polygon(corners, DANGER)
    canvas.line(placed([-0.6j, 0.05j], centre, 0, size), SHADOW, size / 4)
    canvas.disc(centre + 0.33 * size * DOWN, size / 7, SHADOW)


def plate(canvas: Canvas, box: Box, colour: Colour, rim: Colour | None = None) -> None:
    canvas.box(box.corner, box.size, colour, _PLATE_ROUNDING)
    if rim:
        canvas.frame(box.corner, box.size, rim, _PLATE_ROUNDING, 1.5)


def gauge(canvas: Canvas, corner: Point, size: Point, share: float, colour: Colour) -> None:
    canvas.box(corner, size, "#414b63")
    if share > 0:
        canvas.box(corner, complex(size.real * share, size.imag), colour)


def _whole(half: list[Point]) -> list[Point]:
    return [*half, *(point.conjugate() for point in reversed(half))]
