"""One number for how strong a ship is. docs/ships.md explains it."""

import math
from functools import cache
from itertools import combinations
from statistics import geometric_mean

from starduel_rules.duel.ship import Ship
from starduel_rules.duel.tables import DAMAGE, MEAN_SHARE, WEAPONS

PRICE = {
    weapon: geometric_mean([min(a[weapon], b[weapon]) for a, b in combinations(DAMAGE.values(), 2)])
    for weapon in WEAPONS.names
}
"""What a weapon deals to a typical pair of defenses.

A plain mean over single defenses overprices weapons that only beat the weak ones.
"""

_TURNS = 6
_USEFUL_DAMCON = 0.4
"""Past this share of its value, a ship is killed by one lucky volley before repairs matter."""


def rating(ship: Ship, *, systems: bool = False) -> int:
    """The Defensive Value of a plain ship that would be its equal, in a six-turn fight.

    Every term rises, or stays, with every upgrade.
    """
    doubled = 2 if systems and ship.double_weapons else 1
    priced = sum(PRICE[weapon] * count for weapon, count in sorted(ship.weapons.items()))
    volley = priced * float(ship.scale) * doubled * MEAN_SHARE
    shield = protection(ship.defenses)
    hull = ship.max_defense * shield
    mending = min(ship.repairs(systems=systems), _USEFUL_DAMCON * ship.max_defense) * shield
    # The plain ship deals x a turn and has _TURNS * x to lose. Both fall together when
    # hull / (x - mending) = _TURNS * x / volley.
    x = (mending + math.sqrt(mending**2 + 4 * hull * volley / _TURNS)) / 2
    # However frail, a ship takes with it anything that its first volley kills.
    equal = max(_TURNS * x, volley)
    return max(1, round(equal * (1 + ship.warp_bonus / 100)))


@cache
def protection(defenses: tuple[str, ...]) -> float:
    """By how much these defenses cut a typical weapon's price."""
    return geometric_mean(
        [price / min(DAMAGE[each][weapon] for each in defenses) for weapon, price in PRICE.items()]
    )
