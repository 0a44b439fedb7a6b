"""A fleet turn's sequence: power, initiative, the cards, moving and the drift."""

from itertools import permutations

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, FleetOrder, ShipOrder, hexes
from tests.skirmish import A, B, field, of, play, shots, table_for, vessel

FACING_OFF = vessel(A, (20, 0)), vessel(B, (24, 0))


@pytest.mark.parametrize(
    ("size", "dice"), [("Escort", (4, 6, 8)), ("Cruiser", (6, 8, 10)), ("Battleship", (8, 10, 12))]
)
def test_a_d6_has_a_face_for_each_arrangement_of_a_ships_dice(size, dice):
    state = field(vessel(A, (20, 0), size=size))
    tables = [table_for(state, power=face) for face in range(1, 7)]
    powered = [of(play(state, table=table), "power", 0)[0] for table in tables]
    assert [each.roll for each in powered] == [1, 2, 3, 4, 5, 6]
    assert {each.power for each in powered} == set(permutations(dice))
    assert tables[0].dice == [6] * 5  # Three ships' power, and the initiative.


@pytest.mark.parametrize("size", ["Escort", "Cruiser", "Battleship"])
def test_you_place_the_flagships_d8_d10_and_d12_at_any_size(size):
    state = field(vessel(A, (20, 0), size=size, flagship=True), vessel(B, (24, 0)))
    step = play(state, {0: "ahead"}, "2♥", power=(10, 12, 8))
    assert [(each.roll, each.power) for each in of(step, "power", 0)] == [(None, (10, 12, 8))]
    assert (shots(step)[0][2], of(step, "shot", 1)[0].shield_die) == (8, 12)
    with pytest.raises(Refusal, match="one of each"):
        play(state, power=(12, 12, 8))


def test_every_ship_that_is_fighting_gets_an_order_and_no_other():
    state = field(*FACING_OFF)
    for numbers in ([0], [0, 1, 2]):
        with pytest.raises(Refusal, match="one order"):
            FLEET.check(state, A, FleetOrder(ships=dict.fromkeys(numbers, ShipOrder())))


@pytest.mark.parametrize(
    ("rolls", "first"),
    [([(4, 3)], A), ([(3, 4)], B), ([(5, 5), (2, 2), (1, 6)], B), ([(1, 1), (6, 5)], A)],
)
def test_the_higher_d6_goes_first_on_each_card_and_ties_roll_again(rolls, first):
    state = field(*FACING_OFF)
    table = table_for(state, "2♥ 2♠", initiative=[roll for pair in rolls for roll in pair])
    step = play(state, {0: "ahead", 1: "ahead"}, table=table)
    [initiative] = of(step, "initiative")
    assert (list(initiative.rolls), initiative.first) == (rolls, first)
    assert [shot.ship for shot in of(step, "shot")] == [first] * 2 + [1 - first] * 2
    assert [move.ship for move in of(step, "move")[:2]] == [first, 1 - first]


def test_eight_cards_come_from_a_full_deck():
    step = play(field(), cards="A♠ K♦ 10♣ J♥ 2♠ Q♣ 9♦ A♥")
    assert [card.rank for card in of(step, "card")] == [1, 13, 10, 11, 2, 12, 9, 1]
    assert "".join(card.suit for card in of(step, "card")) == "♠♦♣♥♠♣♦♥"


@pytest.mark.parametrize(
    ("card", "moves", "fires"),
    [
        ("2♠", True, False),
        ("7♣", True, False),
        ("2♥", False, True),
        ("7♦", False, True),
        *((card, False, False) for card in ("A♠", "A♥", "8♣", "8♦", "10♥", "J♠", "J♥")),
    ],
)
def test_black_is_for_moving_and_red_for_firing_on_a_card_that_the_crew_allows(card, moves, fires):
    step = play(field(*FACING_OFF), {0: "ahead"}, card)
    assert [move.how for move in of(step, "move", 0)] == ["helm" if moves else "drift"]
    assert bool(shots(step)) == fires


def test_a_ship_takes_only_the_first_card_of_each_colour():
    step = play(field(*FACING_OFF), {0: "ahead"}, "2♠ 3♥ 4♣ 5♦")
    assert (len(of(step, "move", 0)), len(shots(step))) == (1, 2)


