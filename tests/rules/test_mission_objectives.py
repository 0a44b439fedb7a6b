"""How the beacon, the convoy and the derelicts are won, and what terrain does."""

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet import FLEET, FleetOptions, hexes
from starduel_rules.fleet.state import Derelict
from starduel_rules.fleet.terrain import Terrain
from tests.skirmish import A, B, field, of, play, staged, vessel

MISSIONS = ["beacon", "convoy", "salvage"]
SPOT = (24, 4)
VENTS = 5
"""A Doom roll that leaves a ship fighting at 0 hull."""


def opening(mission, seed=""):
    entries = [(side, FLEET.stock()[0]) for side in (A, B)]
    return FLEET.start(entries, FleetOptions(mission=mission), SeededDice(seed, 0)).state


def ending_at(side, away, **changes):
    """A ship whose drift leaves it so many hexes east of the spot."""
    return vessel(side, (22 + 2 * away, 4), facing=0, **changes)


def beacon(*ships, **theatre):
    return staged(field(*ships, mission="beacon"), beacon=SPOT, **theatre)


def points(step):
    return step.outcome and step.outcome.points


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_mission_lasts_at_most_nine_turns(mission):
    state = field(mission=mission)
    assert [play(state.but(turn=turn)).outcome is None for turn in (8, 9)] == [True, False]


@pytest.mark.parametrize("mission", ["beacon", "salvage"])
def test_if_time_runs_out_with_the_mission_level_losses_decide(mission):
    state = field(vessel(A, SPOT, status="destroyed"), mission=mission)
    assert points(play(state.but(turn=9))) == (1, 3)


@pytest.mark.parametrize("mission", ["beacon", "salvage"])
def test_the_fleets_start_as_each_others_mirror(mission):
    a, b = ([s for s in opening(mission).ships if s.side == side] for side in (A, B))
    assert [(48 - s.at[0], s.at[1], 3 - s.facing) for s in a] == [(*s.at, s.facing) for s in b]
    assert all(s.at[0] < 24 and s.facing == 0 and sum(s.at) % 2 == 0 for s in a)


def test_ships_at_0_hull_do_not_hold_the_beacon():
    hulk = ending_at(A, 0, hull=0, cost=50)
    alone, opposed = (play(beacon(hulk, *more), rolls=[VENTS]) for more in ([], [ending_at(B, 1)]))
    assert alone.state.ships[0].status == "fighting"
    assert (alone.state.theatre.score, opposed.state.theatre.score) == ((0, 0), (0, 1))


@pytest.mark.parametrize(("away", "score"), [(2, (1, 0)), (3, (0, 0))])
def test_the_beacon_is_held_from_within_two_hexes(away, score):
    assert play(beacon(ending_at(A, away))).state.theatre.score == score


@pytest.mark.parametrize(
    ("cost", "score", "scorers"), [(19, (2, 0), [A]), (20, (1, 0), []), (21, (1, 1), [B])]
)
def test_the_side_with_more_cost_at_the_beacon_scores_one(cost, score, scorers):
    ships = ending_at(A, 0, cost=10), ending_at(A, 1, cost=10), ending_at(B, 2, cost=cost)
    step = play(beacon(*ships, score=(1, 0)))
    assert (step.state.theatre.score, step.outcome) == (score, None)
    assert [event.side for event in of(step, "scored")] == scorers


@pytest.mark.parametrize(("side", "result"), [(A, (3, 1)), (B, (1, 3))])
def test_the_first_to_three_wins_the_beacon(side, result):
    step = play(beacon(ending_at(side, 0), score=(2, 2)))
    assert (points(step), step.outcome.kind) == (result, f"{'ba'[side]}_outplayed")


@pytest.mark.parametrize(
    ("score", "result"), [((2, 1), (3, 1)), ((1, 2), (1, 3)), ((1, 1), (2, 2))]
)
def test_whoever_leads_at_the_end_wins_the_beacon(score, result):
    outcome = play(beacon(score=score).but(turn=9)).outcome
    assert (outcome.points, outcome.kind.endswith("_outplayed")) == (result, result != (2, 2))


