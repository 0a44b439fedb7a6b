"""Whole duels, by slash command and button."""

import hashlib
import re

import discord

from starduel_cogs.kit import permissions
from tests.ships import ALWAYS_ESCAPES, KILLS_AT_ONCE, NEVER_ESCAPES
from tests.world import labels, text


def test_the_invite_asks_for_the_documented_permissions():
    assert permissions.NEEDED.value == 309237763072


async def test_a_duel_from_challenge_to_rematch_with_a_restart_mid_turn(world):
    alice, bob = world.alice, world.bob
    assert world.env.bot.intents == discord.Intents(guilds=True)
    challenge = await world.challenge(NEVER_ESCAPES, ALWAYS_ESCAPES)
    assert labels(challenge) == ["Accept", "Decline", "Cancel", "Forecast", "Details"]
    assert world.pinged(world.channel) == {bob.id}
    await world.restart()
    await world.press(bob, challenge, "Accept")

    [thread], seal = world.channel.threads, text(world.posts()[0]).split()[-1]
    first = world.card(thread)
    assert world.pinged(thread) == {alice.id, bob.id}
    rolls = re.findall(r"(\d)\+(\d): 60 ÷ (\d+) = (\d+)", await world.details(first))
    for x, y, total, damage in rolls:
        assert (int(total), int(damage)) == (int(x) + int(y), 60 // int(total))
    assert re.findall(r"hit for \*\*(\d+)", text(first)) == [rolls[0][3], rolls[1][3]]
    assert re.findall(r"escape (\d+)%", text(first)) == ["0", "100"]

    assert "Flee" in text(await world.press(alice, first, "Flee"))
    assert alice.mention not in world.card(thread).content
    assert bob.mention in world.card(thread).content
    await world.restart()
    await world.say(bob, "declare", choice="fight")
    assert "failed to flee" in text(world.card(thread))
    assert [labels(post)[:2] for post in world.posts(thread)] == [[], ["Fight", "Flee"]]

    last = await world.turn(thread, "Fight", "Flee")
    assert "**Brig** fled" in text(last)
    assert "alice **3** · bob **1**" in text(last)
    [result] = world.posts()
    assert "**Brig** (bob) fled" in text(result)
    seed = re.search(r"Dice seed: (\w+)", await world.details(last))[1]
    assert hashlib.sha256(seed.encode()).hexdigest() == seal

    await world.restart()
    assert "captains" in text(await world.press(world.carol, last, "Rematch"))
    await world.press(bob, last, "Rematch")
    assert "already offered" in text(await world.press(bob, last, "Rematch"))
    assert world.pinged(world.channel) == {alice.id}
    await world.press(alice, last, "Rematch")
    assert "Battle 2 · Turn 1" in text(world.card(world.channel.threads[-1]))
    assert "already accepted" in text(await world.press(alice, last, "Rematch"))


async def test_a_duel_fought_to_the_death_by_slash_commands_alone(world):
    thread = await world.duel({"weapons": "4 PPT"}, {"explosion": 121})
    while "Rematch" not in labels(world.posts(thread)[-1]):
        for captain in (world.alice, world.bob):
            await world.say(captain, "declare", choice="fight")
    assert "**Aster** destroyed **Brig**" in text(world.posts(thread)[-1])
    assert "is over" in text(await world.say(world.bob, "declare", thread, choice="fight"))


async def test_a_battle_can_end_on_the_first_volley(world):
    thread = await world.duel(KILLS_AT_ONCE, KILLS_AT_ONCE)
    [only] = world.posts(thread)
    assert "destroyed each other" in text(only)
    assert world.pinged(thread) == set()


async def test_an_order_can_change_until_the_turn_resolves_and_shows_to_nobody(world):
    thread = await world.duel(ALWAYS_ESCAPES)

    async def what_others_see():
        asked = [
            await world.say(who, command)
            for who in (world.bob, world.carol)
            for command in ("battle status", "battle log", "battle list")
        ]
        return [text(m) for m in world.posts() + world.posts(thread) + asked]

    await world.press(world.alice, world.card(thread), "Flee")
    while_fleeing = await what_others_see()
    assert "Already" in text(await world.press(world.alice, world.card(thread), "Flee"))
    assert "Changed" in text(await world.press(world.alice, world.card(thread), "Fight"))
    assert await what_others_see() == while_fleeing
    [(seed,)] = world.sql("SELECT seed FROM battles")
    assert seed not in str(world.env.http_requests)
    await world.press(world.bob, world.card(thread), "Fight")
    assert "Both declared Fight" in await world.details(world.card(thread))


async def test_an_onlookers_press_changes_nothing(world):
    thread = await world.duel()
    assert "watching" in text(await world.press(world.carol, world.card(thread), "Flee"))
    assert "watching" in text(await world.say(world.carol, "declare", thread, choice="flee"))
    assert world.sql("SELECT * FROM orders") == []


async def test_resigning_asks_first(world):
    thread = await world.duel()
    question = await world.say(world.bob, "battle resign")
    await world.press(world.bob, question, "Play on")
    assert len(world.posts(thread)) == 1
    await world.press(world.alice, world.card(thread), "Flee")
    await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    first, last = world.posts(thread)
    assert labels(first) == []
    assert "**Brig** resigned" in text(last)
    assert "alice **4**" in text(last)
    assert "Flee" not in text(await world.say(world.carol, "battle log"))


async def test_with_two_battles_the_thread_or_the_option_says_which(world):
    await world.duel()
    second = await world.duel()
    assert "1, 2" in text(await world.say(world.alice, "declare", choice="fight"))
    assert "battle 2" in text(await world.say(world.alice, "declare", second, choice="fight"))
    offered = await world.alice.autocomplete(world.channel, "declare", "battle", "1", choice="flee")
    assert [choice["value"] for choice in offered] == ["1"]
    assert "battle 1" in text(await world.say(world.alice, "declare", choice="flee", battle="#1"))
    assert "not a battle" in text(await world.say(world.alice, "battle status", battle="mine"))


async def test_declare_works_in_a_dm(world):
    await world.duel()
    assert "Recorded" in (await world.alice.user.slash("declare", choice="flee")).response.content
    outsider = await world.carol.user.slash("declare", choice="flee", battle="1")
    assert "no battle 1" in outsider.response.content


async def test_one_server_sees_nothing_of_another(world):
    await world.duel()
    server, channel = world.add_server("Elsewhere")
    alice = world.member(world.alice.user, server=server)
    await world.env.settle()
    assert "no battle 1" in text(await world.say(alice, "battle log", channel, battle="1"))
    assert "in no battle" in text(await world.say(alice, "declare", channel, choice="flee"))
    assert "Aster" not in text(await world.say(alice, "ship list", channel))


async def test_it_plays_in_the_channel_if_the_server_prefers(world):
    await world.say(world.admin, "settings threads", enabled=False)
    assert "in the channel" in text(await world.say(world.admin, "settings show"))
    assert await world.duel() is world.channel
    await world.turn(world.channel, "Flee", "Flee")
    assert sum("both fled" in text(post) for post in world.posts()) == 1


async def test_it_plays_in_the_channel_without_the_thread_permissions(world):
    world.grant(permissions.TO_POST)
    assert await world.duel() is world.channel
    assert "Turn 2" in text(await world.turn(world.channel))


async def test_it_plays_in_the_channel_when_discord_allows_no_more_threads(world):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert await world.duel() is world.channel
    assert "Turn 1" in text(world.card(world.channel))


async def test_a_challenge_made_in_a_thread_is_played_there(world):
    thread = await world.duel()
    assert await world.duel(where=thread) is thread
    assert "Battle 2" in text(world.card(thread))


async def test_an_unexpected_error_is_logged_once_and_still_answered(world, errors):
    thread = await world.duel()
    world.sql("DROP TABLE draft_orders")
    for answer in (
        await world.press(world.alice, world.card(thread), "Flee"),
        await world.say(world.alice, "declare", choice="flee"),
    ):
        assert "went wrong" in text(answer)
        assert f"server {world.server.id}" in errors.pop()
    assert await world.alice.autocomplete(world.channel, "battle log", "battle", "") == []
    assert "no such table" in errors.pop()
