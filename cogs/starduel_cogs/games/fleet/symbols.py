"""What each thing on the fleet map looks like. No two differ by colour alone."""

from starduel_cogs.games.fleet.pen import Pen, Point, ahead, placed
from starduel_cogs.kit.palette import INK, SIDE_COLOURS
from starduel_rules.fleet.state import Vessel

SHADOW, FIRE, EMBER = "#0a0d14", "#ffe9a8", "#ff7a45"
OBJECTIVE, DANGER = "#7df0b4", "#ffd93b"

# Half an outline each, bow to stern, for a ship that faces right. The sides differ in shape too.
_HULLS: tuple[dict[int, list[Point]], ...] = (
    {
        1: [(1, 0), (-0.75, 0.62), (-0.4, 0)],
        2: [(1, 0), (0.1, 0.3), (-0.55, 0.72), (-0.85, 0.66), (-0.55, 0.2), (-0.7, 0)],
        3: [(1, 0), (0.45, 0.3), (-0.1, 0.36), (-0.45, 0.72), (-0.9, 0.7), (-0.72, 0.3), (-0.9, 0)],
    },
    {
        1: [(1.1, 0), (0.4, 0.34), (-0.2, 0.14), (-0.25, 0.6), (-0.9, 0.6), (-0.6, 0)],
        2: [(1.1, 0), (0.5, 0.36), (0, 0.13), (-0.3, 0.2), (-0.1, 0.62), (-1, 0.62), (-0.62, 0)],
        3: [
            (1.1, 0),
            (0.55, 0.42),
            (0.1, 0.17),
            (-0.3, 0.24),
            (0, 0.64),
            (-1, 0.64),
            (-0.66, 0.3),
            (-0.85, 0),
        ],
    },
)
_FREIGHTER = [(1.15, 0), (0.65, 0.5), (-1, 0.5), (-1, 0)]
_ROCK = [(1, 0.1), (0.6, 0.8), (-0.2, 0.95), (-0.95, 0.45), (-0.8, -0.5), (-0.1, -1), (0.7, -0.7)]
_DIAMOND = [(1, 0), (0, 1), (-1, 0), (0, -1)]
_DART = [(1, 0), (-0.7, 0.75), (-0.3, 0), (-0.7, -0.75)]


def hull(pen: Pen, centre: Point, size: float, ship: Vessel) -> None:
    colour = INK if ship.status == "surrendered" else SIDE_COLOURS[ship.side]
    if ship.is_freighter:
        freighter(pen, centre, size, ship.facing, colour)
        return
    outline = placed(_whole(_HULLS[ship.first_side][ship.rank]), centre, ship.facing, size)
    pen.outline(outline, SHADOW, 7)
    pen.polygon(outline, colour if ship.hull else SHADOW)
    pen.outline(outline, "#ffffffb0" if ship.hull else colour, 1.2 if ship.hull else 2.6)


def freighter(
    pen: Pen, centre: Point, size: float, facing: int = 0, colour: str = SIDE_COLOURS[0]
) -> None:
    outline = placed(_whole(_FREIGHTER), centre, facing, size)
    pen.outline(outline, SHADOW, 7)
    pen.polygon(outline, colour)
    for left in (-0.8, -0.1):
        crate = [(left, -0.3), (left + 0.5, -0.3), (left + 0.5, 0.3), (left, 0.3)]
        pen.polygon(placed(crate, centre, facing, size), INK)


def wreck(pen: Pen, centre: Point, size: float) -> None:
    # Its own dark ground, or the blast that ended it would swallow it.
    pen.disc(centre, size, SHADOW)
    for turn in (0.75, 2.25):
        pen.line(placed([(1, 0), (-1, 0)], centre, turn, 0.8 * size), INK, 4)


def star(pen: Pen, centre: Point, size: float) -> None:
    pen.polygon([ahead(centre, n * 0.6 + 1.5, size * (1 - 0.55 * (n % 2))) for n in range(10)], INK)


def burst(pen: Pen, centre: Point, size: float, colour: str = FIRE) -> None:
    spikes = [ahead(centre, n * 0.375 + 0.2, size * (1 - 0.55 * (n % 2))) for n in range(16)]
    pen.polygon(spikes, colour)


def dart(pen: Pen, centre: Point, size: float, facing: int, colour: str) -> None:
    outline = placed(_DART, centre, facing, size)
    pen.outline(outline, SHADOW, 3)
    pen.polygon(outline, colour)


def asteroids(pen: Pen, centre: Point, size: float, turn: float = 0) -> None:
    for bearing, away, share in ((0, 0.28, 0.62), (2.3, 0.68, 0.33), (3.7, 0.7, 0.26)):
        middle, radius = ahead(centre, turn + bearing, away * size), share * size
        pen.polygon(placed(_ROCK, middle, turn + bearing, radius), "#7b726a")
        pen.disc(ahead(middle, turn + 2, 0.3 * radius), 0.3 * radius, "#504944")


def nebula(pen: Pen, centre: Point, size: float, turn: float = 0) -> None:
    for puff in range(3):
        pen.disc(ahead(centre, turn + 2 * puff, 0.4 * size), 0.8 * size, "#a565e038")
    for down in (-0.22, 0.22):
        wave = [(step / 4, down + 0.1 * (-1) ** step) for step in range(-2, 3)]
        pen.line(placed(wave, centre, 0, size), "#c9a2f090", 1.5)


def zone(pen: Pen, centre: Point, radius: float) -> None:
    pen.disc(centre, radius, OBJECTIVE + "26")
    pen.ring(centre, radius, OBJECTIVE, 4)


def next_zone(pen: Pen, centre: Point, radius: float) -> None:
    dashes = max(6, round(radius / 4))
    for dash in range(dashes):
        ends = [ahead(centre, 6 * (dash + part) / dashes, radius) for part in (0, 0.55)]
        pen.line(ends, OBJECTIVE + "b0", 2.5)


def beacon(pen: Pen, centre: Point, size: float) -> None:
    pen.disc(centre, 0.4 * size, OBJECTIVE)
    pen.ring(centre, size, OBJECTIVE, 2.5)


def gate(pen: Pen, centre: Point, size: float) -> None:
    arch = [(0.8, 1), (0.8, -0.4), (0.4, -0.9), (-0.4, -0.9), (-0.8, -0.4), (-0.8, 1)]
    pen.line(placed(arch, centre, 0, size), OBJECTIVE, 0.35 * size)


def derelict(pen: Pen, centre: Point, size: float) -> None:
    pen.polygon(placed(_DIAMOND, centre, 0, size + 3), SHADOW)
    pen.polygon(placed(_DIAMOND, centre, 0, size), OBJECTIVE)
    crack = [(0.45, -0.55), (-0.15, -0.15), (0.15, 0.15), (-0.45, 0.55)]
    pen.line(placed(crack, centre, 0, size), SHADOW, size / 7)


def warning(pen: Pen, centre: Point, size: float) -> None:
    corners = [ahead(centre, 1.5 + 2 * corner, 1.2 * size) for corner in range(3)]
    pen.outline(corners, SHADOW, 5)
    pen.polygon(corners, DANGER)
    pen.line(placed([(0, -0.6), (0, 0.05)], centre, 0, size), SHADOW, size / 4)
    pen.disc((centre[0], centre[1] + 0.33 * size), size / 7, SHADOW)


def _whole(half: list[Point]) -> list[Point]:
    return [*half, *((x, -y) for x, y in reversed(half))]
