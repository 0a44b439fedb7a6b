"""Phasers, torpedoes, armor, explosions and the maneuvers."""

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import attack
from tests.skirmish import A, B, field, of, play, shots, staged, table_for, vessel

GUNNER = vessel(A, (20, 2))
"""Its weapons die is a d10."""
BOARD = {0: {"maneuver": "board", "target": 1}}
ALPHA = {0: {"maneuver": "alpha_strike", "target": 1}}
VENTS = 5
"""A Doom roll after which a ship acts."""


def idle(at, side=B, **changes):
    """It cannot act on a 7, or on a queen."""
    return vessel(side, at, crew=4, captain="J", **changes)


@pytest.mark.parametrize(("rolls", "dealt"), [((9, 2), 4), ((4, 3), 1), ((3, 3), 0), ((2, 3), 0)])
def test_an_attack_that_beats_the_shield_deals_the_one_divided_by_the_other(rolls, dealt):
    state = field(GUNNER, idle((16, 2)))
    table = table_for(state, "7♥", rolls)
    step = play(state, table=table)
    [shot] = of(step, "shot")
    assert (shot.attack_roll, *shot.shield_rolls, shot.damage) == (*rolls, dealt)
    assert (step.state.ships[1].hull, table.dice[-2:]) == (10 - dealt, [10, 8])


@pytest.mark.parametrize(("at", "fired"), [((0, 2), 1), ((20, 2), 1), ((42, 2), 0), ((40, 2), 2)])
def test_the_weapons_die_gives_the_range_and_phasers_fire_in_any_direction(at, fired):
    assert len(shots(play(field(GUNNER, idle(at)), cards="7♥"))) == fired


@pytest.mark.parametrize(
    ("size", "targets"), [("Escort", [3]), ("Cruiser", [3, 1]), ("Battleship", [3, 1, 4])]
)
def test_a_ship_has_a_phaser_volley_for_each_step_of_size_and_spares_its_friends(size, targets):
    astern = [idle((x, 2)) for x in (16, 12, 18, 14)]
    step = play(field(vessel(A, (20, 2), size=size), *astern, idle((20, 2), A)), cards="7♥")
    assert [target for target, _, _ in shots(step)] == targets


@pytest.mark.parametrize(
    ("enemies", "torpedo"),
    [
        ([(24, 2), (27, 1)], (1, 12, 0, 5)),
        ([(26, 2), (23, 1)], (2, 10, 1, 6)),
        ([(26, 0), (28, 2)], (2, 12, 0, 5)),
    ],
)
def test_the_torpedo_takes_the_nearest_enemy_on_or_beside_the_centerline(enemies, torpedo):
    step = play(field(GUNNER, *map(idle, enemies)), cards="7♥", rolls=[1, 1, 1, 1, 5, 1])
    shot = of(step, "shot")[-1]
    assert (shot.target, shot.attack_die, shot.attack_bonus, shot.damage) == torpedo


def test_the_dice_run_from_d4_to_d20():
    assert [attack.resized(die, 1) for die in (4, 6, 8, 10, 12, 20)] == [6, 8, 10, 12, 20, 20]
    assert [attack.resized(die, -1) for die in (4, 6)] == [4, 4]


def test_a_bonus_is_added_to_the_attack_in_the_distribution():
    # 2 to 5 against 1 to 4: six misses, 3÷2 4÷3 5÷3 5÷4, 2÷1 4÷2 5÷2, and then 3, 4 and 5.
    ways = {amount: chance * 16 for amount, chance in attack.distribution(4, 4, 1).items()}
    assert ways == {0: 6, 1: 4, 2: 3, 3: 1, 4: 1, 5: 1}


def test_ablative_armor_soaks_only_the_first_damage():
    state = field(GUNNER, idle((24, 2), armor="Ablative", ablative=3), armor=True)
    step = play(state, cards="7♥", rolls=[2, 1, 5, 1])
    assert [(shot.soaked, shot.damage) for shot in of(step, "shot")] == [(2, 0), (1, 4)]
    assert (step.state.ships[1].hull, step.state.ships[1].ablative) == (6, 0)


@pytest.mark.parametrize(("at", "rolls"), [((20, 2), 2), ((22, 2), 1)])
def test_rockets_meet_a_blast_in_their_own_hex_as_a_torpedo(at, rolls):
    state = field(vessel(A, (20, 2), hull=0), idle(at, armor="Rockets"), armor=True)
    [blast] = of(play(state, rolls=[2]), "shot")
    assert len(blast.shield_rolls) == rolls


@pytest.mark.parametrize(
    ("size", "dice"),
    [("Escort", [10, 8]), ("Cruiser", [12, 10, 8]), ("Battleship", [20, 12, 10, 8])],
)
def test_a_blast_is_a_size_above_the_largest_die_and_shrinks_out_to_its_radius(size, dice):
    around = [idle((20 + 2 * away, 2), side=away % 2) for away in range(5)]
    step = play(field(vessel(A, (20, 2), size=size, hull=0), *around), rolls=[2])
    assert shots(step) == [(number, "blast", die) for number, die in enumerate(dice, 1)]


def test_an_alpha_strike_fires_all_that_bears_at_the_chosen_enemy():
    step = play(field(GUNNER, idle((28, 2)), idle((22, 2))), ALPHA, "Q♠")
    assert shots(step) == [(1, "phaser", 10), (1, "phaser", 10), (1, "torpedo", 12)]


def test_an_alpha_strike_out_of_range_does_nothing():
    step = play(field(GUNNER, idle((42, 2)), idle((22, 2))), ALPHA, "Q♠")
    assert (shots(step), of(step, "maneuver")[0].possible) == ([], False)


