import json
from collections import Counter
from itertools import product
from statistics import fmean

import numpy as np
import pytest

from starduel_bot.cli.duel import TypedRolls
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Order, odds, story
from starduel_rules.duel.computer import computer_captain
from starduel_rules.duel.simulation import play_out, player
from starduel_rules.duel.stock import tiers
from starduel_rules.duel.tactics import matrix_games
from starduel_rules.duel.tactics.gambit_review import review_gambits
from starduel_rules.duel.tactics.mixed_play import solved
from starduel_rules.duel.turn import line_up
from tests.gambit_oracle import exact_points, game_value
from tests.ships import CARRIER, ENTERPRISE, ship

GAMBITS = Options(gambits=True)
HARRIER, BULWARK = tiers()["Patrol"][:2]
ORDERS = ("fight", "overload", "evade")


def begin(*ships, rolls="7,7", options=GAMBITS):
    sides = [(2 * seat // len(ships), each) for seat, each in enumerate(ships)]
    return DUEL.start(sides, options, TypedRolls(rolls))


def play(step, *choices, rolls="7,7"):
    orders = {seat: Order(choice=choice) for seat, choice in enumerate(choices)}
    return DUEL.resolve(step.state, orders, TypedRolls(rolls))


def small(explosion, count, **changes):
    return ship(explosion=explosion, defenses="Skin", weapons=f"{count} PH-11", **changes)


def test_the_worked_values():
    first = begin(ENTERPRISE, CARRIER, rolls="8,5")
    left = [
        tuple(each.defense for each in play(first, a, b, rolls="6,10").state.ships)
        for a, b in product(ORDERS, ORDERS)
    ]
    assert left == [
        *[(467, 465), (251, 465), (575, 465)],
        *[(467, 347), (251, 347), (575, 582)],
        *[(467, 524), (683, 524), (575, 524)],
    ]


def test_damage_is_rounded_down_once_after_attrition_and_the_gambit():
    step = begin(small(100, 99), small(100, 99), options=GAMBITS.but(attrition=True))
    volleys = play(step, "overload", "fight").events[-2:]
    assert [each.damage for each in volleys] == [99 * 86 * 2 // 700, 99 * 86 // 700] == [24, 12]


def test_three_batteries_are_spent_whatever_happens_and_a_fourth_order_is_refused():
    step = begin(ship(), ship())
    for choice in ("overload", "evade", "overload"):
        step = play(step, choice, "fight")
    assert [each.batteries for each in step.state.ships] == [0, 3]
    with pytest.raises(Refusal, match="no battery left"):
        DUEL.check(step.state, 0, Order(choice="evade"))
    assert play(step, "flee", "evade").state.ships[1].batteries == 2


def test_a_ship_that_evades_does_not_pursue_and_one_that_overloads_does():
    step = begin(ship(), ship())
    assert [each.kind for each in play(step, "flee", "evade").events[2:]] == ["escaped"]
    caught = play(step, "flee", "overload", rolls="2,6,6")
    assert [each.damage for each in caught.events[-2:]] == [10, 20]


def test_the_early_stalemate_counts_the_heaviest_volley_as_doubled():
    menders = ship(damcon=30), ship(damcon=30)
    assert begin(*menders, options=Options()).outcome.kind == "stalemate"
    assert begin(*menders).outcome is None
    assert begin(ship(damcon=60), ship(damcon=60)).outcome.kind == "stalemate"


def test_in_a_squadron_an_overload_looks_at_the_order_of_its_own_target():
    step = begin(*[ship()] * 4, rolls="7,7,7,7")
    orders = [("overload", 2), ("overload", 3), ("evade", 0), ("fight", 0)]
    given = {seat: Order(choice=c, target=t) for seat, (c, t) in enumerate(orders)}
    after = DUEL.resolve(step.state, given, TypedRolls("6,6,6,6"))
    assert [each.damage for each in after.events[-4:]] == [0, 20, 5, 10]
    assert [each.batteries for each in after.state.ships] == [2, 2, 2, 3]


def test_with_the_rule_off_its_orders_are_refused_and_a_record_has_no_trace_of_it():
    step = play(begin(ship(), ship(), options=Options()), "fight", "fight")
    with pytest.raises(Refusal, match="without Gambits"):
        DUEL.check(step.state, 0, Order(choice="overload"))
    written = str([each.model_dump() for each in (Options(), step.state, *step.events)])
    assert not any(word in written for word in ("gambit", "batteries", "dodged"))


def test_small_games_agree_with_linear_programming_even_when_full_of_ties():
    generator = np.random.default_rng(0)
    for shape in ((2, 2), (2, 4), (4, 2), (4, 4)):
        smooth, tied = generator.uniform(0, 4, (*shape, 40)), generator.integers(0, 5, (*shape, 40))
        games = np.concatenate([smooth, tied], axis=2)
        for number, value in enumerate(matrix_games.values(games.astype(np.float32))):
            game = games[..., number]
            assert value == pytest.approx(game_value(game), abs=1e-4)
            assert (matrix_games.best_mix(game) @ game).min() == pytest.approx(value, abs=1e-4)


def test_the_published_exact_value():
    a, b = small(12, 24, warp="HWARP"), small(16, 14, damcon=1)
    assert odds(a, b, turns=5, gambits=True).a_points == pytest.approx(2.26086, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("attrition", [False, True])
def test_best_play_agrees_with_an_independent_exact_solution(attrition):
    a, b = small(6, 11, warp="QWARP", damcon=1), small(7, 12)
    found = odds(a, b, turns=5, gambits=True, attrition=attrition).a_points
    assert found == pytest.approx(exact_points(a, b, 5, attrition), abs=1e-3)


@pytest.mark.slow
def test_the_admiral_beats_always_fight_and_holds_its_own_against_habits():
    opening = line_up([(0, HARRIER), (1, HARRIER)], GAMBITS)
    admiral = player("admiral", opening, 0)
    rivals = {name: player(name, opening, 1) for name in ("cadet", "commander")}
    rivals["fight"] = lambda *_: "fight"
    points = {
        name: fmean(
            play_out(opening, [admiral, rival], SeededDice(name, n))[0].points[0]
            for n in range(300)
        )
        for name, rival in rivals.items()
    }
    assert points["fight"] > 2.4
    assert min(points.values()) > 1.9


def test_the_admirals_order_follows_its_secret_dice_in_the_shares_of_best_play():
    opening = line_up([(0, HARRIER), (1, BULWARK)], GAMBITS)
    stored = DUEL.standing_type.dump_json(computer_captain("Admiral", opening))
    playbook, view = DUEL.standing_type.validate_json(stored), begin(HARRIER, BULWARK).state
    drawn = Counter(
        DUEL.mixed_order(view, 1, playbook, SeededDice("", n)).choice for n in range(400)
    )
    best = solved(opening).dilemma(view).mix(1)
    assert len(best) > 1
    assert {choice: count / 400 for choice, count in drawn.items()} == pytest.approx(best, abs=0.1)


def test_the_cadet_and_the_commander_have_habits():
    ahead = begin(ship(), ship(), rolls="2,12").state
    for level, habit in (("Cadet", ["overload"] * 2), ("Commander", ["overload", "evade"])):
        orders = [
            DUEL.mixed_order(ahead, s, DUEL.caretaker(level), SeededDice("", 0)) for s in (0, 1)
        ]
        assert [order.choice for order in orders] == habit


@pytest.mark.parametrize("seed", range(8))
def test_a_reviews_three_parts_add_up_to_the_result(seed):
    opening, dice = line_up([(0, HARRIER), (1, BULWARK)], GAMBITS), SeededDice("review", seed)
    steps, at_random = (
        [DUEL.start([(0, HARRIER), (1, BULWARK)], GAMBITS, dice)],
        player("random", opening, 0),
    )
    while steps[-1].outcome is None:
        state = steps[-1].state
        orders = {seat: Order(choice=at_random(state, seat, dice)) for seat in (0, 1)}
        steps.append(DUEL.resolve(state, orders, dice))
    found = review_gambits(
        opening, [(each.events, each.state) for each in steps], steps[-1].outcome
    )
    change = steps[-1].outcome.points[0] - found.a_points[0]
    assert found.skill + found.guessing + found.dice == pytest.approx(change, abs=1e-3)


def test_a_volley_is_told_by_its_weapon_its_defense_and_its_size():
    ships, names = [ENTERPRISE, CARRIER], ["Big E", "Bioship"]
    told = {
        rolls: story.tell(step.events, step.state, ships, names)[0]
        for rolls in ("2,12", "12,12")
        for step in [begin(*ships, rolls=rolls)]
    }
    weapon, defense = story.hardest_hitting(*ships)
    assert all(f"Big E's {weapon} fire" in each and defense in each for each in told.values())
    assert [each[0] for each in told.values()] == ["🔥", "✨"]
    assert told["2,12"].endswith("**352** damage.\n-# Rolls 1+1: 705 ÷ 2 = 352")


def test_the_command_line_fights_solves_and_simulates_with_gambits(starduel):
    pair = "USS Enterprise-J", "Species 8472 Carrier"
    orders = "--a-orders", "evade,flee", "--b-orders", "overload,flee"
    fought = starduel("fight", *pair, "--rolls", "8,5,6,10", *orders, "--gambits", "--json")
    assert [json.loads(fought.out)[side]["defense"] for side in "ab"] == [683, 524]
    assert "needs --gambits" in starduel("fight", *pair, *orders, "--rolls", "8,5").err
    worths = [
        starduel("odds", "Harrier", "Bulwark", "--json", *rule) for rule in ([], ["--gambits"])
    ]
    assert len({json.loads(each.out)["a_points"] for each in worths}) == 2
    for rule in ([], ["--gambits"]):
        arguments = "Harrier", "Harrier", "--a", "admiral", "--b", "random", "--battles", 100
        first, again = (
            starduel("simulate", *arguments, "--seed", "x", "--json", *rule).out for _ in "12"
        )
        assert first == again
        assert json.loads(first)["a_points"] > 2.2
