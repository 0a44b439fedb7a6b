"""A request that is made again carries its picture again, whoever repeats it."""

import io

import pytest
from PIL import Image

# We repeat a post or an edit after a 429. discord.py repeats the rest.
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("status", [429, 502])]


def is_whole(wire, message):
    data = wire.file(message)
    return bool(data) and Image.open(io.BytesIO(data)).load() is not None


async def test_an_edit(wire, status):
    await wire.boot()
    for who in (wire.alice, wire.bob):
        await wire.register(who, "Hulk")
    await wire.say(wire.alice, "challenge")
    await wire.posted()
    banner = wire.card(wire.channel, "Accept")
    wire.faults.append(("PATCH", f"/channels/*/messages/{banner.id}", status))
    await wire.press(wire.bob, banner, "Accept")
    await wire.posted()
    assert wire.faults == []
    assert is_whole(wire, wire.posts()[0])


async def test_a_post_and_each_kind_of_private_answer(wire, status):
    await wire.boot()
    await wire.say(wire.alice, "practice", game="fleet")
    await wire.posted()
    [thread] = wire.channel.threads
    wire.faults.append(("POST", "/webhooks/*", status))
    panel = await wire.press(wire.alice, wire.card(thread, "Orders"), "Orders")
    wire.faults.append(("PATCH", "/webhooks/*/@original", status))
    sheet = await wire.say(wire.alice, "ship show", ship="Harrier")
    wire.faults.append(("POST", f"/channels/{thread.id}/messages", status))
    await wire.say(wire.alice, "declare", choice="fight")
    await wire.posted()
    assert wire.faults == []
    assert [is_whole(wire, each) for each in (panel, sheet, wire.posts(thread)[-1])] == [True] * 3
