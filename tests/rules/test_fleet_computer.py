"""How the computer's levels differ, and the orders that are made for a captain."""

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, FleetOrder, ShipOrder, redraft
from starduel_rules.fleet.ruleset import SECOND_FLEET
from starduel_rules.fleet.simulation import PLAYERS, simulate
from starduel_rules.fleet.state import HELMS
from tests.skirmish import A, B, Table, field, staged, vessel

LEVELS = ["Cadet", "Commander", "Admiral"]
NORTH, SOUTH = (22, 0), (22, 14)
LONER = Fleet(name="Loner", ships=[{"size": "Escort", "hull": 4}])


def orders(state, level, side=A):
    order = FLEET.standing_order(state, side, FLEET.caretaker(level))
    FLEET.check(state, side, order)
    return order


def outmatched(side, **options):
    return field(vessel(side, (20, 8)), vessel(1 - side, (30, 8), cost=500), alone=True, **options)


def crossroads():
    """A's ship has the beacon to its left, and the enemy to its right."""
    state = field(vessel(A, (20, 8)), vessel(B, SOUTH), alone=True, mission="beacon")
    return staged(state, beacon=NORTH, next_beacon=NORTH)


@pytest.mark.parametrize("side", [A, B])
def test_of_the_levels_only_the_cadet_never_flees(side):
    assert [orders(outmatched(side), level, side).is_retreat for level in LEVELS] == [0, 1, 1]
    assert not any(orders(outmatched(side), level, 1 - side).is_retreat for level in LEVELS)


def test_the_cadet_fights_whatever_is_nearest_and_the_others_steer_for_the_objective():
    helms = [orders(crossroads(), level).ships[0].helm for level in LEVELS]
    assert helms == ["turn_right", "turn_left", "turn_left"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("side", [A, B])
@pytest.mark.parametrize(("row", "helm"), [(2, "turn_left"), (14, "turn_right")])
def test_in_a_melee_every_level_turns_towards_the_nearest_enemy(level, side, row, helm):
    enemies = (vessel(1 - side, at, cost=1) for at in ((46, 16 - row), (10, row)))
    state = field(vessel(side, (10, 8), facing=0), *enemies, alone=True)
    assert orders(state, level, side).ships[0].helm == helm


def test_on_a_mission_too_the_cadet_makes_for_the_nearest_enemy():
    enemies = vessel(B, (2, 0)), vessel(B, (22, 12))
    state = field(vessel(A, (20, 8)), *enemies, alone=True, mission="beacon")
    assert orders(state, "Cadet").ships[0].helm == "turn_right"


@pytest.mark.parametrize(("hull", "maneuver"), [(3, "alpha_strike"), (0, "board")])
def test_only_the_admiral_tries_alpha_strikes_and_boardings(hull, maneuver):
    own = vessel(A, (20, 8), size="Battleship", flagship=True)
    state = field(own, vessel(B, (22, 8), hull=hull), alone=True)
    assert [orders(state, level).ships[0].maneuver for level in LEVELS] == [None, None, maneuver]


@pytest.mark.parametrize(("rules", "maneuver"), [(FLEET, None), (SECOND_FLEET, "alpha_strike")])
def test_since_version_3_no_ready_made_order_is_a_strike_that_may_fall_short(rules, maneuver):
    own = vessel(A, (10, 8), size="Battleship", captain="JQK")
    state = field(own, vessel(B, (30, 8), hull=3, facing=0), alone=True)
    ready_made = (
        rules.default_order(state, A),
        rules.simple_order(state, A, "fight"),
        rules.standing_order(state, A, rules.caretaker("Admiral")),
    )
    assert [order.ships[0].maneuver for order in ready_made] == [maneuver] * 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("rolls", "maneuver"), [((2, 1), "surrender"), ((1, 2), "rigged_surrender"), ((3,), None)]
)
def test_above_a_cadet_one_hulk_in_three_surrenders_and_half_are_rigged(level, rolls, maneuver):
    state, dice = field(vessel(A, (20, 2), hull=0)), Table([], rolls)
    order = FLEET.mixed_order(state, A, FLEET.caretaker(level), dice)
    expected = (None, []) if level == "Cadet" else (maneuver, [6, 2][: len(rolls)])
    assert (order.ships[0].maneuver, dice.dice) == expected


