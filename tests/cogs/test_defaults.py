"""What is played for a captain who is away."""

import json
from collections import Counter

import pytest

from starduel_rules.records import read_record, verify
from tests.world import DAY, text


def played_by_bob(world):
    steps = world.sql("SELECT orders FROM steps WHERE number > 0")
    return Counter(json.loads(orders)["1"]["choice"] for (orders,) in steps)


async def miss_two_turns(world):
    for _ in range(2):
        await world.say(world.alice, "declare", choice="fight")
        await world.wait(DAY)
    await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")


@pytest.mark.slow
async def test_a_missed_turn_mixes_its_orders_as_its_card_says_and_still_verifies(world):
    for _ in range(6):
        thread = await world.duel(gambits=True)
        assert "a random mix is played" in text(world.card(thread))
        await miss_two_turns(world)
    assert played_by_bob(world).keys() == {"fight", "overload", "evade"}
    verify(read_record(world.file(await world.say(world.bob, "battle export"))))


@pytest.mark.slow
async def test_a_battle_that_began_before_that_keeps_its_batteries(world):
    for _ in range(4):
        await world.duel(gambits=True)
        world.sql("UPDATE battles SET terms = json_remove(terms, '$.default_mixes')")
        assert "or Fight is played" in text(await world.say(world.bob, "battle status"))
        await miss_two_turns(world)
    assert played_by_bob(world).keys() == {"fight"}


@pytest.mark.parametrize(("said", "spent"), [({}, 3), ({"batteries": "keep"}, 0)])
async def test_standing_orders_use_the_batteries_unless_they_say_not(world, said, spent):
    await world.duel(gambits=True)
    await world.say(world.bob, "orders", plan="fight", **said)
    await world.say(world.alice, "orders", plan="fight", batteries="keep")
    assert played_by_bob(world).total() - played_by_bob(world)["fight"] == spent


async def test_the_panel_of_standing_orders_offers_the_mix(world):
    panel = await world.press(
        world.bob, world.card(await world.duel(gambits=True)), "Standing orders"
    )
    assert "Mix Fight" in text(await world.press(world.bob, panel, "Give these orders"))
