"""What becomes of a ship at 0 hull: Doom, Stabilize and ramming."""

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, FleetOptions
from tests.skirmish import A, B, field, of, play, shots, table_for, vessel

HULK = vessel(A, (20, 2), hull=0)
FLAGSHIP = vessel(A, (20, 2), hull=0, flagship=True, crew=9)
ENEMY = vessel(B, (24, 2), crew=4)
BOARD = {0: {"maneuver": "board", "target": 1}}


def test_a_ship_with_one_hull_left_does_not_roll_for_doom():
    assert of(play(field(vessel(A, (20, 2), hull=1))), "doom") == []


@pytest.mark.parametrize(("ship", "dice"), [(HULK, (5,)), (FLAGSHIP, (5, 4))])
def test_doom_is_a_d6_or_2d6_for_a_flagship_once_a_turn(ship, dice):
    state = field(ship)
    table = table_for(state, "2♥", dice)
    assert [doom.dice for doom in of(play(state, table=table), "doom")] == [dice]
    assert table.dice[-len(dice) :] == [6] * len(dice)


@pytest.mark.parametrize(("rolls", "hull"), [((3, 3, 4), 1), ((3, 4, 6), 6), ((4, 4, 4), 1)])
def test_a_6_or_an_8_regains_one_hull_and_a_7_a_d6(rolls, hull):
    state = field(FLAGSHIP)
    table = table_for(state, rolls=rolls)
    assert (play(state, table=table).state.ships[0].hull, set(table.dice)) == (hull, {6})


@pytest.mark.parametrize(("crew", "status"), [(3, "fighting"), (2, "abandoned")])
def test_a_venting_ship_is_abandoned_only_with_no_card_left(crew, status):
    assert (
        play(field(vessel(A, (20, 2), hull=0, crew=crew)), rolls=[5]).state.ships[0].status
        == status
    )


def test_a_sitting_duck_still_drifts():
    step = play(field(HULK, ENEMY), {0: "ahead"}, "7♠ 7♥", [4])
    assert ([move.how for move in of(step, "move", 0)], shots(step)) == (["drift"], [])


@pytest.mark.parametrize(
    ("attack", "risk", "status"), [(3, 3, "destroyed"), (3, 4, "fighting"), (1, 1, "fighting")]
)
def test_a_hit_for_x_explodes_a_sitting_duck_x_times_in_six(attack, risk, status):
    state = field(HULK, vessel(B, (28, 2), facing=0))
    table = table_for(state, "7♥", [4, attack, 1, risk])
    assert play(state, table=table).state.ships[0].status == status
    assert table.dice[7:] == [10, 8] + [6] * (attack > 1)


def test_no_more_is_fired_at_a_ship_that_has_exploded():
    step = play(field(HULK, vessel(B, (28, 2))), cards="7♥", rolls=[4, 6, 1, 1])
    assert shots(step, 1) == [(0, "phaser", 10)]


def test_a_10_with_nothing_to_fire_at_cannot_explode():
    assert play(field(FLAGSHIP), rolls=[5, 5]).state.ships[0].status == "fighting"


def test_a_core_breach_explodes_the_ship_before_the_cards_and_it_cannot_escape():
    step = play(field(FLAGSHIP), {0: "flee"}, rolls=[5, 6, 8])
    kinds = [event.kind for event in step.events]
    assert step.state.ships[0].status == "destroyed"
    assert kinds.index("move") < kinds.index("exploded") < kinds.index("card")


def test_a_flagship_that_first_rolls_as_it_drifts_still_explodes_of_a_breach_that_turn():
    state = field(vessel(A, (20, 2), hull=1, flagship=True), vessel(B, (28, 2), facing=0))
    step = play(state, cards="7♥", rolls=[1, 1, 1, 1, 2, 1, 5, 6])
    assert (of(step, "doom")[0].result, step.state.ships[0].status) == ("breach", "destroyed")


@pytest.mark.parametrize(
    ("others", "at"),
    [
        ([(B, (26, 2))], (26, 2)),
        ([(B, (28, 2))], (20, 2)),
        ([(B, (26, 2)), (A, (16, 2))], (16, 2)),
    ],
)
def test_with_ramming_a_ship_lurches_into_the_nearest_within_three_on_either_side(others, at):
    state = field(HULK, *(vessel(*each) for each in others), ramming=True)
    step = play(state, rolls=[2])
    assert of(step, "exploded")[0].at == at
    assert [move.path for move in of(step, "move", 0)] == [((20, 2), at)] * (at != (20, 2))


def test_without_ramming_a_ship_explodes_where_it_is():
    assert of(play(field(HULK, ENEMY), rolls=[2]), "exploded")[0].at == (20, 2)


