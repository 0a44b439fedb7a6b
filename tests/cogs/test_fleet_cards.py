"""What a fleet battle's cards say is what happens."""

import json

import pytest

from starduel_rules.fleet import FleetState, hexes
from tests.cogs.test_fleet import fleet_battle
from tests.rules.test_missions import arranged
from tests.world import text

A1, A2, B1, B2, F1, F2, F3 = 0, 1, 5, 6, 7, 8, 9


def position(world):
    return FleetState.model_validate_json(world.sql("SELECT state FROM battles")[0][0])


def set_up(world, state, seed="cards"):
    world.sql("UPDATE battles SET state = ?, seed = ?", state.model_dump_json(), seed)


async def declare(world, a="fight", b="fight"):
    await world.say(world.alice, "declare", choice=a)
    await world.say(world.bob, "declare", choice=b)
    return text(world.posts(world.channel.threads[-1])[-1])


@pytest.mark.parametrize(
    ("version", "points", "verdict"), [(2, [1, 3], "won the mission"), (3, [4, 0], "swept")]
)
async def test_raiders_disabled_on_the_last_turn_win_only_under_the_old_rules(
    world, version, points, verdict
):
    await fleet_battle(world, mission="convoy", stabilize=True)
    assert world.sql("SELECT rules_version FROM battles") == [(3,)]
    world.sql("UPDATE battles SET rules_version = ?", version)
    state = position(world)
    ships = {B1: {"hull": 1}, B2: {"status": "destroyed"}}
    rocks = tuple(hexes.within(state.ships[B1].at, 1))
    set_up(world, arranged(state.but(turn=state.last_turn), ships, asteroids=rocks))
    await world.restart()
    card = await declare(world)
    assert "disabled" in card
    assert verdict in card
    assert json.loads(world.sql("SELECT outcome FROM battles")[0][0])["points"] == points
