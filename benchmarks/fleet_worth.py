"""python -m benchmarks.fleet_worth [BATTLES]

Fits the two numbers from which the ladder expects a fleet battle's points, and checks the fit on
battles that it has not seen.
"""

import random
import sys
from itertools import product
from multiprocessing import Pool
from statistics import fmean

from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet import FLEET, FleetOptions, admiral
from starduel_rules.fleet.worth import worth
from tests.fleets import random_fleet


def battle(seed):
    """Its opening position and side A's points. Half the fleets bring damage, as in a campaign."""
    generator, fleets, damage = random.Random(seed), [], []
    while len(fleets) < 2:
        if 60 <= sum((fleet := random_fleet(generator)).costs()) <= 130:
            fleets.append(fleet)
            is_worn = generator.random() < 0.5
            damage += [generator.randrange(ship.hull) if is_worn else 0 for ship in fleet.ships]
    dice = SeededDice(str(seed), 0)
    opening = step = FLEET.start(list(enumerate(fleets)), FleetOptions(), dice, damage)
    while step.outcome is None:
        orders = {side: admiral.orders(FLEET.view(step.state, side), side) for side in (0, 1)}
        step = FLEET.resolve(step.state, orders, dice)
    return opening.state, step.outcome.points[0]


def fit(battles):
    def error(numbers):
        return fmean((worth(state, *numbers) - points) ** 2 for state, points in battles)

    return min(product([n / 4 for n in range(4, 25)], [n / 20 for n in range(6, 21)]), key=error)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 6000
    with Pool() as pool:
        battles = pool.map(battle, range(count))
    print("Steepness {}, hull's share {}".format(*fit(battles[: count // 2])))
    print("With the numbers in the code, on the other half:")
    unseen = sorted((worth(state), points) for state, points in battles[count // 2 :])
    for fifth in range(5):
        part = unseen[fifth * len(unseen) // 5 : (fifth + 1) * len(unseen) // 5]
        expected, scored = (fmean(column) for column in zip(*part, strict=True))
        print(f"  expected {expected:.2f}, scored {scored:.2f}")
