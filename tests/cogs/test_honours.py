"""A server's champions, its seasons, and who the ladder leaves out."""

import json

import pytest

from tests.cogs.test_campaigns import titled
from tests.cogs.test_peoples_data import everything
from tests.released.old_server import RELEASES, OldServer
from tests.wars import daily_war, play_round, state
from tests.world import DAY, labels, text


async def honours(world):
    return text(await world.say(world.admin, "honours"))


async def resign(world, who):
    await world.press(who, await world.say(who, "battle resign"), "Resign")


async def cup(world, name="Shield", form="knockout"):
    """Alice wins it."""
    await world.say(world.carol, "campaign create", name=name, format=form)
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign start")
    await resign(world, world.bob)


async def test_a_cups_winner_is_remembered_and_an_overruling_corrects_it(world):
    assert "No title" in await honours(world)
    await cup(world)
    assert "Shield (cup): **alice**" in await honours(world)
    assert "🏆 Shield (cup)" in text(await world.say(world.alice, "me record"))
    assert json.loads(world.file(await world.say(world.alice, "me export")))["campaigns"][0]["won"]
    await world.say(world.carol, "campaign overrule", player=world.bob, round=1, points=4)
    assert "Shield (cup): **bob**" in await honours(world)
    assert "Shield" not in text(await world.say(world.alice, "me record"))
    assert "Shield" in text(await world.say(world.alice, "me record", member=world.bob))
    await world.press(world.bob, await world.say(world.bob, "me erase"), "Erase")
    assert "Shield (cup): **A former captain**" in await honours(world)


async def test_every_finished_campaign_can_be_played_again(world):
    await cup(world, form="league")
    assert "Play again" in labels(titled(world, "Chronicle")[0])
    listed = await world.press(world.bob, await world.say(world.bob, "play"), "Campaigns")
    assert "Shield 2" in text(
        await world.press(world.bob, await world.choose(world.bob, listed, "1"), "Play again")
    )


@pytest.mark.slow
async def test_a_war_goes_to_its_factions_players_and_an_unplayed_campaign_to_nobody(world):
    players = [world.alice, world.bob]
    await daily_war(world, players, rounds=1, factions=2, pacts=False)
    await play_round(world, players[:1], "Expand")
    scores = state(world)["war"]["scores"]
    winner = players[scores.index(max(scores))]
    await daily_war(world, players)
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    assert (await honours(world)).count("Long War (war)") == 1
    assert f"**{winner.name}**, as" in await honours(world)
    assert text(await world.say(winner, "me record")).count("🏆") == 1


@pytest.mark.slow
async def test_there_is_a_page_for_older_titles(world):
    for number in range(11):
        await world.wait(10)
        await cup(world, f"Cup of {number}")
    page = await world.say(world.admin, "honours")
    assert "Cup of 0" not in text(page)
    assert "Cup of 0" in text(await world.press(world.admin, page, "Next"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_champions_from_before_an_upgrade_are_there(world, release):
    old = OldServer(world, release)
    await old.open()
    anybody = next(iter(old.people.values()))
    assert "Cup (series): **" in text(await world.say(anybody, "honours"))
    assert "` 1`" in text(await world.say(anybody, "ladder"))


async def duels(world, count, loser=None):
    for _ in range(count):
        await world.duel()
        await resign(world, loser or world.bob)


def ratings(world):
    return world.sql("SELECT name, mu, sigma, won, lost FROM ladder WHERE design = ''")


async def test_a_season_crowns_a_champion_and_loses_no_rating(world):
    await world.wait(80 * DAY)
    await duels(world, 2)
    assert "3 rated battles can win it" in text(await world.say(world.carol, "ladder"))
    await duels(world, 1)
    assert "ratings.\nalice" in text(await world.say(world.carol, "ladder"))
    assert "March" not in await honours(world)
    before = ratings(world)
    await world.restart(down_for=11 * DAY)
    assert "January to March 2026 (Duel): **alice**" in await honours(world)
    assert "January to March" in text(await world.say(world.alice, "me record"))
    ladder = text(await world.say(world.carol, "ladder"))
    assert ("` 1` alice" in ladder, "ratings.\nalice" in ladder) == (True, False)
    assert ratings(world) == before
    assert (
        json.loads(world.file(await world.say(world.alice, "me export")))["seasons"][0]["battles"]
        == 3
    )
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert "2026 (Duel): **A former captain**" in await honours(world)
    assert str(world.alice.id) not in everything(world)


@pytest.mark.slow
async def test_a_server_can_turn_seasons_off_and_keeps_its_earlier_champions(world):
    await duels(world, 3)
    await world.wait(91 * DAY)
    await duels(world, 3, world.alice)
    await world.say(world.admin, "settings seasons", enabled=False)
    assert "season" not in text(await world.say(world.carol, "ladder"))
    await world.wait(100 * DAY)
    assert ("March" in await honours(world), "June" in await honours(world)) == (True, False)


async def test_the_ladder_leaves_out_the_idle_until_they_play_again(world):
    await duels(world, 1)
    before = ratings(world)
    await world.wait(29 * DAY)
    assert "` 1` alice" in text(await world.say(world.carol, "ladder"))
    await world.wait(2 * DAY)
    assert "alice" not in text(await world.say(world.carol, "ladder"))
    assert "Your rating is kept" in text(await world.say(world.alice, "ladder"))
    await world.duel()
    await world.say(world.admin, "referee end", world.channel.threads[-1], draw=True)
    assert "` 1` alice" in text(await world.say(world.carol, "ladder"))
    assert ratings(world) == before
