"""What a duel's standing orders, and the computer's levels, tell a ship to do."""

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL
from starduel_rules.duel.simulation import play_out, player
from starduel_rules.duel.standing import Standing
from tests.rules.test_duel_turn import Faces, position


def worn(own, enemy, **options):
    """With so much left of 10,000 each."""
    return position([{}], [{}], [10_000 - own, 10_000 - enemy], **options)


def with_batteries(state, *counts):
    ships = zip(state.ships, counts, strict=True)
    return state.but(ships=tuple(ship.but(batteries=count) for ship, count in ships))


def chosen(plan, state, seed=0):
    return DUEL.mixed_order(state, 0, plan, SeededDice("", seed)).choice


@pytest.mark.parametrize(("left", "choice"), [(3000, "fight"), (2999, "flee")])
def test_a_ship_fights_until_it_is_below_its_share_and_then_flees(left, choice):
    plan = Standing(then="flee", below=30)
    assert DUEL.covers(worn(left, 1), 0, plan)
    assert DUEL.standing_order(worn(left, 1), 0, plan).choice == choice


@pytest.mark.parametrize(("left", "covered"), [(3000, True), (2999, False)])
def test_a_captain_who_wants_to_be_asked_is_asked_only_below_the_share(left, covered):
    assert DUEL.covers(worn(left, 10_000), 0, Standing(then="ask", below=30)) == covered


def test_a_missed_turn_is_a_plain_fight():
    state = worn(1, 10_000, gambits=True)
    assert DUEL.default_order(state, 0).choice == "fight"
    assert DUEL.standing_order(state, 0, Standing(then="ask")).choice == "fight"


def test_standing_orders_use_no_batteries_unless_they_say_how():
    assert chosen(Standing(then="flee"), worn(10_000, 9000, gambits=True)) == "fight"


def test_mixed_orders_draw_fight_overload_and_evade():
    plan, state = Standing(then="fight", batteries="mix"), worn(9000, 9000, gambits=True)
    assert {chosen(plan, state, seed) for seed in range(20)} == {"fight", "overload", "evade"}


def test_the_cadet_never_flees():
    assert chosen(DUEL.caretaker("Cadet"), worn(1, 10_000)) == "fight"


@pytest.mark.parametrize(("batteries", "choice"), [(3, "overload"), (1, "overload"), (0, "fight")])
def test_the_cadet_overloads_while_its_batteries_last(batteries, choice):
    state = with_batteries(worn(1, 10_000, gambits=True), batteries, 3)
    assert chosen(DUEL.caretaker("Cadet"), state) == choice


@pytest.mark.parametrize("gambits", [False, True])
@pytest.mark.parametrize(
    ("own", "enemy", "flees"), [(3000, 4000, False), (2999, 4000, True), (2999, 3999, False)]
)
def test_the_commander_flees_below_30_percent_unless_you_are_below_40(own, enemy, flees, gambits):
    choice = chosen(DUEL.caretaker("Commander"), worn(own, enemy, gambits=gambits))
    assert (choice == "flee") == flees


@pytest.mark.parametrize(
    ("own", "yours", "choice"), [(9001, 3, "overload"), (8999, 1, "evade"), (8999, 0, "overload")]
)
def test_the_commander_overloads_when_ahead_or_you_have_no_battery(own, yours, choice):
    state = with_batteries(worn(own, 9000, gambits=True), 3, yours)
    assert chosen(DUEL.caretaker("Commander"), state) == choice


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("turn", "choice"), [(1, "flee"), (4, "flee"), (5, "fight")])
def test_a_doomed_admiral_flees_unless_the_last_turn_would_give_it_a_stalemate(seat, turn, choice):
    # The enemy's weakest volley is 5, and this ship has no weapon to answer with.
    sides = [[{"explosion": 40}], [{"explosion": 40}]]
    sides[seat] = [{"explosion": 5, "weapons": ""}]
    state = position(*sides, turns=5)
    admiral = player("admiral", state.but(turn=0), seat)
    assert admiral(state.but(turn=turn), seat, SeededDice("", 0)) == choice


@pytest.mark.parametrize(("turn", "flees"), [(4, True), (5, False)])
def test_under_gambits_too_a_doomed_admiral_stays_for_the_last_turns_stalemate(turn, flees):
    state = position([{"explosion": 9}], [{"explosion": 2, "weapons": ""}], turns=5, gambits=True)
    admiral = player("admiral", state.but(turn=0), 1)
    state = with_batteries(state.but(turn=turn), 3, 0)
    assert (admiral(state, 1, SeededDice("", 0)) == "flee") == flees


def test_a_simulated_duel_gives_each_side_its_own_player():
    # Every volley deals 5. So B is below 30% on turn 8, and if it stays is destroyed on turn 10.
    opening = position([{"explosion": 100}], [{"explosion": 50}]).but(turn=0)
    results = [
        play_out(opening, [player(name, opening, n) for n, name in enumerate(names)], Faces())
        for names in (("cadet", "commander"), ("commander", "cadet"))
    ]
    assert [(outcome.points, turn) for outcome, turn in results] == [((3, 1), 8), ((4, 0), 10)]


@pytest.mark.parametrize(("left", "choice"), [(5500, "fight"), (5499, "flee")])
def test_a_wars_computer_runs_once_it_has_under_55_percent_of_its_enemys_might(left, choice):
    plan = DUEL.war_caretaker("Commander")
    assert DUEL.standing_order(worn(left, 10_000), 0, plan).choice == choice