@pytest.mark.parametrize("side", [A, B])
def test_a_missed_turn_is_played_by_the_admiral(side):
    assert FLEET.default_order(crossroads(), side) == orders(crossroads(), "Admiral", side)
    assert FLEET.covers(crossroads(), side, FLEET.caretaker("Cadet"))


def test_declaring_sends_the_computers_plan_or_flees_with_everything():
    state = crossroads()
    assert FLEET.simple_order(state, A, "fight") == orders(state, "Admiral")
    assert FLEET.simple_order(state, A, "flee").ships == {0: ShipOrder(helm="flee")}
    with pytest.raises(Refusal, match="Fight or Flee"):
        FLEET.simple_order(state, A, "evade")


def test_declaring_fight_never_flees_and_keeps_a_captains_own_orders():
    state, own = outmatched(A), FleetOrder(ships={0: ShipOrder(helm="slip_left")})
    retreat = FLEET.simple_order(state, A, "flee")
    assert FLEET.simple_order(state, A, "fight", own) == own
    assert not FLEET.simple_order(state, A, "fight", retreat).is_retreat


@pytest.mark.parametrize("numbers", [[0], [0, 2]])
@pytest.mark.parametrize(("enemy", "helm"), [(None, "turn_left"), (1, "turn_right")])
def test_an_intention_steers_for_the_objective_or_the_chosen_enemy(numbers, enemy, helm):
    state = crossroads()
    state = state.but(ships=(*state.ships, vessel(A, (20, 8))))
    adrift = FleetOrder(ships=dict.fromkeys([0, 2], ShipOrder(helm="drift")))
    steered = redraft.intending(state, adrift, numbers, enemy).ships
    assert [own.helm for own in steered.values()] == [helm, helm if 2 in numbers else "drift"]


def test_changing_one_part_of_an_order_keeps_the_rest_but_flight_drops_a_maneuver():
    order = FleetOrder(ships=dict.fromkeys([0, 1], ShipOrder()), acts_last=True)
    order = redraft.with_last_die(redraft.with_maneuver(order, 1, "board", "4"), 1, "shields")
    boarding = ShipOrder(helm="drift", maneuver="board", target=4, last_die="shields")
    assert redraft.with_helm(order, 1, "drift") == order.but(ships={0: ShipOrder(), 1: boarding})
    assert redraft.with_helm(order, 1, "flee").ships[1] == ShipOrder(
        helm="flee", last_die="shields"
    )


@pytest.mark.parametrize("seed", "abcdef")
def test_a_practice_lends_a_fleet_and_matches_it_with_another_of_about_its_cost(seed):
    own, enemy, standing = FLEET.practice(None, "Cadet", SeededDice(seed, 0))
    assert enemy in FLEET.stock()
    assert own != enemy
    assert abs(sum(own.costs()) - sum(enemy.costs())) <= 8
    assert standing.level == "Cadet"


def test_a_practice_with_a_fleet_that_no_stock_one_matches_is_against_its_twin():
    own, enemy, _ = FLEET.practice(LONER, "Admiral", SeededDice("", 0))
    assert (own, enemy.ships) == (LONER, LONER.ships)


def test_random_orders_are_legal_and_use_every_helm():
    state = field(vessel(A, (20, 2)), vessel(B, (24, 2)), alone=True)
    drawn = [PLAYERS["random"](state, A, SeededDice("", n)) for n in range(40)]
    for order in drawn:
        FLEET.check(state, A, order)
    assert {order.ships[0].helm for order in drawn} == set(HELMS)
    assert {order.ships[0].maneuver for order in drawn} == {None, "alpha_strike"}


def test_a_simulated_battle_gives_each_side_its_own_player_and_goes_by_its_seed():
    def flees(view, side, dice):
        return FLEET.simple_order(view, side, "flee")

    first, again, other = (
        simulate([LONER] * 2, [PLAYERS["drifter"], flees], FleetOptions(), seed) for seed in "aab"
    )
    assert (first[-1].outcome.kind, first == again, first == other) == ("b_fled", True, False)


def test_a_battle_is_worth_more_to_the_dearer_or_the_sounder_fleet():
    def worth(first, second, damage=()):
        return FLEET.worth([(A, first), (B, second)], FleetOptions(), damage)

    stock = FLEET.stock()[0]
    assert worth(LONER, stock) < 0.2 < worth(LONER, LONER, [3, 0]) < worth(LONER, LONER) == 2
    assert worth(stock, LONER) == pytest.approx(4 - worth(LONER, stock))
