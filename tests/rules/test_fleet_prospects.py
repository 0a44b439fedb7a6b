"""The chances that a captain is shown, against what the dice then do."""

import pytest

from starduel_rules.fleet import FleetOrder, ShipOrder, prospects
from tests.rules.test_missions import arranged, drifting, opening

TURNS = 600


def share_of_turns(state, number, order, happened):
    steps = (drifting(state, str(seed), **{f"s{number}": order}) for seed in range(TURNS))
    own = ([e for e in step.events if getattr(e, "ship", None) == number] for step in steps)
    return pytest.approx(sum(any(map(happened, events)) for events in own) / TURNS, abs=0.05)


@pytest.mark.parametrize(
    ("number", "maneuver", "changes", "options"),
    [
        (0, "self_destruct", {}, {}),
        (1, "self_destruct", {}, {}),
        (1, "self_destruct", {"crew": 2}, {}),
        (1, "self_destruct", {"stabilized": True}, {"stabilize": True}),
        (1, "rigged_surrender", {}, {}),
        (0, "damage_control", {}, {"damage_control": True}),
    ],
)
def test_a_maneuver_at_0_hull_works_as_often_as_it_is_said_to(number, maneuver, changes, options):
    state = arranged(opening(**options), {number: {"hull": 0, "at": (2, 14), **changes}})
    assert prospects.maneuver_chance(state, state.ships[number], maneuver) == share_of_turns(
        state,
        number,
        ShipOrder(helm="drift", maneuver=maneuver),
        lambda event: event.kind == "maneuver" and event.possible,
    )


@pytest.mark.parametrize("at", [(0, 8), (4, 8)])
@pytest.mark.parametrize("number", [0, 1])
def test_a_ship_at_0_hull_gets_away_as_often_as_it_is_said_to(number, at):
    state = arranged(opening(), {number: {"hull": 0, "at": at, "facing": 3}})
    flee = ShipOrder(helm="flee")
    said = prospects.escape_chance(state, number, FleetOrder(ships={number: flee}))
    assert said == share_of_turns(state, number, flee, lambda event: event.kind == "left")
