"""A squadron battle's odds. It has too many positions to solve, so it is played many times."""

from functools import lru_cache

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.sampled import Sampled
from starduel_rules.duel.computer import RULES_OF_THUMB
from starduel_rules.duel.simulation import play_out
from starduel_rules.duel.state import DuelState

_FEWEST_BATTLES, _MOST_BATTLES, _MOST_SHIP_TURNS = 10, 600, 16_000
"""That many ship-turns take about a second."""


@lru_cache(maxsize=128)
def simulated(position: DuelState) -> Sampled:
    """With the computer's rule of thumb on both sides.

    It is remembered, as every captain and onlooker asks about the same position.
    """
    admiral, dice = RULES_OF_THUMB["Admiral"].order, SeededDice("worth", 0)
    points: list[int] = []
    work = 0
    while len(points) < _FEWEST_BATTLES or (
        len(points) < _MOST_BATTLES and work < _MOST_SHIP_TURNS
    ):
        outcome, turn = play_out(position, [admiral, admiral], dice)
        points.append(outcome.points[0])
        work += (turn - position.turn + 1) * len(position.on_field())
    return Sampled.of(points)
