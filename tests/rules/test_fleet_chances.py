"""The chances on the order panel, worked out from the cards and the charts."""

from math import comb

import pytest

from starduel_rules.fleet import FleetOrder, ShipOrder, prospects, reach
from starduel_rules.fleet.attack import mean_damage
from tests.skirmish import A, B, field, staged, vessel


def dealt(cards):
    """The chance that one of so many cards is among the eight."""
    return 1 - comb(52 - cards, 8) / comb(52, 8)


def order(power=(8, 10, 12), fires_first=False, acts_last=False, **own):
    ships = {0: ShipOrder(**own)}
    return FleetOrder(ships=ships, power=power, fires_first=fires_first, acts_last=acts_last)


@pytest.mark.parametrize("maneuver", ["self_destruct", "surrender"])
@pytest.mark.parametrize(("flagship", "percent"), [(False, 15), (True, 28)])
def test_at_0_hull_a_self_destruct_or_a_surrender_works_at_most_so_often(
    maneuver, flagship, percent
):
    state = field(vessel(A, (20, 2), hull=0, captain="JQK", flagship=flagship))
    assert round(100 * prospects.maneuver_chance(state, state.ships[0], maneuver)) == percent


@pytest.mark.parametrize(("hull", "spared"), [(5, 1), (0, 2 / 6)])
def test_a_ship_acts_if_its_card_is_dealt_and_doom_lets_it(hull, spared):
    state = field(vessel(A, (20, 2), hull=hull))
    ship = state.ships[0]
    assert prospects.firing_chance(state, ship) == pytest.approx(dealt(12) * spared)
    assert prospects.maneuver_chance(state, ship, "board") == pytest.approx(dealt(8) * spared)


@pytest.mark.parametrize(
    ("maneuver", "ways"), [("alpha_strike", 4 + 5 + 6 + 5 + 4 + 2 + 1), ("damage_control", 26)]
)
def test_a_flagship_at_0_hull_maneuvers_on_5_to_9_11_and_12_unless_wholly_repaired(maneuver, ways):
    state = field(vessel(A, (20, 2), hull=0, flagship=True))
    assert prospects.maneuver_chance(state, state.ships[0], maneuver) == pytest.approx(ways / 36)


def test_a_flagship_ends_where_its_movement_die_takes_it():
    state = field(vessel(A, (20, 2), flagship=True))
    ways = {(20, 2): 1, (22, 2): 2, (24, 2): 2, (26, 2): 2, (28, 2): 1}
    expected = {(at, 1): count / 8 for at, count in ways.items()}
    assert prospects.destinations(state, 0, order(helm="turn_left")) == pytest.approx(expected)


def test_a_ship_drifts_if_it_is_told_to_or_gets_no_card():
    state = field(vessel(A, (20, 2)))
    assert prospects.destinations(state, 0, order(helm="drift")) == pytest.approx({((22, 2), 0): 1})
    turning = prospects.destinations(state, 0, order(helm="turn_left"))
    assert (turning[(22, 2), 0], sum(turning.values())) == pytest.approx((1 - dealt(12), 1))


@pytest.mark.parametrize(
    ("at", "hull", "chance"),
    [
        ((4, 8), 5, 3 / 8),
        ((0, 8), 5, 7 / 8),
        ((4, 8), 0, 3 / 8 * 24 / 36),
        ((0, 8), 0, 7 / 8 * 24 / 36 + 7 / 36),
        ((24, 8), 0, 0),
    ],
)
def test_a_flagship_gets_away_by_a_long_enough_run_or_by_drifting_off(at, hull, chance):
    state = field(vessel(A, at, facing=3, hull=hull, flagship=True))
    assert prospects.escape_chance(state, 0, order(helm="flee")) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("helm", "rock", "chance"), [("ahead", 26, 3 / 8), ("drift", 22, 1), ("drift", 24, 0)]
)
def test_the_chance_of_asteroids_is_that_of_going_far_enough(helm, rock, chance):
    state = field(vessel(A, (20, 2), flagship=True), mission="beacon")
    state = staged(state, asteroids=((rock, 2),))
    assert prospects.asteroid_chance(state, 0, order(helm=helm)) == chance


