"""python -m benchmarks.rating

How often the rating picks the favourite, and how well a search can design against it.
"""

import math
import random
from statistics import fmean

from starduel_rules.duel import Ship, tables
from starduel_rules.duel.rating import rating
from starduel_rules.duel.stock import tiers
from tests.oracles import mender, picks_favourite, points, worth


def plain_rating(ship):
    """For comparison: the root of durability, mean offense and mean protection."""
    offense = fmean(ship.offense([name]) for name in tables.DAMAGE)
    cuts = (
        fmean(row[weapon] for row in tables.DAMAGE.values())
        / min(tables.DAMAGE[name][weapon] for name in ship.defenses)
        for weapon in tables.WEAPONS.names
    )
    return math.sqrt((ship.max_defense + 4 * ship.damcon) * offense * fmean(cuts))


def mutated(ship, generator, allowed):
    sheet = ship.model_dump()
    for _ in range(generator.choice([1, 2, 3])):
        factor = math.exp(generator.gauss(0, 0.5))
        part = generator.choice(["explosion", "damcon", "count", "swap", "defenses"])
        weapon = generator.choice(list(sheet["weapons"]))
        if part == "count":
            sheet["weapons"][weapon] = min(1000, math.ceil(sheet["weapons"][weapon] * factor))
        elif part == "swap":
            del sheet["weapons"][weapon]
            sheet["weapons"][generator.choice(allowed)] = generator.choice([1, 3, 10, 30, 100])
        elif part == "defenses":
            toggled = set(sheet["defenses"]) ^ {generator.choice(tables.DEFENSES.names)}
            sheet["defenses"] = sorted(toggled) or sheet["defenses"]
        else:
            sheet[part] = min(10_000, math.ceil(max(1, sheet[part]) * factor))
    return Ship.model_validate(sheet)


def best_design(rate, field, generator, start, tries):
    """Climbs from the start, staying within the field's mean rating."""
    cap = fmean(map(rate, field))
    best, score = start, points(start, field)
    for _ in range(tries):
        candidate = mutated(best, generator, tables.WEAPONS.names)
        if rate(candidate) <= cap and (earned := points(candidate, field)) >= score:
            best, score = candidate, earned
    return best


def searches(rate, field):
    """Four long climbs from a stock ship, and a short one from a mender with each defense.

    Small steps from a stock ship seldom reach a design that repairs everything.
    """
    cap = fmean(map(rate, field))
    starts = [(min(field, key=rate), 1500)] * 4
    starts += [(mender(rate, cap, [name], "PH-17"), 500) for name in tables.DEFENSES.names]
    return [
        best_design(rate, field, random.Random(seed), start, tries)
        for seed, (start, tries) in enumerate(starts)
    ]


if __name__ == "__main__":
    for name, rate in (("rating", rating), ("plain formula", plain_rating)):
        for widest in (math.inf, 2):
            share = picks_favourite(rate, random.Random(1), 2000, widest)
            print(f"{name}: picks {share:.1%} of 2,000 pairs rated 1.5 to {widest} times apart")
        field = next(iter(tiers().values()))
        found = [(worth(ship, field), ship) for ship in searches(rate, field)]
        for times, ship in sorted(found, key=lambda each: -each[0]):
            print(
                f"  worth {times:.2f} times its {name}: value {ship.max_defense},",
                ship.damcon,
                "DamCon,",
                ship.defenses,
                ship.weapons,
            )