@pytest.mark.parametrize("seed", "abc")
def test_the_beacon_jumps_three_hexes_to_a_spot_that_was_already_marked(seed):
    first = opening("beacon", seed).theatre
    then = play(beacon(ending_at(A, 0), next_beacon=first.next_beacon)).state.theatre
    assert then.beacon == first.next_beacon
    assert [hexes.distance(each.beacon, each.next_beacon) for each in (first, then)] == [3, 3]


@pytest.mark.parametrize(("side", "result"), [(A, (4, 0)), (B, (0, 4))])
def test_wiping_out_the_enemy_as_the_objective_is_won_is_still_worth_four(side, result):
    ships = ending_at(side, 0), vessel(1 - side, (40, 10), hull=0)
    held = staged(field(*ships, alone=True, mission="beacon"), beacon=SPOT, score=(2, 2))
    tows = (Derelict(at=SPOT, towed_by=0),) * 4
    towed = staged(field(*ships, alone=True, mission="salvage"), derelicts=tows)
    assert [points(play(state)) for state in (held, towed)] == [result] * 2


def convoy(*fates, turn=1, raider=None):
    """Each freighter is "running", "arriving" at the gate this turn, or "lost"."""
    state = field(vessel(A, (0, 14)), raider or vessel(B, (46, 14)), alone=True, mission="convoy")
    for ship, fate in zip(state.ships[2:], fates, strict=True):
        if fate == "arriving":
            ship.at = state.theatre.gate
        elif fate == "lost":
            ship.status = "destroyed"
    return state.but(turn=turn)


def test_side_a_also_steers_three_freighters_with_15_hull():
    state = opening("convoy")
    lent = [ship for ship in state.ships if ship.is_freighter]
    assert [(s.side, s.hull, s.full_hull, s.flagship) for s in lent] == [(A, 15, 15, False)] * 3
    assert [(ship.cost, ship.ablative, ship.armor) for ship in lent] == [(0, 0, "None")] * 3
    assert FLEET.strength(state, A) == FLEET.strength(state, B)


def test_a_freighter_moves_and_shields_itself_but_is_unarmed():
    state = convoy("running", "running", "running", raider=vessel(B, (15, 9)))
    step = play(state, {2: "ahead"}, "2♠ 2♥", [3])
    assert len(of(step, "move", 2)[0].path) == 4
    assert {(shot.ship, shot.shield_die) for shot in of(step, "shot") if shot.ship} == {(1, 6)}


@pytest.mark.parametrize(("away", "through"), [(2, 1), (3, 0)])
def test_a_freighter_is_through_within_two_hexes_of_the_gate(away, through):
    state = convoy("running", "running", "running")
    x, y = state.theatre.gate
    state.ships[0].at = state.ships[2].at = (x - 2 * away - 2, y)
    step = play(state)
    assert (step.state.theatre.score, step.state.ships[0].status) == ((through, 0), "fighting")
    assert [(left.ship, left.how) for left in of(step, "left")] == [(2, "through")] * through


@pytest.mark.parametrize(
    ("fates", "turn", "result"),
    [
        ("arriving arriving running", 1, None),
        ("arriving arriving running", 9, (3, 1)),
        ("arriving running running", 9, (1, 3)),
        ("running running running", 9, (1, 3)),
        ("arriving running lost", 1, None),
        ("running running lost", 1, None),
        ("running lost lost", 1, (1, 3)),
    ],
)
def test_a_wins_a_convoy_with_two_through_and_otherwise_b_does(fates, turn, result):
    assert points(play(convoy(*fates.split(), turn=turn))) == result


def test_wiping_out_the_raiders_wins_a_convoy():
    state = convoy("running", "lost", "lost", raider=vessel(B, (46, 14), hull=0))
    assert points(play(state)) == (4, 0)


