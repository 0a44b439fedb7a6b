"""Which weapons bear on whom."""

from collections.abc import Mapping
from typing import NamedTuple

from starduel_rules.fleet import hexes
from starduel_rules.fleet.attack import resized
from starduel_rules.fleet.events import Weapon
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.terrain import OPEN_SPACE, Terrain


class Aim(NamedTuple):
    target: int
    weapon: Weapon
    die: int
    bonus: int = 0


def aims(
    at: Hex,
    facing: int,
    die: int,
    volleys: int,
    enemies: Mapping[int, Hex],
    *,
    alpha: bool = False,
    terrain: Terrain = OPEN_SPACE,
) -> list[Aim]:
    """The shots of one firing. For an alpha strike, give just the one enemy."""
    ranges = sorted((hexes.distance(at, there), enemy) for enemy, there in enemies.items())
    in_range = [(away, enemy) for away, enemy in ranges if away <= die and die]
    if terrain != OPEN_SPACE:
        in_range = [each for each in in_range if terrain.lets_fire(at, enemies[each[1]], die)]
    targets = in_range * volleys if alpha else in_range[:volleys]
    shots = [Aim(enemy, "phaser", die) for _, enemy in targets]
    ahead = [
        (away, arc == "beside", enemy)
        for away, enemy in in_range
        if (arc := hexes.arc(at, facing, enemies[enemy]))
    ]
    if ahead:
        _, beside, enemy = min(ahead)
        shots.append(Aim(enemy, "torpedo", die if beside else resized(die, 1), int(beside)))
    return shots
