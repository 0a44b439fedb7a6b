"""A war's battle says what hangs on it in the war, and keeps the facts and not the words."""

import json

import pytest

from starduel_rules.war.galaxy import CORE
from starduel_rules.war.names import world_names
from tests.cogs.test_campaigns import live, titled
from tests.cogs.test_war import in_battle, send, state, war
from tests.released.old_server import RELEASES, OldServer
from tests.world import text


@pytest.mark.slow
async def test_its_cards_give_the_world_and_never_the_points_of_a_duel(world):
    await in_battle(world)
    core, [thread] = world_names(state(world)["seal"])[CORE], world.channel.threads
    question = await world.say(world.bob, "battle resign")
    assert f"You would give up {core}, and each ship" in text(question)
    await world.press(world.bob, question, "Resign")
    asked = [await world.say(world.bob, f"battle {x}", battle="1") for x in ("status", "log")]
    for card in (world.posts(thread)[-1], *asked):
        assert f"Azure League takes {core}, which is worth 3 this round." in text(card).replace(
            "*", ""
        )
        assert "Points" not in text(card)


async def test_a_battle_of_fleets_speaks_of_fleets(world):
    await war(world, [world.alice], game="fleet", factions=2, level="Commander")
    while not live(world, world.alice):
        await send(world, world.alice, to=CORE)
    assert "A fleet that is destroyed costs 2 points" in text(titled(world, "Battle of")[0])


async def test_no_prose_is_stored_and_a_program_can_still_read_it(world):
    await in_battle(world)
    [(terms,)] = world.sql("SELECT terms FROM battles")
    assert not {"title", "stakes"} & set(json.loads(terms))
    battle, _ = await world.env.bot.referee.dispatch.battle(world.server.id, 1)
    assert battle.terms.title == f"The Battle of {world_names(state(world)['seal'])[CORE]}"
    assert battle.terms.stakes in text(titled(world, "Battle of")[0])


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
async def test_an_upgrade_finds_the_facts_that_the_stored_words_told(world, release):
    old = OldServer(world, release)
    await old.open()
    told = old.stored("SELECT id, terms FROM battles WHERE terms LIKE '%\"stakes\"%'")
    assert len(told) >= 4
    for number, stored in told:
        battle, _ = await world.env.bot.referee.dispatch.battle(world.server.id, number)
        was = json.loads(stored)
        stakes = was["stakes"].replace("A ship", f"A {battle.rules.design_noun}")
        assert (battle.terms.title, battle.terms.stakes) == (was["title"], stakes)
        assert battle.origin.unrated == "war"
    assert not world.sql("SELECT id FROM battles WHERE terms LIKE '%Battle of%'")
