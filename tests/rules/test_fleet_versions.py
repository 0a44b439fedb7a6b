"""What each version of Fleet Captain's rules plays differently, and that the old ones stay put."""

import hashlib
from collections import Counter

import pytest
from pydantic_core import to_jsonable_python

from starduel_rules.core.dice import SeededDice, seal, secret_dice
from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, Fleet, FleetOptions
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.state import Command, Derelict
from starduel_rules.games import GAMES, rules_of
from starduel_rules.records import Record, verify
from tests.fleets import strikes_in
from tests.rules.test_missions import arranged, drifting, opening

RAIDERS = Fleet(name="Raiders", ships=[{"size": "Cruiser", "hull": 12}] * 2)


def recorded(version, mission, seed):
    """A battle under Stabilize between Commanders, whose orders are alike in every version."""
    rules, options = rules_of("fleet", version), FleetOptions(mission=mission, stabilize=True)
    entries = [(0, FLEET.stock()[0]), (1, RAIDERS)]
    played = [({}, rules.start(entries, options, SeededDice(seed, 0)))]
    while (step := played[-1][1]).outcome is None:
        command = Command(level="Commander")
        orders = {side: rules.standing_order(step.state, side, command) for side in (0, 1)}
        played.append((orders, rules.resolve(step.state, orders, SeededDice(seed, len(played)))))
    fields = {
        "options": options,
        "seats": [{"side": side, "captain": "C", "design": fleet} for side, fleet in entries],
        "steps": [
            {"orders": orders, "misses": {}, "events": step.events, "state": step.state}
            for orders, step in played
        ],
        "outcome": step.outcome,
    }
    heading = {"battle": 1, "game": "fleet", "rules_version": version}
    return Record(**heading, seed=seed, seed_hash=seal(seed), **to_jsonable_python(fields))


def test_new_battles_get_the_newest_rules():
    assert GAMES["fleet"] is FLEET is rules_of("fleet", 3)


@pytest.mark.parametrize(("mission", "seed"), [("convoy", "1"), ("beacon", "5")])
def test_the_same_seed_and_orders_end_as_each_version_says_and_verify_by_it(mission, seed):
    first, second, third = (recorded(version, mission, seed) for version in (1, 2, 3))
    assert first.steps == second.steps == third.steps
    assert [each.outcome.points for each in (first, second, third)] == [(3, 1), (3, 1), (4, 0)]
    for record in (first, second, third):
        verify(record)
    with pytest.raises(Refusal, match="The outcome differs"):
        verify(second.but(rules_version=3))


@pytest.mark.parametrize(
    ("mission", "theatre"),
    [
        ("convoy", {}),
        ("beacon", {"score": (3, 0)}),
        ("salvage", {"derelicts": (Derelict(at=(24, 4), towed_by=0),) * 4}),
    ],
)
def test_in_any_mission_disabling_the_last_ship_is_as_good_as_destroying_it(mission, theatre):
    state = opening(mission, stabilize=True)
    for fate in ({"hull": 0}, {"status": "destroyed"}):
        ships = {2: fate, 3: {"status": "destroyed"}}
        last_turn = arranged(state.but(turn=state.last_turn), ships, **theatre)
        steps = [drifting(last_turn, str(seed)) for seed in range(8)]
        ends = [step for step in steps if step.state.is_beaten(1)]
        assert fate.get("status", "fighting") in {step.state.ships[2].status for step in ends}
        assert {step.outcome.points for step in ends} == {(4, 0)}


@pytest.mark.parametrize("mission", MISSIONS)
def test_ready_made_orders_still_strike_but_seldom_out_of_reach(mission):
    old, new = (
        sum((strikes_in(version, mission, number) for number in range(0, 35, 5)), Counter())
        for version in (2, 3)
    )
    assert new["out of reach"] / new.total() < 0.1 < old["out of reach"] / old.total()
    assert new["fired"] > old["fired"] / 2


@pytest.mark.parametrize(("version", "digest"), [(1, "5fc0b84a099def67"), (2, "d3ed348d0d45dd9b")])
def test_under_a_released_version_the_computer_plays_as_it_did(version, digest):
    """The digests are from the code of release 0.2.0."""
    rules, played = rules_of("fleet", version), hashlib.sha256()
    for number, mission in enumerate([*MISSIONS] * 2):
        options, seed = FleetOptions(mission=mission, stabilize=number >= 4), str(number)
        entries = list(enumerate(FLEET.stock()[number % 5 :][:2]))
        step = rules.start(entries, options, SeededDice(seed, 0))
        while step.outcome is None:
            state = step.state
            orders = {
                0: rules.default_order(state, 0),
                1: rules.mixed_order(state, 1, Command(), secret_dice(seed, state.turn, 1)),
            }
            step = rules.resolve(state, orders, SeededDice(seed, state.turn))
            played.update(rules.events_type.dump_json(step.events))
        played.update(step.outcome.kind.encode())
    assert played.hexdigest()[:16] == digest
