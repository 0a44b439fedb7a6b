import random

import pytest
from hypothesis import given, settings

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL, Options, Order, odds
from starduel_rules.duel.computer import computer_captain
from starduel_rules.duel.tactics.explain import explain
from starduel_rules.duel.tactics.odds import odds_from
from starduel_rules.duel.tactics.review import review
from starduel_rules.duel.turn import line_up
from tests import strategies
from tests.oracles import by_brute_force, by_icepool, close_fight, position
from tests.rules.test_duel import play, start, worn
from tests.ships import CARRIER, ENTERPRISE, ship


def chances(found):
    return found.a_wins, found.b_wins, found.both_destroyed, found.stalemate


def test_the_sample_duel_has_its_worked_odds():
    found = odds(ENTERPRISE, CARRIER)
    assert chances(found) == pytest.approx((0.006002074, 0.985892339, 0.008105587, 0), abs=1e-9)
    assert (found.error, found.a_points) == (0, pytest.approx(0.9354, abs=1e-3))


@pytest.mark.parametrize("seed", range(6))
def test_exact_odds_agree_with_icepool_from_any_position(seed):
    generator = random.Random(seed)
    state = close_fight(generator, 150, generator.choice([2, 4, 9]), 10, attrition=False)
    if seed % 2:
        state = worn(state, *(generator.randint(1, s.max_defense) for s in state.ships)).but(turn=3)
    expected = [float(chance) for chance in by_icepool(state)]
    assert chances(odds_from(state)) == pytest.approx(expected, abs=1e-12)


def test_the_expected_length_counts_the_turn_on_which_it_ends():
    # Only a roll of 2 kills, and everything else is repaired.
    found = odds_from(position((30, 0, 30, 0), (30, 60, 30, 0), turns=5))
    assert found.turns == pytest.approx(sum((35 / 36) ** turn for turn in range(5)))


def test_huge_ships_are_estimated_to_half_a_point_and_say_so():
    small = position((500, 27720 // 44, 20, 0), (450, 27720 // 44, 40, 0), turns=8)
    huge = position((500_000, 630_000, 20_000, 0), (450_000, 630_000, 40_000, 0), turns=8)
    found = odds_from(huge)
    assert (odds_from(small).error, found.error) == (0, 0.005)
    assert chances(found) == pytest.approx([float(c) for c in by_icepool(huge)], abs=0.005)


@pytest.mark.parametrize("seed", range(3))
def test_odds_under_attrition_are_within_half_a_point(seed):
    state = close_fight(random.Random(seed), 70, 3, 10, attrition=True)
    exact = by_brute_force(state, wins_only=True)[-1][-1, -1]
    assert odds_from(state).a_wins == pytest.approx(exact, abs=0.005)


@pytest.mark.parametrize(("value", "attrition"), [(700, False), (150, True)])
@pytest.mark.parametrize("seed", range(3))
def test_best_play_is_within_its_stated_error_from_any_position(value, attrition, seed):
    generator = random.Random(seed)
    state = close_fight(generator, value, 3 + 2 * seed, 12, attrition)
    exact = by_brute_force(state)
    assert odds_from(state).a_points == pytest.approx(exact[-1][-1, -1], abs=0.02)
    a, b = (generator.randint(1, ship.max_defense) for ship in state.ships)
    later = odds_from(worn(state, a, b).but(turn=4))
    assert later.playing_on == pytest.approx(exact[8][a, b], abs=0.02)


def test_the_outgunned_should_run_and_the_favourite_should_not():
    found = odds_from(start(ENTERPRISE, CARRIER, "8,5").state)
    weak, strong = found.worth_of_orders(0), found.worth_of_orders(1)
    assert weak["flee"] == pytest.approx(26 / 36 + 10 / 36 * weak["fight"])
    assert weak["flee"] > weak["fight"]
    assert strong == {"fight": pytest.approx(4 - weak["flee"]), "flee": 2}


@settings(max_examples=25)
@given(strategies.ships, strategies.ships, strategies.options)
def test_any_odds_add_up_and_mirror(a, b, options):
    found, mirrored = odds(a, b, **options.model_dump()), odds(b, a, **options.model_dump())
    assert sum(chances(found)) == pytest.approx(1)
    assert min(chances(found)) >= 0
    assert found.a_wins == pytest.approx(mirrored.b_wins, abs=2 * found.error + 1e-9)
    assert found.a_points + mirrored.a_points == pytest.approx(4, abs=0.02)


@pytest.mark.parametrize(
    ("own", "enemy", "told"),
    [
        (
            {"weapons": "100 PH-11"},
            {"defenses": "Skin", "weapons": "50 PPT"},
            "their Skin cuts your PH-11 from 7 to 1",
        ),
        (
            {"weapons": "60 PPT"},
            {"weapons": "60 PPT", "explosion": 900},
            "your Defensive Value is 10,000",
        ),
        (
            {"weapons": "60 PPT"},
            {"weapons": "60 PPT", "damcon": 600},
            "their DamCon of 600 undoes 99%",
        ),
        ({}, {}, "expect a stalemate"),
        ({"weapons": "OcPara"}, {"weapons": "OcPara"}, "destroyed together"),
    ],
)
def test_a_poor_match_is_explained_by_its_main_cause(own, enemy, told):
    own, enemy = ship(**own), ship(**enemy)
    assert told in explain(own, enemy, odds(own, enemy))


def test_a_review_names_the_costly_choice_and_the_deciding_roll():
    steps = [start(ENTERPRISE, CARRIER, "8,5")]
    steps.append(play(steps[0].state, "fight", "fight", "12,2"))
    opening = line_up([(0, ENTERPRISE), (1, CARRIER)], Options())
    found = review(opening, [(step.events, step.state) for step in steps], steps[-1].outcome)
    worth = odds_from(steps[0].state).worth_of_orders(0)
    [mistake] = found.mistakes
    assert (mistake.turn, mistake.seat, mistake.chosen) == (1, 0, "fight")
    assert mistake.cost == pytest.approx(worth["flee"] - worth["fight"], abs=0.02)
    assert found.a_points == pytest.approx((0.9354, worth["flee"], 0), abs=0.02)
    assert (found.decisive.turn, found.decisive.rolls[1].dice) == (2, (1, 1))


def test_the_admiral_gives_up_no_points_and_the_lower_levels_do():
    opening = line_up([(0, DUEL.stock()[1]), (1, DUEL.stock()[0])], Options())
    exact = by_brute_force(opening)
    positions = []
    for seed in map(str, range(150)):
        step = DUEL.start(
            [(0, DUEL.stock()[1]), (1, DUEL.stock()[0])], Options(), SeededDice(seed, 0)
        )
        while step.outcome is None:
            positions.append(step.state)
            both_fight = dict.fromkeys((0, 1), Order(choice="fight"))
            step = DUEL.resolve(step.state, both_fight, SeededDice(seed, step.state.turn))

    def worst_slip(level):
        captain, slips = computer_captain(level, opening), [0]
        for state in positions:
            playing_on = 4 - exact[30 - state.turn][state.ships[0].defense, state.ships[1].defense]
            if (captain.choice(state, 1) == "flee") != (playing_on < 1):
                slips.append(abs(playing_on - 1))
        return max(slips)

    assert worst_slip("Admiral") < 0.05
    assert min(worst_slip("Commander"), worst_slip("Cadet")) > 0.3
