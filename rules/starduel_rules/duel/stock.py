"""The built-in ships."""

from functools import cache

import starduel_data
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.shipfile import read_ships


@cache
def built_in_ships() -> tuple[Ship, ...]:
    return tuple(read_ships(starduel_data.read("sample-ships.csv")))