def test_a_ship_that_has_left_the_battle_cannot_be_rammed():
    state = field(HULK, vessel(B, (22, 2), status="destroyed"), ramming=True)
    assert of(play(state, rolls=[2]), "exploded")[0].at == (20, 2)


@pytest.mark.parametrize(("enemy", "blasts"), [((32, 2), [(32, 2)]), ((34, 2), [])])
def test_with_doom_ramming_a_4_charges_an_enemy_within_six_hexes(enemy, blasts):
    state = field(HULK, vessel(A, (22, 2)), vessel(B, enemy), doom_ramming=True)
    step = play(state, rolls=[4])
    assert [each.at for each in of(step, "exploded")] == blasts
    assert of(step, "doom")[0].result == ("rams" if blasts else "sitting_duck")


def test_doom_ramming_changes_no_other_roll():
    assert of(play(field(HULK, ENEMY, doom_ramming=True), rolls=[5]), "doom")[0].result == "venting"


@pytest.mark.parametrize(
    ("ship", "roll", "status", "stabilized"),
    [
        (HULK, 1, "destroyed", False),
        (HULK, 2, "fighting", False),
        (HULK, 6, "fighting", True),
        (FLAGSHIP, 4, "fighting", False),
        (FLAGSHIP, 5, "fighting", True),
    ],
)
def test_under_stabilize_a_d6_explodes_or_stabilizes_a_ship(ship, roll, status, stabilized):
    state = field(ship, stabilize=True)
    table = table_for(state, rolls=[roll])
    after = play(state, table=table).state.ships[0]
    assert (after.status, after.stabilized, set(table.dice)) == (status, stabilized, {6})


def test_a_disabled_ship_only_drifts_and_rolls_1_for_its_shields():
    state = field(HULK, vessel(B, (20, 2)), stabilize=True)
    step = play(state, {0: "ahead"}, "7♠ 7♥", [2, 4])
    assert ([move.how for move in of(step, "move", 0)], shots(step)) == (["drift"], [])
    assert [(shot.shield_rolls, shot.damage) for shot in of(step, "shot")] == [((1,), 4)]
    with pytest.raises(Refusal, match="disabled"):
        play(state, {0: {"maneuver": "surrender"}})


def test_a_stabilized_ship_rolls_no_more_and_has_only_its_largest_die():
    state = field(vessel(A, (20, 2), hull=0, stabilized=True), ENEMY, stabilize=True)
    step = play(state, {0: "ahead"}, "7♠ 7♥")
    assert (of(step, "doom"), of(step, "move", 0)[0].how) == ([], "drift")
    assert shots(step)[0] == (1, "phaser", 10)


def test_a_shot_that_does_no_damage_leaves_a_ship_stabilized():
    state = field(vessel(B, (24, 2)), vessel(A, (20, 2), hull=0, stabilized=True), stabilize=True)
    step = play(state, cards="7♥")
    assert (len(shots(step)), step.state.ships[1].stabilized) == (2, True)


def test_under_stabilize_a_sound_ship_keeps_all_its_dice():
    step = play(field(vessel(A, (20, 2)), ENEMY, stabilize=True), {0: "ahead"}, "7♥ 7♠")
    assert (of(step, "move", 0)[0].how, of(step, "shot")[0].shield_die) == ("helm", 8)


def test_doom_ramming_is_the_same_for_side_b():
    state = field(vessel(B, (20, 2), hull=0), vessel(A, (24, 2)), doom_ramming=True)
    assert of(play(state, {1: "ahead"}, "2♠", [1, 4]), "exploded")[0].at == (24, 2)


def test_stabilize_and_doom_ramming_exclude_each_other():
    asked = [
        FleetOptions(stabilize=a, doom_ramming=b) for a in (False, True) for b in (False, True)
    ]
    assert [bool(FLEET.conflict_in(options)) for options in asked] == [False, False, False, True]


@pytest.mark.parametrize(
    ("order", "side"),
    [({1: {"maneuver": "damage_control"}}, B), (BOARD, A)],
    ids=["mended", "taken"],
)
def test_a_ship_that_has_hull_again_is_no_longer_merely_stabilized(order, side):
    hulk = vessel(B, (22, 2), hull=0, stabilized=True)
    state = field(vessel(A, (20, 2)), hulk, stabilize=True, damage_control=True)
    ship = play(state, order, "Q♠", [6, 1]).state.ships[1]
    assert (ship.side, ship.hull > 0, ship.stabilized) == (side, True, False)


def test_only_its_own_side_knows_whether_a_surrender_is_rigged():
    state = field(vessel(A, (20, 2), hull=0, status="surrendered", rigged=True))
    seen = [FLEET.view(state, seat).ships[0].rigged for seat in (A, B, None)]
    assert seen == [True, False, False]
