"""The map: 24 hexes by 16, with points up.

A hex is (x, y), with x counted in half hexes, so that every second row is offset by 1.
A facing is 0 for east, and counts anticlockwise, to the ship's left.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import Literal

from starduel_rules.core.language import translatable_as

Hex = tuple[int, int]
Arc = Literal["centerline", "beside"]

COLUMNS, ROWS = 24, 16
STEPS = ((2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1), (1, 1))
COMPASS = (
    translatable_as("direction", "east"),
    translatable_as("direction", "north-east"),
    translatable_as("direction", "north-west"),
    translatable_as("direction", "west"),
    translatable_as("direction", "south-west"),
    translatable_as("direction", "south-east"),
)

AXIS = COLUMNS
"""The x about which a mission's map is the same for both sides."""

_CENTRE = (COLUMNS - 0.5, (ROWS - 1) / 2)


def on_map(at: Hex) -> bool:
    return 0 <= at[0] < 2 * COLUMNS and 0 <= at[1] < ROWS


def neighbour(at: Hex, facing: int) -> Hex:
    across, down = STEPS[facing % 6]
    return at[0] + across, at[1] + down


def distance(one: Hex, other: Hex) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down if across <= down else (across + down) // 2


def arc(at: Hex, facing: int, target: Hex) -> Arc | None:
    """Whether a torpedo bears: on the line dead ahead, or in a hex ahead that touches that line."""
    (across, down), x, y = STEPS[facing], target[0] - at[0], target[1] - at[1]
    if x * across + 3 * y * down <= 0:
        return None
    aside = abs(x * down - y * across)
    return "centerline" if aside == 0 else "beside" if aside == 2 else None


def bearing(at: Hex, target: tuple[float, float]) -> float:
    """As a facing, with a fraction."""
    return math.atan2((at[1] - target[1]) * math.sqrt(3), target[0] - at[0]) * 3 / math.pi % 6


def off_course(at: Hex, facing: int, target: Hex) -> float:
    """In turns of 60°, from 0 to 3."""
    return abs((bearing(at, target) - facing + 3) % 6 - 3)


def facing_centre(at: Hex) -> int:
    return round(bearing(at, _CENTRE)) % 6


def facing_nearest_edge(at: Hex, facing: int) -> int:
    """Of equally short ways off the map, the one that needs least turning."""
    options = [(facing + turn) % 6 for turn in (0, 1, -1, 2, -2, 3)]
    return min(options, key=lambda each: steps_off_map(at, each))


def steps_off_map(at: Hex, facing: int) -> int:
    steps = 0
    while on_map(at):
        at, steps = neighbour(at, facing), steps + 1
    return steps


def mirrored(at: Hex) -> Hex:
    return 2 * AXIS - at[0], at[1]


def within(at: Hex, reach: int) -> list[Hex]:
    return [each for each in every_hex() if distance(at, each) <= reach]


@cache
def between(across: int, down: int) -> tuple[Hex, ...]:
    """As offsets, the hexes that a line to one so far off goes through. A graze does not count."""
    length_squared = across**2 + 3 * down**2
    crossed = []
    for y in range(min(0, down), max(0, down) + 1):
        for x in range(min(0, across) - 1, max(0, across) + 2):
            along, aside = x * across + 3 * y * down, x * down - y * across
            is_near = 3 * aside**2 < length_squared
            if (x + y) % 2 == 0 and is_near and 0 < along < length_squared:
                crossed.append((x, y))
    return tuple(crossed)


def every_hex() -> Iterator[Hex]:
    return ((2 * column + row % 2, row) for row in range(ROWS) for column in range(COLUMNS))


def place_name(at: Hex) -> str:
    """Column and row, from 0101 at the top left."""
    return f"{at[0] // 2 + 1:02}{at[1] + 1:02}"
