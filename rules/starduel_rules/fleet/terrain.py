"""Asteroids and nebulae, which are ours and come only with a mission."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from starduel_rules.core.dice import Dice
from starduel_rules.fleet import hexes
from starduel_rules.fleet.hexes import Hex

ASTEROID_DAMAGE = 2
"""For each hex of them that a ship enters."""

_FIELDS, _FIELD_SIZE = 3, 3
"""On each side of the map."""


class Terrain(NamedTuple):
    asteroids: frozenset[Hex] = frozenset()
    nebulae: frozenset[Hex] = frozenset()

    def lets_fire(self, at: Hex, target: Hex, die: int) -> bool:
        """For a target within the die's range. A nebula at either end halves that."""
        if (at in self.nebulae or target in self.nebulae) and 2 * hexes.distance(at, target) > die:
            return False
        line = hexes.between(target[0] - at[0], target[1] - at[1]) if self.asteroids else ()
        return not any((at[0] + x, at[1] + y) in self.asteroids for x, y in line)

    def damage_along(self, path: Iterable[Hex]) -> int:
        """The path starts where the ship is, which does it no further harm."""
        _, *entered = path
        return ASTEROID_DAMAGE * len(self.asteroids.intersection(entered))


OPEN_SPACE = Terrain()


@lru_cache(maxsize=256)
def terrain_of(asteroids: tuple[Hex, ...], nebulae: tuple[Hex, ...]) -> Terrain:
    return Terrain(frozenset(asteroids), frozenset(nebulae))


def scatter(keep_clear: Collection[Hex], dice: Dice) -> tuple[tuple[Hex, ...], tuple[Hex, ...]]:
    """Asteroids and nebulae. The map's east half mirrors its west."""
    clear = {*keep_clear, *map(hexes.mirrored, keep_clear)}
    free = [at for at in hexes.every_hex() if 10 <= at[0] < hexes.AXIS and at not in clear]
    asteroids: list[Hex] = []
    for _ in range(_FIELDS):
        centre = free[dice.roll(len(free)) - 1]
        near = [at for at in free if hexes.distance(at, centre) == 1]
        others = [
            near.pop(dice.roll(len(near)) - 1) for _ in range(min(len(near), _FIELD_SIZE - 1))
        ]
        asteroids += [centre, *others]
        free = [at for at in free if hexes.distance(at, centre) > 2]
    cloud = hexes.within(free[dice.roll(len(free)) - 1], 1)
    return _on_both_sides(asteroids), _on_both_sides(at for at in cloud if at not in asteroids)


def _on_both_sides(west: Iterable[Hex]) -> tuple[Hex, ...]:
    return tuple(sorted({each for at in west for each in (at, hexes.mirrored(at))}))
