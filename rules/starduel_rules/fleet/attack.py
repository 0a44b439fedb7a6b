"""Attack die against shield die."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

DICE = (4, 6, 8, 10, 12, 20)


def resized(die: int, steps: int) -> int:
    return DICE[min(max(DICE.index(die) + steps, 0), len(DICE) - 1)]


def damage(attack: int, defense: int) -> int:
    return attack // defense if attack > defense else 0


def distribution(attack_die: int, shield_die: int, bonus: int = 0) -> dict[int, Fraction]:
    """The chance of each amount of damage."""
    rolls = product(range(1, attack_die + 1), range(1, shield_die + 1))
    ways = Counter(damage(attack + bonus, defense) for attack, defense in rolls)
    return {amount: Fraction(ways[amount], ways.total()) for amount in sorted(ways)}


@cache
def mean_damage(attack_die: int, shield_die: int, bonus: int = 0) -> float:
    chances = distribution(attack_die, shield_die, bonus)
    return float(sum(amount * chance for amount, chance in chances.items()))
