"""A knockout in which the better seed does not always win. Entrants are numbered by seed."""

import pytest

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Field
from starduel_rules.campaign.standings import DoubleForfeit, FixtureResult, standings

KNOCKOUT = FORMATS["knockout"]
SEEDS = [1, 2, 3, 4]
UPSET = [FixtureResult(1, 1, 4, (1, 3)), FixtureResult(1, 2, 3, (4, 0))]


def test_the_loser_is_out_whatever_their_seed():
    assert KNOCKOUT.knocked_out(SEEDS, UPSET) == {1: 1, 3: 1}


@pytest.mark.parametrize("points", [(2, 2), (0, 0)])
def test_after_a_draw_the_better_seed_goes_through_even_from_the_lower_line(points):
    assert KNOCKOUT.pairs(Field(SEEDS, {}, UPSET), 2) == [(4, 2)]
    final = FixtureResult(2, 4, 2, points)
    assert KNOCKOUT.knocked_out(SEEDS, [*UPSET, final]) == {1: 1, 3: 1, 4: 2}


def test_nobody_is_out_before_their_battle_has_ended():
    assert KNOCKOUT.knocked_out(SEEDS, UPSET[:1]) == {1: 1}


def test_if_neither_side_turns_up_both_are_out_and_their_next_opponent_has_a_bye():
    results = [DoubleForfeit(1, 1, 4, (0, 0)), UPSET[1]]
    assert KNOCKOUT.knocked_out(SEEDS, results) == {1: 1, 4: 1, 3: 1}
    assert KNOCKOUT.pairs(Field(SEEDS, {}, results), 2) == [(2, None)]


def test_places_go_by_the_round_reached_and_by_nothing_else():
    results = [*UPSET, FixtureResult(2, 4, 2, (3, 1))]
    table = standings(SEEDS, results, knocked_out=KNOCKOUT.knocked_out(SEEDS, results))
    rows = [(row.place, row.entrant, row.last_round) for row in table]
    assert rows == [(1, 4, None), (2, 2, 2), (3, 1, 1), (3, 3, 1)]


def test_a_player_who_left_without_being_beaten_comes_last():
    table = standings(SEEDS, UPSET, out=[2], knocked_out={1: 1, 3: 1})
    rows = [(row.place, row.entrant, row.has_left) for row in table]
    assert rows == [(1, 4, False), (2, 1, False), (2, 3, False), (4, 2, True)]


def test_the_last_three_rounds_have_their_names():
    names = [KNOCKOUT.round_name(number, 4) for number in range(1, 5)]
    assert names == ["", "Quarter-finals", "Semi-finals", "Final"]