@pytest.mark.parametrize(
    ("own", "dice"),
    [
        ({}, [12, 20]),
        ({"maneuver": "alpha_strike", "target": 1}, [12, 12, 20]),
        ({"maneuver": "board", "target": 1}, []),
        ({"helm": "flee"}, []),
    ],
)
def test_expected_damage_is_the_mean_of_every_shot_that_the_order_fires(own, dice):
    state = field(vessel(A, (20, 2), flagship=True), vessel(B, (26, 2)), alone=True)
    expected = sum(mean_damage(die, 8, 0) for die in dice)
    found = prospects.expected_damage(state, 0, order(fires_first=True, **own))
    assert found == pytest.approx(expected)


def test_a_flagship_that_moves_first_fires_from_where_it_gets_to():
    state = field(vessel(A, (10, 2), flagship=True), vessel(B, (40, 2)), alone=True)
    volley = mean_damage(12, 8, 0) + mean_damage(20, 8, 0)
    found = [
        prospects.expected_damage(state, 0, order(fires_first=first)) for first in (True, False)
    ]
    assert found == pytest.approx([0, volley * 3 / 8])


@pytest.mark.parametrize(
    ("maneuver", "away", "chance"),
    [("board", 3, 1), ("board", 4, 0), ("alpha_strike", 12, 1), ("alpha_strike", 13, 0)],
)
def test_a_flagship_that_acts_before_anything_moves_knows_its_reach(maneuver, away, chance):
    state = field(vessel(A, (10, 2), flagship=True), vessel(B, (10 + 2 * away, 2), hull=0))
    own = order(fires_first=True, maneuver=maneuver, target=1)
    assert reach.reach_chance(state, 0, own) == pytest.approx(chance)


@pytest.mark.parametrize(("away", "chance"), [(4, 1), (5, 2 / 3), (6, 1 / 3)])
def test_a_flagship_that_moves_first_reaches_only_on_a_good_enough_roll(away, chance):
    prize = vessel(B, (10 + 2 * away, 2), hull=0, status="surrendered")
    state = field(vessel(A, (10, 2), size="Battleship", flagship=True), prize)
    own = order(power=(12, 10, 8), maneuver="board", target=1)
    assert reach.reach_chance(state, 0, own) == pytest.approx(chance)
    assert reach.is_dependable(state, 0, own) is (chance >= 0.8)


@pytest.mark.parametrize(("crew", "spared"), [(3, 1 / 6), (2, 0)])
def test_a_ship_that_would_vent_its_last_crew_cannot_surrender(crew, spared):
    state = field(vessel(A, (20, 2), hull=0, crew=crew))
    chance = prospects.maneuver_chance(state, state.ships[0], "surrender")
    assert chance == pytest.approx(dealt(8) * spared)


@pytest.mark.parametrize("side", [A, B])
@pytest.mark.parametrize(
    ("own", "cards"), [({}, 12), ({"maneuver": "alpha_strike", "target": 1}, 8)]
)
def test_a_crewed_ships_expected_damage_allows_for_its_power_and_its_card(side, own, cards):
    ships = vessel(side, (20, 2), facing=0, size="Escort"), vessel(1 - side, (18, 2))
    phaser = sum(mean_damage(die, 8, 0) for die in (4, 6, 8)) / 3
    found = prospects.expected_damage(field(*ships, alone=True), 0, order(helm="drift", **own))
    assert found == pytest.approx(phaser * dealt(cards))


def test_a_target_behind_asteroids_is_out_of_reach():
    state = field(vessel(A, (10, 2), flagship=True), vessel(B, (20, 2)), mission="beacon")
    state = staged(state, asteroids=((16, 2),))
    own = order(fires_first=True, maneuver="alpha_strike", target=1)
    assert (reach.reach_chance(state, 0, own), prospects.expected_damage(state, 0, own)) == (0, 0)
