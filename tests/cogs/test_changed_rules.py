"""A server's rules change while a campaign signs up."""

import pytest

from tests.world import text


def status(world):
    return world.sql("SELECT status FROM campaigns")[0][0]


@pytest.mark.parametrize("form", ["series", "war"])
@pytest.mark.parametrize(("setting", "to"), [("limit", {"to": "stock"}), ("cap", {"rating": 1000})])
async def test_a_campaign_does_not_start_with_a_design_that_is_now_shut_out(
    world, form, setting, to
):
    await world.say(world.carol, "campaign create", name="Cup", format=form, budget=10**6)
    await world.register(world.alice, "Hulk", weapons="99 PPT")
    await world.say(world.alice, "campaign join", ship="Hulk")
    await world.say(world.bob, "campaign join", ship="Harrier")
    await world.say(world.admin, f"settings {setting}", **to)
    answer = text(await world.say(world.carol, "campaign start"))
    assert ("Hulk" in answer, "Harrier" in answer, status(world)) == (True, False, "signup")


async def test_a_player_can_replace_such_designs_one_at_a_time(world):
    alice = world.alice
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    for name in ("Hulk", "Bulk"):
        await world.register(alice, name)
    await world.say(alice, "campaign join", ship="Hulk", second="Bulk")
    await world.say(world.bob, "campaign join", ship="Harrier")
    await world.say(world.admin, "settings limit", to="stock")
    panel = await world.say(alice, "campaign join")
    await world.choose(alice, panel, "Bulwark")
    for _ in range(2):
        await world.choose(alice, panel, "0")
    await world.say(world.carol, "campaign start")
    assert status(world) == "running"


@pytest.mark.parametrize("form", ["series", "war"])
async def test_built_in_fleets_still_meet_the_limit(world, form):
    await world.say(world.carol, "campaign create", name="Cup", format=form, game="fleet")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Home Guard")
    await world.say(world.admin, "settings limit", to="stock")
    await world.say(world.carol, "campaign start")
    assert status(world) == "running"