@pytest.mark.parametrize(("captain", "allowed"), [("J", "J"), ("JQ", "JQ"), ("JQK", "JQK")])
def test_a_maneuver_waits_for_a_face_card_that_the_captain_allows(captain, allowed):
    state = field(vessel(A, (20, 0), captain=captain, hull=1), damage_control=True)
    mend = {0: {"maneuver": "damage_control"}}
    faces = ["A", "7", "10", "J", "Q", "K"]
    assert [f for f in faces if of(play(state, mend, f"{f}♦ 9♠"), "maneuver")] == list(allowed)


def test_the_flagship_takes_no_card_and_acts_wherever_it_is_listed():
    state = field(vessel(A, (2, 0)), vessel(A, (20, 0), flagship=True), vessel(B, (24, 0)))
    step = play(state, {1: "ahead"}, "2♠ 2♥", acts_last=True)
    kinds = [e.kind for e in step.events if e.kind == "card" or getattr(e, "ship", None) == 1]
    assert kinds == ["power", *["card"] * 8, "move", "shot", "shot"]


@pytest.mark.parametrize(("size", "hexes_gone"), [("Escort", 7), ("Cruiser", 3), ("Battleship", 2)])
def test_a_ship_goes_its_movement_roll_divided_by_its_slowness(size, hexes_gone):
    state = field(vessel(A, (10, 0), size=size, flagship=True))
    table = table_for(state, rolls=[7])
    [move] = of(play(state, {0: "ahead"}, table=table, power=(10, 8, 12)), "move", 0)
    assert (move.roll, move.path[-1], table.dice[-1]) == (7, (10 + 2 * hexes_gone, 0), 10)


def test_a_sideslip_comes_on_the_last_hex():
    [move] = of(play(field(vessel(A, (10, 2))), {0: "slip_left"}, "2♠", [6]), "move", 0)
    assert move.path == ((10, 2), (12, 2), (14, 2), (15, 1))


def test_a_ship_that_has_not_moved_drifts_one_hex_without_turning():
    ship = play(field(vessel(A, (20, 2), facing=1)), {0: "turn_left"}).state.ships[0]
    assert (ship.at, ship.facing) == ((21, 1), 1)


@pytest.mark.parametrize(
    ("at", "facing", "after"),
    [
        ((0, 8), 3, 0),
        ((0, 4), 3, 0),
        ((47, 7), 0, 3),
        ((14, 0), 1, 5),
        ((34, 0), 1, 4),
        ((15, 15), 4, 1),
    ],
)
@pytest.mark.parametrize("cards", ["", "2♠"])
def test_at_the_edge_a_ship_stops_and_faces_the_centre(at, facing, after, cards):
    ship = play(field(vessel(A, at, facing=facing)), {0: "ahead"}, cards, [6]).state.ships[0]
    assert (ship.at, ship.facing, ship.status) == (at, after, "fighting")


@pytest.mark.parametrize("facing", range(6))
@pytest.mark.parametrize(("at", "way"), [((4, 8), {3}), ((43, 7), {0}), ((24, 2), {1, 2})])
def test_a_fleeing_ship_makes_for_the_nearest_edge_and_leaves_by_it(at, way, facing):
    state = field(vessel(A, at, facing=facing))
    short, gone = (play(state, {0: "flee"}, "2♠", [roll]) for roll in (5, 6))
    assert (short.state.ships[0].status, gone.state.ships[0].status) == ("fighting", "escaped")
    assert short.state.ships[0].facing in way
    assert [(left.ship, left.how) for left in of(gone, "left")] == [(0, "escaped")]
    assert of(gone, "move", 0)[0].how == "flight"


def test_a_fleeing_ship_with_no_card_can_drift_off_the_map():
    state = field(vessel(A, (46, 0)))
    ship = play(state, {0: "flee"}).state.ships[0]
    assert (ship.status, ship.at) == ("escaped", (46, 0))


def test_the_map_is_24_hexes_by_16():
    assert [hexes.place_name(at) for at in ((0, 0), (47, 15))] == ["0101", "2416"]
    assert all(map(hexes.on_map, [(0, 0), (46, 0), (1, 15), (47, 15)]))
    assert not any(map(hexes.on_map, [(-1, 1), (48, 0), (1, -1), (2, 16)]))
    assert len(set(hexes.every_hex())) == 24 * 16


def test_a_turn_that_decides_nothing_leads_to_the_next_and_leaves_the_old_position_alone():
    state = field(*FACING_OFF)
    step = play(state)
    assert (step.outcome, state.turn, step.state.turn) == (None, 1, 2)
    assert (state.ships[0].at, step.state.ships[0].at) == ((20, 0), (22, 0))
