"""python -m benchmarks.fleet_costs [BATTLES]

Fits the ships' costs, so that the ratio of two fleets' costs best predicts which one wins.
"""

import random
import sys
from multiprocessing import Pool

import numpy as np

from starduel_rules.fleet import FleetOptions
from starduel_rules.fleet.design import COSTS
from starduel_rules.fleet.simulation import PLAYERS, simulate
from tests.fleets import random_fleet


def cost(fleet, costs):
    ships = enumerate(fleet.ships)
    return sum(ship.exact_cost(costs, flagship=n == 0, armor=True) for n, ship in ships)


def battle(seed):
    generator, fleets = random.Random(seed), []
    while len(fleets) < 2:
        if 75 <= cost(fleet := random_fleet(generator), COSTS) <= 125:
            fleets.append(fleet)
    steps = simulate(fleets, [PLAYERS["admiral"]] * 2, FleetOptions(armor=True), str(seed))
    return fleets, {0: 1, 1: 0, None: 0.5}[steps[-1].outcome.winner]


def fit(battles):
    """Logistic regression on the logarithms of the costs, which keeps them all positive."""
    won = np.array([result for _, result in battles])

    def edge(logs):
        costs = dict(zip(COSTS, np.exp(logs[1:]), strict=True))
        return np.exp(logs[0]) * np.log([cost(a, costs) / cost(b, costs) for (a, b), _ in battles])

    logs = start = np.log([5, *COSTS.values()])
    for _ in range(8):
        now = edge(logs)
        chance = 1 / (1 + np.exp(-now))
        slopes = np.array([(edge(logs + step) - now) / 1e-5 for step in np.eye(len(logs)) * 1e-5])
        # A weak pull to the present costs fixes their scale, which no battle can.
        curvature = slopes * chance * (1 - chance) @ slopes.T + np.eye(len(logs))
        logs = logs + np.linalg.solve(curvature, slopes @ (won - chance) - (logs - start))
    return dict(zip(["steepness", *COSTS], np.exp(logs).round(2).tolist(), strict=True))


if __name__ == "__main__":
    with Pool() as pool:
        print(fit(pool.map(battle, range(int(sys.argv[1]) if sys.argv[1:] else 10_000))))
