"""What the formats and the table do about byes, and players who are out."""

import pytest

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Field
from starduel_rules.campaign.standings import FixtureResult, standings

ENTRANTS = [1, 2, 3, 4]
FIRST_ROUND = [FixtureResult(1, 1, 2, (4, 0)), FixtureResult(1, 3, 4, (3, 1))]


def field(still_in, played):
    results = [FixtureResult(1, first, second, (4, 0)) for first, second in played]
    return Field(ENTRANTS, dict.fromkeys(still_in, 0), results)


@pytest.mark.parametrize(
    ("still_in", "played", "goes_on"),
    [
        ([1, 2, 3, 4], [(1, 2), (3, 4)], True),
        ([1, 2, 3], [(1, 2), (3, None)], True),
        ([1, 2], [(1, 2)], False),
        ([1, 2, 3], [(1, 2), (1, 3), (1, None)], False),
    ],
)
def test_a_swiss_ends_early_if_it_would_need_a_rematch_or_a_second_bye(still_in, played, goes_on):
    assert FORMATS["swiss"].can_go_on(field(still_in, played)) is goes_on


@pytest.mark.parametrize("name", ["league", "knockout"])
def test_a_league_or_a_knockout_goes_on_with_walkovers(name):
    assert FORMATS[name].can_go_on(field([1, 2], [(1, 2)]))


def test_players_who_are_out_come_after_all_who_are_in():
    table = standings(ENTRANTS, FIRST_ROUND, out=[1, 4])
    assert [(row.place, row.entrant) for row in table] == [(1, 3), (2, 2), (3, 1), (4, 4)]


def test_in_a_knockout_lasting_longer_outweighs_points():
    table = standings(ENTRANTS, FIRST_ROUND, knocked_out={1: 1, 3: 1, 4: 2})
    assert [row.entrant for row in table] == [2, 4, 1, 3]


def test_a_leagues_bye_counts_for_nothing_in_the_tie_break():
    table = standings(ENTRANTS, [*FIRST_ROUND, FixtureResult(2, 1, None, (0, 0))])
    assert (table[0].entrant, table[0].opponents_points) == (1, 0)
