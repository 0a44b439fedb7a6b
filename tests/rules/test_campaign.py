import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.campaign import pairings
from starduel_rules.campaign.carry_over import Plan, Quartermaster, paid
from starduel_rules.campaign.standings import FixtureResult, standings
from starduel_rules.duel import DUEL, Options
from starduel_rules.fleet import FLEET, FleetOptions
from tests.campaigns import after_round_one


@pytest.mark.parametrize("size", range(2, 65))
def test_in_a_league_all_meet_once_and_sit_out_equally(size):
    entrants = list(range(1, size + 1))
    count = pairings.round_count("league", size)
    rounds = [pairings.round_robin(entrants, number) for number in range(1, count + 1)]
    assert all(sorted(n for pair in pairs for n in pair if n) == entrants for pairs in rounds)
    every = [pair for pairs in rounds for pair in pairs]
    assert sorted(tuple(sorted(p)) for p in every if p[1]) == list(combinations(entrants, 2))
    assert sorted(first for first, second in every if not second) == entrants * (size % 2)


@given(st.integers(2, 64), st.sampled_from([None, 32]), st.integers())
def test_swiss_never_repeats_and_gives_the_bye_to_the_lowest_without_one(size, wanted, seed):
    generator, entrants, results = random.Random(seed), list(range(1, size + 1)), []
    for number in range(pairings.round_count("swiss", size, wanted)):
        table = {row.entrant: row.points for row in standings(entrants, results)}
        played = [(result.first, result.second) for result in results]
        pairs = pairings.swiss(table, played)
        assert sorted(n for pair in pairs for n in pair if n) == entrants
        byes = [first for first, second in pairs if second is None]
        assert len(byes) == size % 2
        if byes and number < size // 4:
            assert byes == [[n for n in table if (n, None) not in played][-1]]
        for first, second in pairs:
            points = generator.randint(0, 4) if second else 4
            results.append(FixtureResult(number, first, second, (points, 4 - points)))
    assert set(Counter(frozenset(result[1:3]) for result in results).values()) == {1}


def test_swiss_pairs_like_scores_and_survives_withdrawals():
    assert pairings.swiss({1: 8, 2: 8, 3: 0, 4: 0}, [(1, 3), (2, 4)]) == [(1, 2), (3, 4)]
    assert pairings.swiss({1: 8, 2: 4}, [(1, 2)]) == [(1, None), (2, None)]


def test_ties_go_by_the_tied_then_opponents_then_wins_and_are_otherwise_shared():
    def places(*results):
        table = standings(range(1, 5), [FixtureResult(1, a, b, (p, 4 - p)) for a, b, p in results])
        return [(row.place, row.entrant) for row in table]

    assert places((1, 2, 1), (1, 3, 4), (2, 4, 2))[:2] == [(1, 2), (2, 1)]
    assert places((1, 3, 4), (2, 4, 4), (3, 4, 1))[:2] == [(1, 2), (2, 1)]
    assert places((1, 2, 2), (3, 4, 2)) == [(1, 1), (1, 2), (1, 3), (1, 4)]


DUELS = Quartermaster(DUEL.logistics, Options(), 1)


def after_a_duel(*, defense, escaped=False, gave_up=()):
    sides = [DUELS.carry_out(DUELS.enrol([DUEL.stock()[0]]), Plan(send=(0,)))] * 2
    state = DUEL.start([(0, DUEL.stock()[0]), (1, DUEL.stock()[0])], Options(), Fixed()).state
    state = state.but(ships=(state.ships[0].but(defense=defense, escaped=escaped), state.ships[1]))
    return DUELS.bring_home(sides, state, gave_up)[0]


class Fixed:
    def roll(self, sides):
        return sides


def next_health(holdings, **plan):
    return DUELS.health(DUELS.carry_out(holdings, Plan(send=(0,), **plan)).berths[0])


def test_a_ship_that_flees_is_mended_and_one_that_dies_is_replaced_in_part():
    fled = after_a_duel(defense=57, escaped=True)
    assert next_health(fled) == next_health(paid(fled, 1), repair=False) == pytest.approx(0.1)
    assert next_health(paid(fled, 1)) == 1
    assert next_health(paid(after_a_duel(defense=0), 0)) == pytest.approx(0.76, abs=0.01)


def test_giving_up_loses_the_ship_and_nobody_is_left_with_nothing_to_fly():
    penniless = after_a_duel(defense=500, gave_up=[0])
    assert (penniless.berths[0].lost, penniless.credits) == (True, 0)
    assert next_health(penniless) == pytest.approx(0.5, abs=0.01)


def test_a_prize_changes_hands_with_its_damage():
    quartermaster, fleet = Quartermaster(FLEET.logistics, FleetOptions(), 1), FLEET.stock()[1]
    sides = [quartermaster.carry_out(quartermaster.enrol([fleet]), Plan(send=(0, 1)))] * 2
    state = FLEET.start([(0, fleet), (1, fleet)], FleetOptions(), None).state
    state = state.but(ships=(*state.ships[:3], replace(state.ships[3], side=0, hull=2)))
    captor, loser = quartermaster.bring_home(sides, state, [])
    assert [berth.damage for berth in captor.berths] == [0, 0, fleet.ships[1].hull - 2]
    assert [berth.lost for berth in loser.berths] == [False, True]


@pytest.mark.parametrize(("rules", "count"), [(DUEL, 60), (FLEET, 8)], ids=["duel", "fleet"])
def test_an_early_loss_is_not_the_end(rules, count):
    found = after_round_one(rules, count)
    assert found["losers"][0] >= 0.75 * found["winners"][0]


def test_wins_part_those_whom_nothing_else_does():
    results = [(1, 3, 4), (1, 4, 0), (2, 3, 2), (2, 4, 2)]
    table = standings(
        range(1, 5), [FixtureResult(1, a, b, (p, 4 - p)) for a, b, p in results[::-1]]
    )
    first, second = (next(row for row in table if row.entrant == n) for n in (1, 2))
    assert (first.points, first.opponents_points) == (second.points, second.opponents_points)
    assert (first.place, second.place) == (2, 3)