def test_asteroids_block_the_fire_of_a_ship_in_battle():
    state = staged(field(GUNNER, idle((28, 2)), mission="beacon"), asteroids=((24, 2),))
    assert shots(play(state, cards="7♥")) == []


def test_a_ship_at_0_hull_can_self_destruct():
    state = field(vessel(A, (20, 2), hull=0), idle((22, 2)))
    step = play(state, {0: {"maneuver": "self_destruct"}}, "Q♠", [VENTS])
    assert (step.state.ships[0].status, shots(step)) == ("destroyed", [(1, "blast", 10)])


@pytest.mark.parametrize("maneuver", ["self_destruct", "surrender", "rigged_surrender"])
def test_a_maneuver_must_be_legal_both_when_ordered_and_when_its_card_comes(maneuver):
    order = {0: {"maneuver": maneuver}}
    with pytest.raises(Refusal, match="0 hull"):
        play(field(vessel(A, (20, 2), hull=1)), order)
    ship = play(field(vessel(A, (20, 2), hull=0)), order, "Q♠", [6]).state.ships[0]
    assert (ship.status, ship.hull, ship.rigged) == ("fighting", 1, False)


def test_a_target_needs_a_maneuver():
    with pytest.raises(Refusal, match="needs a maneuver"):
        play(field(GUNNER, idle((22, 2))), {0: {"target": 1}})


@pytest.mark.parametrize(
    "target",
    [{"hull": 1}, {"hull": 0, "side": A}, {"hull": 0, "status": "abandoned"}],
    ids=["sound", "a friend", "gone"],
)
def test_only_an_enemy_at_0_hull_can_be_boarded(target):
    with pytest.raises(Refusal, match="0 hull"):
        play(field(GUNNER, idle((22, 2), **target)), BOARD)


@pytest.mark.parametrize(("at", "side"), [((26, 2), A), ((28, 2), B)])
def test_boarding_reaches_three_hexes(at, side):
    assert play(field(GUNNER, idle(at, hull=0)), BOARD, "Q♠", [5, 1]).state.ships[1].side == side


@pytest.mark.parametrize(
    ("size", "rolls", "result"),
    [
        ("Escort", (3, 3), "taken"),
        ("Escort", (3, 4), "repelled"),
        ("Battleship", (5, 3), "taken"),
        ("Battleship", (4, 3), "repelled"),
    ],
)
def test_a_boarder_must_beat_the_enemys_d6_and_size_with_its_own(size, rolls, result):
    state = field(GUNNER, idle((22, 2), hull=0, size=size))
    table = table_for(state, "Q♠", rolls)
    [boarding] = of(play(state, BOARD, table=table), "boarding")
    assert (boarding.rolls, boarding.result, set(table.dice)) == (rolls, result, {6})


def test_a_captured_flagship_is_an_ordinary_prize_and_no_longer_a_sitting_duck():
    state = field(GUNNER, vessel(B, (22, 2), hull=0, flagship=True), idle((26, 2)))
    # It rolls a 4, is boarded, and is then hit for 5 by its old side.
    step = play(state, BOARD, "Q♠ 2♥", [2, 2, 6, 1, 5, 1, *[1] * 4, VENTS])
    prize = step.state.ships[1]
    assert (prize.side, prize.flagship, prize.captain) == (A, False, "J")
    assert (of(step, "shot")[0].damage, of(step, "risk"), shots(step, 1)) == (5, [], [])


def test_an_honest_surrender_is_taken_without_a_roll_and_fights_for_its_captor():
    state = field(GUNNER, idle((22, 2), hull=0, status="surrendered"), idle((26, 2)))
    step = play(state, BOARD, "Q♠ 2♥")
    prize = step.state.ships[1]
    assert [(each.rolls, each.result) for each in of(step, "boarding")] == [(None, "taken")]
    assert (prize.side, prize.status, prize.hull) == (A, "fighting", 1)
    assert shots(step, 2)[0][0] == 1


def test_a_rigged_surrender_explodes_as_if_in_the_boarders_hex():
    state = field(GUNNER, idle((26, 2), hull=0, status="surrendered", rigged=True))
    step = play(state, BOARD, "Q♠")
    assert [each.result for each in of(step, "boarding")] == ["trap"]
    assert (step.state.ships[1].status, shots(step, 1)) == ("destroyed", [(0, "blast", 12)])


def test_a_surrendered_ship_cannot_be_the_target_of_an_alpha_strike():
    with pytest.raises(Refusal, match="still fighting"):
        play(field(GUNNER, idle((22, 2), hull=0, status="surrendered")), ALPHA)


@pytest.mark.parametrize(
    ("size", "hull", "after"),
    [("Escort", 3, 4), ("Cruiser", 3, 5), ("Battleship", 3, 6), ("Battleship", 9, 10)],
)
def test_damage_control_restores_1_2_or_3_hull_by_size(size, hull, after):
    state = field(vessel(A, (20, 2), size=size, hull=hull), damage_control=True)
    assert play(state, {0: {"maneuver": "damage_control"}}, "J♠").state.ships[0].hull == after


@pytest.mark.parametrize(("hull", "rule"), [(10, True), (3, False)])
def test_damage_control_needs_its_rule_and_some_damage(hull, rule):
    state = field(vessel(A, (20, 2), hull=hull), damage_control=rule)
    with pytest.raises(Refusal, match="damage control"):
        play(state, {0: {"maneuver": "damage_control"}})
