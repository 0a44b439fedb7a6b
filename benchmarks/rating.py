"""python -m benchmarks.rating

How often the rating picks the favourite, and how well a search can design against it.
"""

import math
import random
from statistics import fmean

from starduel_rules.duel import Options, Ship, tables
from starduel_rules.duel.rating import rating
from starduel_rules.duel.stock import tiers
from starduel_rules.duel.tactics.forecast import forecast
from starduel_rules.duel.turn import line_up
from tests.oracles import picks_favourite


def plain_rating(ship):
    """For comparison: the root of durability, mean offense and mean protection."""
    offense = fmean(ship.offense([name]) for name in tables.DAMAGE)
    cuts = (
        fmean(row[weapon] for row in tables.DAMAGE.values())
        / min(tables.DAMAGE[name][weapon] for name in ship.defenses)
        for weapon in tables.WEAPONS.names
    )
    return math.sqrt((ship.max_defense + 4 * ship.damcon) * offense * fmean(cuts))


def points(ship, field):
    """Its mean points against the field when nobody flees."""
    chances = [forecast(line_up([(0, ship), (1, other)], Options())) for other in field]
    return fmean(2 + 2 * (each.a_wins - each.b_wins) for each in chances)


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


def best_design(rate, field, generator, tries=1500):
    """Climbs from a stock ship, staying within the field's mean rating."""
    cap = fmean(map(rate, field))
    best, score = min(field, key=rate), 0
    for _ in range(tries):
        candidate = mutated(best, generator, tables.WEAPONS.names)
        if rate(candidate) <= cap and (earned := points(candidate, field)) >= score:
            best, score = candidate, earned
    return score, best


def worth(ship, field):
    """By how much the field must be scaled up to hold this design to 2 points."""
    for percent in range(100, 2000, 5):
        bigger = [
            each.but(
                explosion=each.explosion * percent // 100,
                damcon=each.damcon * percent // 100,
                weapons={name: count * percent / 100 for name, count in each.weapons.items()},
            )
            for each in field
        ]
        if points(ship, bigger) <= 2:
            return percent / 100
    return math.inf


if __name__ == "__main__":
    for name, rate in (("rating", rating), ("plain formula", plain_rating)):
        for widest in (math.inf, 2):
            share = picks_favourite(rate, random.Random(1), 2000, widest)
            print(f"{name}: picks {share:.1%} of 2,000 pairs rated 1.5 to {widest} times apart")
        field = next(iter(tiers().values()))
        found = [best_design(rate, field, random.Random(seed))[1] for seed in range(4)]
        for ship in sorted(found, key=lambda ship: -worth(ship, field)):
            print(
                f"  worth {worth(ship, field):.2f} times its {name}: value {ship.max_defense},",
                ship.damcon,
                "DamCon,",
                len(ship.defenses),
                "defenses,",
                ship.weapons,
            )
