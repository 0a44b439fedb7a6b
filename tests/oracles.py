"""Slow, plain answers to hold the tactical computer and the rating against."""

import math
from bisect import bisect_left, bisect_right
from statistics import fmean

import icepool
import numpy as np

from starduel_rules.duel import Options, Ship, tables
from starduel_rules.duel.fittings import MOST_OF_A_WEAPON
from starduel_rules.duel.ship import MOST_EXPLOSION
from starduel_rules.duel.state import Combatant, DuelState
from starduel_rules.duel.tactics.forecast import forecast
from starduel_rules.duel.turn import line_up

WAYS = {roll: 6 - abs(roll - 7) for roll in range(2, 13)}


def position(a, b, turns=30, attrition=False):
    """Before the first volley. Each ship is (value, offense, repairs, warp bonus)."""
    ships = tuple(
        Combatant(
            side=side,
            max_defense=full,
            defense=full,
            offense=(offense, offense),
            repairs=repairs,
            warp_bonus=warp,
        )
        for side, (full, offense, repairs, warp) in enumerate((a, b))
    )
    return DuelState(turn=0, last_turn=turns, attrition=attrition, ships=ships)


def by_icepool(state):
    """A wins, B wins, both die, stalemate, in exact fractions; without attrition."""

    def alive_by_turn(seat):
        ship, incoming = state.ships[seat], state.ships[1 - seat].offense[seat]

        def volley(value, roll):
            repaired = min(value + ship.repairs, ship.max_defense)
            return value and max(0, repaired - incoming // roll)

        values, alive = icepool.Die([ship.defense]), [1]
        for _ in range(state.turn, state.last_turn):
            values = icepool.map(volley, values, 2 @ icepool.d6)
            alive.append(1 - values.probability(0))
        return alive

    a, b = alive_by_turn(0), alive_by_turn(1)
    turns = range(1, len(a))
    return (
        sum(a[t] * (b[t - 1] - b[t]) for t in turns),
        sum(b[t] * (a[t - 1] - a[t]) for t in turns),
        sum((a[t - 1] - a[t]) * (b[t - 1] - b[t]) for t in turns),
        a[-1] * b[-1],
    )


def by_brute_force(state, *, wins_only=False):
    """Every pair of values on every turn. Returns, by turns left, the worth of playing on.

    With `wins_only`, nobody flees and the worth is A's chance of winning.
    """
    first, second = state.ships
    a, b = np.indices((first.max_defense + 1, second.max_defense + 1))
    ready = [np.minimum(v + s.repairs, s.max_defense) for v, s in ((a, first), (b, second))]

    def hit(seat, roll):
        enemy = state.ships[1 - seat]
        left, full = (ready[1 - seat], enemy.max_defense) if state.attrition else (1, 1)
        return np.maximum(0, ready[seat] - enemy.offense[seat] * left // (full * roll))

    def escape(values, ship, enemy):
        worn = 1 * (values < ship.max_defense / 2) + (values < ship.max_defense / 4)
        edge = ship.warp_bonus - enemy.warp_bonus - worn * state.attrition
        return sum(ways / 36 * (roll - 7 + edge > 0) for roll, ways in WAYS.items())

    p, q = escape(a, first, second), escape(b, second, first)
    hits = [{roll: hit(seat, roll) for roll in WAYS} for seat in (0, 1)]
    grids = [np.full(a.shape, 0.0 if wins_only else 2.0)]
    for _ in range(state.turn, state.last_turn):
        on = grids[-1]
        if wins_only:
            worth = on.copy()
            worth[:, 0], worth[0, :] = 1, 0
        else:
            if_a_fights = np.minimum(on, 3 * q + (1 - q) * on)
            if_a_flees = np.minimum(p + (1 - p) * on, 2)
            worth = np.maximum(if_a_fights, if_a_flees)
            worth[:, 0], worth[0, :], worth[0, 0] = 4, 0, 2
        if state.attrition:
            pairs = [(x, y) for x in WAYS for y in WAYS]
            total = sum(WAYS[x] * WAYS[y] * worth[hits[0][x], hits[1][y]] for x, y in pairs)
        else:
            half = sum(WAYS[x] * worth[hits[0][x][:, 0]] for x in WAYS)
            total = sum(WAYS[y] * half[:, hits[1][y][0]] for y in WAYS)
        grids.append(total / 36**2)
    return grids


def close_fight(generator, value, length, turns, attrition):
    """Two ships that are nearly even, which is where the odds are hardest to get right."""
    values = [int(value * generator.uniform(0.6, 1)) for _ in "ab"]
    repairs = [int(each / length * generator.choice([0, 0, 0.2, 1])) for each in values]
    offense = [
        int((each / length + mends) * 6.1 * generator.uniform(0.93, 1.07))
        for each, mends in zip(values, repairs, strict=True)
    ]
    warps = [generator.choice([0, 1, 2, 3, 6, 7]) for _ in "ab"]
    ships = zip(values, reversed(offense), repairs, warps, strict=True)
    return position(*ships, turns=turns, attrition=attrition)


def random_ship(generator):
    def spread(low, high):
        return round(low * (high / low) ** generator.random())

    weapons = generator.sample(tables.WEAPONS.names, generator.randint(1, 4))
    return Ship(
        name="Random",
        tech=generator.choice(tables.TECHS.names),
        box=generator.choice(["Mega", "Mega", "Super"]),
        explosion=spread(20, 1500),
        damcon=spread(1, 200) - 1,
        warp=generator.choice(tables.WARPS.names),
        defenses=generator.sample(tables.DEFENSES.names, generator.randint(1, 3)),
        weapons={weapon: spread(1, 60) for weapon in weapons},
    )


def picks_favourite(rate, generator, pairs, widest=float("inf")):
    """The share of pairs, rated 1.5 times apart or more, in which the higher wins more often.

    A pair in which neither can win, because both always die or neither can, has no favourite.
    """
    picked = []
    while len(picked) < pairs:
        weak, strong = sorted((random_ship(generator) for _ in "ab"), key=rate)
        if 1.5 <= rate(strong) / rate(weak) <= widest:
            chances = forecast(line_up([(0, strong), (1, weak)], Options()))
            if abs(chances.a_wins - chances.b_wins) > 1e-9:
                picked.append(chances.a_wins > chances.b_wins)
    return sum(picked) / pairs


def points(ship, field):
    """Its mean points against the field when nobody flees."""
    chances = [forecast(line_up([(0, ship), (1, other)], Options())) for other in field]
    return fmean(2 + 2 * (each.a_wins - each.b_wins) for each in chances)


def scaled(ship, times):
    """The same design at another size, with fractions of weapons, which no sheet allows."""
    return ship.but(
        explosion=round(ship.explosion * times),
        damcon=round(ship.damcon * times),
        weapons={name: count * times for name, count in ship.weapons.items()},
    )


def worth(ship, field):
    """By how much the field must be scaled to hold this design to 2 points, to the next 0.05."""
    scales = [percent / 100 for percent in range(5, 1000, 5)]

    def holds(times):
        return points(ship, [scaled(each, times) for each in field]) <= 2

    return [*scales, math.inf][bisect_left(scales, True, key=holds)]


def mender(rate, cap, defenses, weapon, firepower=1.0, box="Mega"):
    """The largest ship within the cap that repairs everything.

    `firepower` is its Offensive Value against Skin, for each point of its Defensive Value.
    """

    def sized(explosion):
        count = math.ceil(explosion * firepower / tables.DAMAGE["Skin"][weapon])
        return Ship(
            name="Mender",
            tech="5X",
            box=box,
            explosion=explosion,
            damcon=explosion * tables.BOX_MULTIPLIER[box],
            warp="HWARP",
            defenses=defenses,
            weapons={weapon: min(count, MOST_OF_A_WEAPON)},
        )

    sizes = range(1, MOST_EXPLOSION + 1)
    return sized(max(1, bisect_right(sizes, cap, key=lambda size: rate(sized(size)))))
