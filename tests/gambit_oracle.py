"""Gambits solved exactly by a library's linear programming, sharing no code with our solver."""

from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
from scipy.optimize import linprog

ROLLS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def game_value(payoffs):
    rows, columns = np.shape(payoffs)
    found = linprog(
        [0] * rows + [-1],
        A_ub=np.hstack([-np.transpose(payoffs), np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
    )
    return found.x[-1]


def exact_points(a, b, turns, attrition=False):
    ships = a, b
    offense = a.offense(b.defenses), b.offense(a.defenses)

    def left(values, seat, orders):
        """By value, the chance of being left with it."""
        times = {"evade": Fraction(1, 2), "overload": 0 if orders[seat] == "evade" else 2}
        power = offense[1 - seat] * times.get(orders[1 - seat], 1)
        if attrition:
            power *= Fraction(values[1 - seat], ships[1 - seat].max_defense)
        chances = {}
        for roll, chance in ROLLS.items():
            value = max(0, values[seat] - power // roll)
            chances[value] = chances.get(value, 0) + chance
        return chances.items()

    @cache
    def fire(values, batteries, orders, turn):
        outcomes = product(left(values, 0, orders), left(values, 1, orders))
        return sum(p * q * declare((x, y), batteries, turn) for (x, p), (y, q) in outcomes)

    def escape(values, seat, pursuers_order):
        if pursuers_order == "evade":
            return 1
        share = values[seat] / ships[seat].max_defense
        edge = ships[seat].warp_bonus - ships[1 - seat].warp_bonus
        edge -= attrition * ((share < 0.5) + (share < 0.25))
        return sum(chance for roll, chance in ROLLS.items() if roll - 7 + edge >= 1)

    def payoff(values, batteries, orders, turn):
        if orders == ("flee", "flee"):
            return 2
        mended = tuple(min(s.max_defense, v + s.damcon) for s, v in zip(ships, values, strict=True))
        spent = tuple(
            n - (o in {"overload", "evade"}) for n, o in zip(batteries, orders, strict=True)
        )
        going_on = 2 if turn == turns else fire(mended, spent, orders, turn + 1)
        if "flee" not in orders:
            return going_on
        seat = orders.index("flee")
        away = escape(values, seat, orders[1 - seat])
        return away * (1, 3)[seat] + (1 - away) * going_on

    @cache
    def declare(values, batteries, turn):
        if not all(values):
            return 2 + 2 * bool(values[0]) - 2 * bool(values[1])
        own, theirs = (["fight", "flee", "overload", "evade"][: 4 if n else 2] for n in batteries)
        return game_value([[payoff(values, batteries, (x, y), turn) for y in theirs] for x in own])

    return fire((a.max_defense, b.max_defense), (3, 3), ("fight", "fight"), 1)
