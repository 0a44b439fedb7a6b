"""A server that has added the application's commands, and not its bot."""

import pytest
from simcord.backend import serializers

from starduel_cogs.kit import permissions
from tests.world import components, text


async def announce(world, event, data):
    world.env.backend.emit(event, data)
    await world.env.settle()


@pytest.mark.parametrize("command", ["challenge", "practice", "ship copy"])
async def test_a_command_is_refused_with_the_invite_link_until_the_bot_is_added(world, command):
    backend = world.env.backend
    await announce(world, "GUILD_DELETE", {"id": str(world.server.id)})
    refusal = await world.say(world.alice, command, ship="Harrier")
    [button] = components(refusal)
    assert f"<{button['url']}>" in text(refusal)
    for part in (backend.application_id, "scope=bot", permissions.INVITED.value):
        assert str(part) in button["url"]
    assert world.sql("SELECT id FROM battles UNION ALL SELECT 1 FROM designs") == []

    server = backend.guilds[world.server.id]
    await announce(world, "GUILD_CREATE", serializers.guild_create_payload(backend, server))
    await world.say(world.alice, command, ship="Harrier")
    assert world.sql("SELECT id FROM battles UNION ALL SELECT 1 FROM designs") != []


async def test_so_is_a_press_on_a_card_that_the_bot_left_behind(world):
    card = world.card(await world.duel())
    await announce(world, "GUILD_DELETE", {"id": str(world.server.id)})
    assert "not a member" in text(await world.press(world.alice, card, "Flee"))
    assert world.sql("SELECT * FROM orders") == []


async def test_a_server_that_is_only_unavailable_is_not_told_to_add_the_bot(world):
    await announce(world, "GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.say(world.alice, "ship copy", ship="Harrier")
    assert world.sql("SELECT count(*) FROM designs") == [(1,)]
