"""What is left when a war is over: a poster, its story, and a way to play again."""

import pytest

from tests.cogs.test_campaigns import titled
from tests.cogs.test_voices import say
from tests.cogs.test_war import fight
from tests.legible import shows
from tests.wars import allied, panel, play_round, sign_up
from tests.world import text


@pytest.fixture
async def chronicle(world):
    players = await allied(world, rounds=4)
    await say(world, world.admin, "Idle chatter")
    await play_round(world, players, "Expand")
    await say(world, world.alice, "Nothing *personal*")
    await panel(world, world.alice, "Pacts", "Betray")
    await play_round(world, players, "Attack")
    await play_round(world, players, "Defend")
    return titled(world, "Chronicle")[0]


@pytest.mark.slow
async def test_it_keeps_the_best_line_and_has_the_whole_story_as_a_file(world, chronicle):
    assert "**Said in round 3**\n> alice: “Nothing \\*personal\\*”" in text(chronicle)
    story = " ".join(world.file(chronicle, "story.txt").decode().split())
    for part in (
        "Long War ======== Azure League: alice",
        "Round 2 ------- alice of Azure League and bob of Amber Host signed a pact.",
        "admin: “Idle chatter”",
        "Betrayal! alice of Azure League broke their pact with bob of Amber Host.",
        "alice: “Nothing *personal*”",
        "Round 4",
        "The war was won by",
    ):
        assert part in story
    assert "**" not in story
    export = await world.say(world.bob, "campaign export")
    assert world.file(export, "story.txt") == world.file(chronicle, "story.txt")


@pytest.mark.slow
async def test_its_poster_names_the_war_and_its_players(world, chronicle):
    assert "poster" in chronicle.embeds[0].image.url
    for name, size in (("Long War", 48), ("alice", 24), ("bob", 24), ("admin", 24)):
        assert shows(world.file(chronicle, "poster.png"), name, size)


@pytest.mark.slow
async def test_play_again_opens_one_sequel_with_the_same_rules(world, chronicle):
    assert "**Long War 2** is open" in text(await world.press(world.bob, chronicle, "Play again"))
    for who in (world.bob, world.alice):
        again = await world.press(who, chronicle, "Play again")
        assert "already on" in text(again)
    await world.press(world.alice, again, "Join")
    assert world.sql("SELECT count(*) FROM campaigns") == [(2,)]
    card = text(sign_up(world))
    assert all(
        each in card for each in ("at 20:00", "pacts", "alice", f"master: <@{world.bob.id}>")
    )


@pytest.mark.parametrize("skipped_seeds", range(3))
@pytest.mark.slow
async def test_the_short_solo_war_shows_off_pacts_and_can_be_played_again(world, skipped_seeds):
    for _ in range(skipped_seeds):
        await world.say(world.bob, "practice")
    await world.press(world.alice, await world.say(world.alice, "help"), "Play a short war")
    world.channel, seen = world.channel.threads[-1], ""
    while not titled(world, "Chronicle"):
        seen += text(await panel(world, world.alice))
        await world.press(world.alice, await panel(world, world.alice), "Send orders")
        await fight(world, world.alice)
    assert "A pact is offered" in seen
    assert "has begun" in text(
        await world.press(world.alice, titled(world, "Chronicle")[0], "Play again")
    )
