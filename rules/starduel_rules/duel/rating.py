"""One number for how strong a ship is. docs/ships.md explains it."""

import math
from functools import lru_cache
from itertools import combinations
from statistics import geometric_mean, median

from starduel_rules.duel.ship import Ship
from starduel_rules.duel.tables import DAMAGE, MEAN_SHARE, WEAPONS


def _price(weapon: str) -> float:
    dealt = [min(a[weapon], b[weapon]) for a, b in combinations(DAMAGE.values(), 2)]
    # The few defenses that stop a weapon must not make it cheap against all the others.
    return max(geometric_mean(dealt), float(median(dealt)))


PRICE = {weapon: _price(weapon) for weapon in WEAPONS.names}
"""What a weapon deals to a typical pair of defenses.

A plain mean over single defenses overprices weapons that only beat the weak ones.
"""

_TURNS = 6
_USEFUL_DAMCON = 0.4
"""Past this share of its value, a ship is killed by one lucky volley before repairs matter."""
_OVERWHELMING = "OcPara"
"""Even the best defense lets 60,000 of it through, so it says nothing about protection."""


def rating(ship: Ship, *, systems: bool = False) -> int:
    """The Defensive Value of a plain ship that would be its equal, in a six-turn fight.

    Every term rises, or stays, with every upgrade.
    """
    doubled = 2 if systems and ship.double_weapons else 1
    priced = sum(PRICE[weapon] * count for weapon, count in sorted(ship.weapons.items()))
    volley = priced * float(ship.scale) * doubled * MEAN_SHARE
    hull = ship.max_defense * protection(ship.defenses)
    # No repair comes before the first volley.
    repairs = ship.repairs(systems=systems) * (_TURNS - 1) / _TURNS
    mending = min(repairs, _USEFUL_DAMCON * ship.max_defense) * _cover(ship.defenses)
    # The plain ship deals x a turn and has _TURNS * x to lose. Both fall together when
    # hull / (x - mending) = _TURNS * x / volley.
    x = (mending + math.sqrt(mending**2 + 4 * hull * volley / _TURNS)) / 2
    # However frail, a ship takes with it anything that its first volley kills.
    equal = max(_TURNS * x, volley)
    return max(1, round(equal * (1 + ship.warp_bonus / 100)))


@lru_cache(maxsize=1024)
def protection(defenses: tuple[str, ...]) -> float:
    """By how much these defenses cut a typical weapon's price."""
    return geometric_mean(_cuts(defenses))


@lru_cache(maxsize=1024)
def _cover(defenses: tuple[str, ...]) -> float:
    """The protection that repairs enjoy: at least what holds against a third of the weapons.

    A ship cannot lose to an enemy that it outrepairs. So defenses that meet a whole class of
    weapons make it unbeatable by those who carry them, however they fare against the rest.
    """
    cuts = sorted(_cuts(defenses), reverse=True)
    return max(protection(defenses), cuts[len(cuts) // 3])


def _cuts(defenses: tuple[str, ...]) -> list[float]:
    return [
        price / min(DAMAGE[each][weapon] for each in defenses)
        for weapon, price in PRICE.items()
        if weapon != _OVERWHELMING
    ]
