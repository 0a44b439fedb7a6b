"""How a melee ends, and what is left of the fleets."""

import pytest

from starduel_rules.fleet import FLEET
from tests.skirmish import A, B, field, of, play, vessel

WEST, EAST = (10, 2), (40, 2)


def ending(*ships, turn=1, rolls=(), **options):
    return play(field(*ships, alone=True, **options).but(turn=turn), rolls=rolls)


def for_side(side, outcome):
    return outcome.points[side], outcome.points[1 - side]


@pytest.mark.parametrize("side", [A, B])
@pytest.mark.parametrize(
    ("status", "points", "how"),
    [
        ("destroyed", (0, 4), "destroyed"),
        ("surrendered", (0, 4), "destroyed"),
        ("escaped", (1, 3), "fled"),
    ],
)
def test_a_side_with_nothing_fighting_loses_0_4_or_1_3_if_any_got_away(side, status, points, how):
    losers = vessel(side, WEST, hull=0), vessel(side, WEST, status=status)
    winners = vessel(1 - side, EAST), vessel(1 - side, EAST, status="escaped")
    outcome = ending(*losers, *winners).outcome
    assert (for_side(side, outcome), outcome.kind) == (points, f"{'ab'[side]}_{how}")


def test_if_neither_side_has_anything_fighting_it_is_2_2():
    outcome = ending(vessel(A, WEST, hull=0), vessel(B, EAST, hull=0)).outcome
    assert (outcome.points, outcome.kind) == ((2, 2), "both_beaten")


@pytest.mark.parametrize(("roll", "points"), [(2, (0, 4)), (6, None)])
def test_under_stabilize_a_side_whose_ships_are_all_disabled_has_lost(roll, points):
    step = ending(vessel(A, WEST, hull=0), vessel(B, EAST), rolls=[roll], stabilize=True)
    assert (step.outcome and step.outcome.points) == points


def test_a_melee_lasts_twelve_turns():
    steps = [ending(vessel(A, WEST), vessel(B, EAST), turn=turn) for turn in (11, 12)]
    assert [step.outcome and step.outcome.kind for step in steps] == [None, "stalemate"]


@pytest.mark.parametrize("side", [A, B])
@pytest.mark.parametrize(("lost", "points"), [(19, (3, 1)), (20, (2, 2)), (21, (1, 3))])
def test_after_turn_12_the_side_that_lost_the_smaller_share_of_its_cost_wins(side, lost, points):
    own = vessel(side, WEST, cost=60), vessel(side, WEST, cost=lost, status="destroyed")
    theirs = vessel(1 - side, EAST, cost=30), vessel(1 - side, EAST, cost=10, status="abandoned")
    assert for_side(side, ending(*own, *theirs, turn=12).outcome) == points


def test_a_ship_that_got_away_is_not_lost():
    ships = vessel(A, WEST), vessel(A, WEST, status="escaped"), vessel(B, EAST)
    step = ending(*ships, turn=12)
    assert (step.outcome.points, FLEET.strength(step.state, A)) == ((2, 2), (20, 20))


def test_a_prize_counts_as_lost_to_the_side_that_it_began_on():
    prize = vessel(A, EAST)
    prize.side = B
    step = ending(vessel(A, WEST, hull=4), prize, vessel(B, EAST), turn=12)
    assert step.outcome.points == (1, 3)
    assert [FLEET.strength(step.state, side) for side in (A, B)] == [(4, 20), (10, 10)]


@pytest.mark.parametrize("side", [A, B])
@pytest.mark.parametrize("status", ["struck", "surrendered"])
def test_a_ship_that_gave_up_is_a_prize_only_if_its_enemy_wins(side, status):
    own = vessel(side, WEST, status=status, cost=1), vessel(side, WEST)
    theirs = vessel(1 - side, EAST, status=status), vessel(1 - side, EAST)
    step = ending(*own, *theirs, turn=12)
    assert [ship.side for ship in step.state.ships] == [side, side, side, 1 - side]
    assert [(left.ship, left.how) for left in of(step, "left")] == [(2, "prize")]


def test_a_campaign_takes_over_the_damage_the_losses_and_the_prizes():
    step = ending(
        vessel(A, WEST, hull=7),
        vessel(A, WEST, hull=2, status="escaped"),
        vessel(B, EAST, hull=0, status="struck"),
        vessel(B, EAST, hull=0, status="abandoned"),
        vessel(B, EAST, hull=0, status="destroyed"),
        vessel(B, EAST, hull=0, status="surrendered", rigged=True),
    )
    fates = FLEET.logistics.fates(step.state)
    assert [tuple(fate) for fate in fates[:3]] == [(A, 3, False), (A, 8, True), (A, 9, False)]
    assert [fate[0] for fate in fates[3:]] == [None] * 3


def test_at_the_end_a_rigged_ship_is_lost_and_the_log_says_so():
    step = ending(vessel(A, WEST, hull=0, status="surrendered", rigged=True), vessel(B, EAST))
    assert [(left.ship, left.how) for left in of(step, "left")] == [(0, "scuttled")]
