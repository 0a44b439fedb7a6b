import random
from collections import Counter

import pytest

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Field
from starduel_rules.campaign.standings import FixtureResult

SERIES, LEAGUE, SWISS = (FORMATS[name] for name in ("series", "league", "swiss"))


def schedule(form, size, wanted=None):
    entrants = range(1, size + 1)
    field = Field(entrants, dict.fromkeys(entrants, 0), [])
    return [form.pairs(field, n) for n in range(1, form.round_count(size, wanted) + 1)]


def swiss_round(scores, played=()):
    """Entrants are numbered by their places, from 1."""
    points = dict(enumerate(scores, 1))
    results = [FixtureResult(1, first, second, (2, 2)) for first, second in played]
    return SWISS.pairs(Field(list(points), points, results), 2)


def every_pairing(entrants):
    if not entrants:
        return [[]]
    first, *others = entrants
    return [
        [(first, second), *rest]
        for second in others
        for rest in every_pairing([each for each in others if each != second])
    ]


def test_a_series_is_for_two_and_the_others_for_up_to_64():
    assert [form.most_entrants for form in (SERIES, LEAGUE, SWISS)] == [2, 64, 64]


def test_a_swiss_bye_is_worth_four_points_and_a_leagues_nothing():
    assert (SWISS.bye_points, LEAGUE.bye_points) == (4, 0)


def test_only_a_leagues_length_cannot_be_chosen():
    assert [form for form in (SERIES, LEAGUE, SWISS) if form.objection_to(3)] == [LEAGUE]
    assert LEAGUE.objection_to(None) is None


@pytest.mark.parametrize(("wanted", "battles"), [(None, 3), (1, 1), (6, 6)])
def test_a_series_is_three_battles_unless_chosen_and_changes_sides_each_time(wanted, battles):
    assert schedule(SERIES, 2, wanted) == ([[(1, 2)], [(2, 1)]] * 3)[:battles]


def test_a_war_lasts_eight_rounds_unless_chosen():
    assert [FORMATS["war"].round_count(4, wanted) for wanted in (None, 3)] == [8, 3]


@pytest.mark.parametrize("size", range(2, 13))
def test_a_league_gives_everyone_each_side_about_equally(size):
    battles = [pair for pairs in schedule(LEAGUE, size) for pair in pairs if pair[1]]
    first, second = (Counter(side) for side in zip(*battles, strict=True))
    assert max(abs(first[n] - second[n]) for n in range(1, size + 1)) <= 2


def test_a_league_keeps_its_schedule_when_a_player_leaves():
    field = Field([1, 2, 3, 4], {4: 8, 1: 4, 3: 0}, [])
    assert [LEAGUE.pairs(field, number) for number in (1, 2, 3)] == schedule(LEAGUE, 4)


@pytest.mark.parametrize(
    ("players", "wanted", "rounds"),
    [
        (2, None, 1),
        (4, None, 2),
        (5, None, 3),
        (8, None, 3),
        (9, None, 4),
        (64, None, 6),
        (8, 2, 2),
        (8, 4, 4),
        (8, 5, 4),
        (64, 40, 32),
    ],
)
def test_a_swiss_lasts_log2_of_its_players_or_as_chosen_up_to_half_of_them(players, wanted, rounds):
    assert SWISS.round_count(players, wanted) == rounds


def test_on_equal_scores_neighbours_in_the_table_meet():
    assert swiss_round([0] * 7) == [(1, 2), (3, 4), (5, 6), (7, None)]


def test_the_bye_goes_to_the_lowest_without_one_however_badly_the_rest_then_match():
    assert swiss_round([120, 0, 0]) == [(1, 2), (3, None)]
    assert swiss_round([120, 0, 0], [(3, None)]) == [(1, 3), (2, None)]


def test_the_bye_moves_up_the_table_as_those_below_have_had_theirs():
    for lowest in range(1, 10):
        had_one = [(entrant, None) for entrant in range(lowest + 1, 10)]
        assert (lowest, None) in swiss_round([0] * 9, had_one)


def test_like_scores_meet_however_far_apart_their_places():
    # Of those on their own score, 32 has yet to meet only 1, and 33 only 64.
    played = [(32, n) for n in range(2, 32)] + [(33, n) for n in range(34, 64)]
    assert {(1, 32), (33, 64)} <= set(swiss_round([1] * 32 + [0] * 32, played))


def test_everyone_gets_a_battle_even_if_the_closest_pair_must_be_split():
    assert swiss_round([8, 4, 4, 0], [(1, 4), (1, 2)]) == [(1, 3), (2, 4)]


@pytest.mark.parametrize("top", [0, 12])
@pytest.mark.parametrize("seed", range(25))
def test_no_pairing_without_a_rematch_has_closer_scores_or_failing_that_closer_places(seed, top):
    generator = random.Random(seed)
    scores = sorted((generator.randint(0, top) for _ in range(8)), reverse=True)
    pairings = every_pairing(range(1, 9))
    played = {pair for pairs in generator.sample(pairings, 3) for pair in pairs}

    def distance(pairs):
        # Squared, because two small gaps make better battles than one wide one.
        gaps = sum((scores[high - 1] - scores[low - 1]) ** 2 for high, low in pairs)
        return gaps, sum(low - high for high, low in pairs)

    allowed = [pairs for pairs in pairings if played.isdisjoint(pairs)]
    chosen = swiss_round(scores, played)
    assert chosen in allowed
    assert distance(chosen) == min(map(distance, allowed))
