"""A line with one's orders, and talks in private threads."""

import json

import discord
import pytest

from starduel_cogs.kit import permissions
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.desk import Asker
from tests.cogs.test_peoples_data import everything
from tests.cogs.test_war import war
from tests.wars import (
    allied,
    daily_war,
    label_of,
    menus,
    panel,
    play_round,
    round_post,
    sign_up,
    to_the_hour,
)
from tests.world import labels, private, text


async def say(world, player, line):
    form = await player.click(await panel(world, player), label="Say a line")
    return private(await player.submit_modal(form, {"line": line}))


@pytest.mark.slow
async def test_a_line_is_secret_until_the_dispatch_quotes_it_and_is_only_ever_text(world):
    await daily_war(world, [world.alice, world.bob])
    await say(world, world.alice, "First thoughts")
    assert "will quote you" in text(
        await say(world, world.alice, f"@everyone <@{world.bob.id}> **go**")
    )
    seen = [await panel(world, world.bob), *world.posts()]
    assert not any("go" in text(each).split("\\*") for each in seen)
    assert json.loads(world.file(await world.say(world.alice, "me export")))["lines"] == []
    await world.restart()
    await to_the_hour(world)
    [quote] = [each for each in text(round_post(world)).splitlines() if each.startswith(">")]
    assert quote == f"> alice: “@\u200beveryone \\<\u200b@\u200b{world.bob.id}> \\*\\*go\\*\\*”"
    [kept] = json.loads(world.file(await world.say(world.alice, "me export")))["lines"]
    assert kept["words"].endswith("**go**")


async def test_a_line_that_is_too_long_is_refused_and_loses_nothing(world):
    await daily_war(world, [world.alice])
    await say(world, world.alice, "Onward")
    await panel(world, world.alice, "Expand", "Send orders")
    before = text(await panel(world, world.alice))
    # The form stops at the limit, so only a changed client could send more.
    alice = Asker(world.alice.id, "alice", world.channel.id, world.server.id)
    with pytest.raises(Refusal, match="141 characters; the most is 140"):
        await world.env.bot.referee.voices.say(alice, 1, 1, "x" * 141)
    assert text(await panel(world, world.alice)) == before
    assert "quote" not in text(await say(world, world.alice, " "))


@pytest.mark.slow
async def test_a_traitors_line_follows_their_betrayal(world):
    await allied(world)
    for player, line in ((world.bob, "Friends for ever"), (world.alice, "Nothing personal")):
        await say(world, player, line)
    await panel(world, world.alice, "Pacts", "Betray")
    await to_the_hour(world)
    story = text(round_post(world)).partition("Betrayal!")[2].splitlines()
    assert story[1] == "> alice: “Nothing personal”"
    assert "> bob: “Friends for ever”" in story[2:]


async def test_a_referee_strikes_a_line_from_its_post_and_sees_none_that_is_secret(world):
    await daily_war(world, [world.alice])
    await say(world, world.alice, "Something rude")
    await to_the_hour(world)
    await say(world, world.alice, "Still secret")
    manage = await world.press(world.admin, sign_up(world), "Manage")
    page = await world.press(world.admin, manage, "Strike a line")
    [option] = menus(page)[0]["options"]
    copies = [world.copy_of(page) for _ in range(2)]
    assert "struck out" in text(await world.choose(world.admin, copies[0], option["value"]))
    assert "already gone" in text(await world.choose(world.admin, copies[1], option["value"]))
    assert "rude" not in everything(world) + "".join(map(text, world.posts()))
    assert "struck out what **alice** said" in world.posts()[-1].content


@pytest.mark.slow
async def test_a_line_is_erased_with_its_speaker(world):
    await daily_war(world, [world.alice, world.bob])
    for line in ("Told already", "Not yet told"):
        await play_round(world, [world.bob])
        await say(world, world.alice, line)
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    await play_round(world, [world.bob])
    assert "told" not in everything(world).lower().replace("untold", "") + text(round_post(world))


def members(world, thread):
    return {
        world.env.backend.users[each].name
        for each in world.env.backend.get_channel(thread.id).thread_members
    }


@pytest.fixture
async def talking(world):
    world.grant(permissions.INVITED)
    await war(world, [world.alice, world.bob, world.admin, world.carol], factions=3)


@pytest.mark.slow
async def test_two_factions_get_one_private_thread_that_follows_their_players(world, talking):
    # Discord lets a private thread's maker remove its members. SimCord asks for this permission.
    world.grant(permissions.INVITED | discord.Permissions(manage_threads=True))
    answer = await panel(world, world.alice, "Talk", f"{label_of(1)} (bob)")
    assert "moderators can read" in text(answer)
    assert "Go to the thread" in labels(answer)
    await panel(world, world.bob, "Talk", f"{label_of(0)} (alice, carol)")
    [thread] = world.channel.threads
    [made] = [r.json for r in world.env.http_requests if r.path.endswith("/threads")]
    assert (made["type"], made["invitable"]) == (discord.ChannelType.private_thread.value, False)
    assert members(world, thread) >= {"alice", "bob", "carol"}
    extra = world.member("extra")
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=extra)
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert members(world, thread) & {"alice", "bob", "carol", "extra", "admin"} == {
        "carol",
        "extra",
    }


async def test_a_thread_that_a_leaver_cannot_be_put_out_of_is_given_up(world, talking):
    await panel(world, world.carol, "Talk", f"{label_of(1)} (bob)")
    await world.press(world.alice, await world.say(world.alice, "campaign leave"), "Leave")
    assert "no longer private" in world.posts(world.channel.threads[0])[-1].content
    await panel(world, world.carol, "Talk", f"{label_of(1)} (bob)")
    assert "alice" not in members(world, world.channel.threads[1])


async def test_a_team_has_a_thread_of_its_own(world, talking):
    assert "My team" not in labels(await panel(world, world.bob, "Talk"))
    await panel(world, world.carol, "Talk", "My team")
    assert members(world, world.channel.threads[0]) & {"alice", "bob", "carol"} == {
        "alice",
        "carol",
    }


async def test_without_the_permission_it_says_so_and_works_once_that_is_granted(world, talking):
    world.grant(permissions.NEEDED)
    assert "Create Private Threads" in text(await panel(world, world.carol, "Talk", "My team"))
    world.grant(permissions.INVITED)
    assert "is open" in text(await panel(world, world.carol, "Talk", "My team"))