def salvage(*ships, derelicts):
    return staged(field(*ships, mission="salvage"), derelicts=tuple(derelicts))


def tugs(step):
    return [each.towed_by for each in step.state.theatre.derelicts]


@pytest.mark.parametrize("seed", "abc")
def test_there_are_seven_derelicts_and_neither_side_is_nearer_to_them(seed):
    spots = {each.at for each in opening("salvage", seed).theatre.derelicts}
    assert len(spots) == 7
    assert {(48 - x, y) for x, y in spots} == spots


def test_a_ship_tows_every_derelict_that_it_passes_within_one_hex():
    lying = [Derelict(at=at) for at in ((23, 3), (23, 5), (24, 2))]
    step = play(salvage(vessel(B, (26, 4)), derelicts=lying), {0: "ahead"}, "2♠", [6])
    assert (tugs(step), step.state.theatre.score) == ([0, 0, None], (0, 2))
    assert [(each.ship, each.taken) for each in of(step, "towed")] == [(0, True)] * 2


def test_a_derelict_in_tow_cannot_be_taken():
    towed = [Derelict(at=SPOT, towed_by=0)]
    assert tugs(play(salvage(ending_at(A, 0), ending_at(B, 0), derelicts=towed))) == [0]


def test_a_ship_that_ends_a_turn_at_0_hull_drops_all_that_it_tows():
    towed = [Derelict(at=(2, 2), towed_by=0)] * 2
    step = play(salvage(ending_at(A, 0, hull=0), derelicts=towed), rolls=[VENTS])
    assert step.state.theatre.derelicts == (Derelict(at=SPOT),) * 2
    assert [(each.ship, each.taken) for each in of(step, "towed")] == [(0, False)] * 2


def test_a_ship_that_got_away_keeps_what_it_tows():
    towed = [Derelict(at=SPOT, towed_by=0)]
    assert play(
        salvage(vessel(A, SPOT, status="escaped"), derelicts=towed)
    ).state.theatre.score == (1, 0)


@pytest.mark.parametrize(
    ("side", "held", "turn", "result"),
    [(A, 3, 1, None), (A, 4, 1, (3, 1)), (B, 4, 1, (1, 3)), (B, 1, 9, (1, 3))],
)
def test_holding_four_derelicts_wins_or_else_the_most_at_the_end(side, held, turn, result):
    state = salvage(vessel(side, SPOT), derelicts=[Derelict(at=SPOT, towed_by=0)] * held)
    assert points(play(state.but(turn=turn))) == result


def test_asteroids_deal_two_damage_for_each_hex_of_them_that_a_ship_enters():
    state = beacon(vessel(A, (10, 2)), asteroids=((12, 2), (14, 2), (18, 2)))
    step = play(state, {0: "ahead"}, "2♠", [6])
    assert (step.state.ships[0].hull, of(step, "collided", 0)[0].damage) == (6, 4)


@pytest.mark.parametrize("cloud", [(10, 4), (20, 4), (22, 4)])
def test_a_d10_reaches_only_five_hexes_into_or_out_of_a_nebula(cloud):
    terrain = Terrain(nebulae=frozenset({cloud}))
    reaches = [terrain.lets_fire((10, 4), target, 10) for target in ((20, 4), (22, 4))]
    assert reaches == [True, cloud == (20, 4)]


@pytest.mark.parametrize(
    ("target", "blockers"),
    [
        ((16, 4), {(12, 4), (14, 4)}),
        ((13, 7), {(11, 5), (12, 6)}),
        ((7, 1), {(9, 3), (8, 2)}),
        ((15, 5), {(12, 4), (13, 5)}),
        ((9, 7), {(9, 5), (10, 6)}),
        ((13, 5), set()),
    ],
)
def test_asteroids_block_a_shot_only_if_its_line_goes_through_them(target, blockers):
    def blocks(at):
        return not Terrain(asteroids=frozenset({at})).lets_fire((10, 4), target, 10)

    assert set(filter(blocks, hexes.within((10, 4), 4))) == blockers
