"""Rematch on the channel's result, which stays in sight after the thread is archived."""

import discord

from starduel_cogs.kit import permissions
from tests.world import DAY, labels, text


async def result(world):
    await world.turn(await world.duel(), "Flee", "Flee")
    return world.posts()[-1]


def rematches(world):
    return [status for (status,) in world.sql("SELECT status FROM battles WHERE rematch_of = 1")]


async def test_only_the_captains_can_use_it_and_it_makes_one_battle_however_late(world):
    card = await result(world)
    assert labels(card) == ["Rematch", "Go to the battle", "Details"]
    await world.restart(down_for=30 * DAY)
    for other in (world.carol, world.admin):
        assert "this battle's captains" in text(await world.press(other, card, "Rematch"))
    assert rematches(world) == []
    await world.at_once(*(world.bob.click(card, label="Rematch") for _ in range(2)))
    assert rematches(world) == ["open"]
    assert "is on!" in text(await world.press(world.alice, card, "Rematch"))
    await world.turn(world.channel.threads[1], "Flee", "Flee")
    assert "it is battle 2" in text(await world.press(world.bob, card, "Rematch"))
    assert rematches(world) == ["ended"]


async def test_it_and_the_threads_button_are_one_offer(world):
    card = await result(world)
    await world.press(world.alice, world.card(world.channel.threads[0], "Rematch"), "Rematch")
    assert "already offered a rematch" in text(await world.press(world.alice, card, "Rematch"))
    await world.press(world.bob, card, "Rematch")
    assert rematches(world) == ["live"]


async def test_it_is_refused_where_the_bot_can_no_longer_post(world):
    card = await result(world)
    world.grant(permissions.NEEDED & ~discord.Permissions(send_messages=True))
    await world.env.settle()
    assert "Send Messages" in text(await world.press(world.alice, card, "Rematch"))
    assert rematches(world) == []


async def test_the_feed_does_not_offer_it(world):
    feed = world.server.create_text_channel("feed")
    await world.say(world.admin, "settings feed", channel=feed)
    await result(world)
    assert "Ended on turn 1" in text(world.posts(feed)[-1])
    assert labels(world.posts(feed)[-1]) == ["Go to the battle"]


async def test_a_practices_result_starts_one_more_for_whoever_presses(world):
    await world.say(world.alice, "practice")
    await world.say(world.alice, "orders", plan="fight")
    card = world.card(world.channel, "Play again")
    for who in (world.alice, world.alice, world.carol):
        await world.press(who, card, "Play again")
    captains = world.sql("SELECT captain FROM seats WHERE battle > 1 AND captain ORDER BY battle")
    assert captains == [(world.alice.id,), (world.carol.id,)]
