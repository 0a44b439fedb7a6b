"""Where the computer makes for on a mission, and how a card says that the mission stands."""

import pytest

from starduel_rules.fleet import FLEET
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.state import Derelict
from tests.skirmish import A, B, field, staged, vessel

NEAR, FAR = Derelict(at=(24, 4)), Derelict(at=(26, 12))
FOE = vessel(B, (46, 8))


def helms(state, level, side=A):
    order = FLEET.standing_order(state, side, FLEET.caretaker(level))
    return [own.helm for own in order.ships.values()]


def salvage(*ships, derelicts):
    return staged(field(*ships, FOE, alone=True, mission="salvage"), derelicts=derelicts)


def goals(state):
    return [goal and goal.at for goal in mission_of(state).goals(state, A).values()]


def test_a_commanders_ships_all_make_for_the_nearest_derelict_that_is_loose():
    ships, taken = [vessel(A, (18, 8))] * 2, Derelict(at=(19, 9), towed_by=2)
    assert helms(salvage(*ships, derelicts=(FAR, NEAR, taken)), "Commander") == ["turn_left"] * 2


def test_the_admiral_sends_one_ship_for_each_derelict_and_the_rest_to_fight():
    ships = vessel(A, (2, 8)), vessel(A, (18, 6)), vessel(A, (18, 8)), vessel(A, (22, 4), hull=0)
    state = salvage(*ships, derelicts=(FAR, NEAR))
    assert goals(state) == [None, NEAR.at, FAR.at, None]
    assert [helm.split("_")[1] for helm in helms(state, "Admiral")[1:3]] == ["left", "right"]


@pytest.mark.parametrize("level", ["Cadet", "Commander", "Admiral"])
def test_every_level_steers_freighters_for_the_gate_and_escorts_for_the_enemy(level):
    state = field(vessel(A, (10, 8)), vessel(B, (8, 14)), alone=True, mission="convoy")
    state.ships[2].at = (38, 12)
    assert helms(state, level)[:2] == ["turn_right", "turn_left"]


def test_the_admiral_avoids_asteroids_that_the_commander_steers_through():
    state = field(vessel(A, (10, 4)), FOE, alone=True, mission="beacon")
    rocky = staged(state, asteroids=((14, 4), (16, 4), (15, 3), (15, 5)))
    assert helms(state, "Admiral") == helms(rocky, "Commander") == ["ahead"]
    assert helms(rocky, "Admiral") != ["ahead"]


@pytest.mark.parametrize("level", ["Cadet", "Commander", "Admiral"])
@pytest.mark.parametrize("mission", ["beacon", "convoy", "salvage"])
def test_every_level_opens_every_mission_with_legal_orders(mission, level):
    ships = vessel(A, (2, 8), flagship=True), vessel(B, (46, 8), flagship=True)
    state = field(*ships, alone=True, mission=mission)
    for side in (A, B):
        FLEET.check(state, side, FLEET.standing_order(state, side, FLEET.caretaker(level)))


@pytest.mark.parametrize(("mission", "words"), [("beacon", "has"), ("salvage", "tows")])
def test_a_card_gives_each_sides_score(mission, words):
    state = staged(field(mission=mission), score=(2, 1))
    assert f"A {words} 2 and B {words} 1" in FLEET.account((), state, "AB")[-1]


@pytest.mark.parametrize(
    ("statuses", "score", "words"),
    [
        ("fighting fighting destroyed", (0, 1), "0 through, 2 running and 1 lost. A needs 2"),
        ("escaped escaped destroyed", (1, 2), "1 through, 0 running, 1 escaped and 1 lost."),
        ("escaped escaped fighting", (2, 0), "0 lost. A has won, and the last would make it 4–0"),
    ],
)
def test_a_card_counts_a_freighter_as_through_running_escaped_or_lost(statuses, score, words):
    state = staged(field(vessel(A, (0, 14)), FOE, alone=True, mission="convoy"), score=score)
    for ship, status in zip(state.ships[2:], statuses.split(), strict=True):
        ship.status = status
    assert words in FLEET.account((), state, "AB")[-1]
