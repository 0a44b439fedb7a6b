"""The computer's play and its forecast do not depend on which side a ship is."""

from itertools import product

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL, Options, odds
from starduel_rules.duel.simulation import player
from starduel_rules.duel.turn import line_up
from tests.ships import CARRIER, ENTERPRISE, ship

PAIR = ship(explosion=900, weapons="30 PPT"), ship(explosion=900, weapons="90 PPT")


def test_the_admiral_plays_a_ship_the_same_from_either_side():
    def choices(seat):
        def lined_up(damage=()):
            order = slice(None, None, -1 if seat else 1)
            return line_up(list(enumerate(PAIR[order])), Options(), damage[order])

        admiral = player("admiral", lined_up(), seat)
        damages = product(range(0, 900, 100), repeat=2)
        return [admiral(lined_up(each).but(turn=1), seat, None) for each in damages]

    assert choices(0) == choices(1)
    assert set(choices(0)) == {"fight", "flee"}


@pytest.mark.parametrize("ships", [(ENTERPRISE, CARRIER), (CARRIER, ENTERPRISE)])
def test_a_sides_chance_is_its_share_of_the_decided_fights(ships):
    found, opening = odds(*ships), line_up(list(enumerate(ships)), Options())
    share = found.a_wins / (found.a_wins + found.b_wins)
    assert DUEL.chance(opening, SeededDice("", 0)) == pytest.approx(share)
