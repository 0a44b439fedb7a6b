"""Offering, accepting and breaking pacts through the bot, and what stays secret meanwhile."""

import re

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from tests.bot.test_restore import restore
from tests.cogs.test_campaigns import live, titled
from tests.cogs.test_war import fight, war
from tests.wars import (
    allied,
    daily_war,
    in_round_two,
    label_of,
    menus,
    offer,
    panel,
    play_round,
    round_post,
    state,
    steer,
    to_the_hour,
)
from tests.world import labels, text


async def seen_by(world, who):
    asked = [await world.say(who, f"campaign {name}") for name in ("board", "standings", "roster")]
    asked += [await world.say(who, "campaign export", format="json"), await world.say(who, "play")]
    asked += [await panel(world, who), await panel(world, who, "Pacts"), *world.posts()]
    asked.append(await world.say(world.alice, "me export"))
    return [(text(each), labels(each), each.attachments and world.file(each)) for each in asked]


def pacts_of(world):
    return state(world)["war"].get("pacts", [])


@pytest.mark.slow
async def test_an_offer_is_known_only_to_its_two_factions_and_a_pact_to_everybody(world):
    await in_round_two(world)
    await seen_by(world, world.admin)
    await panel(world, world.alice)
    before, posts = await seen_by(world, world.admin), len(world.posts())
    assert "Only they know" in text(await offer(world, world.alice, 1))
    assert await seen_by(world, world.admin) == before
    [told] = world.dms(world.bob)
    assert "offered a pact" in told.content
    assert "A pact is offered** by ● Azure League" in text(await panel(world, world.bob))
    page = await panel(world, world.bob, "Pacts")
    for copy in (world.copy_of(page), page):
        assert "is your ally" in text(await world.press(world.bob, copy, f"Accept {label_of(0)}"))
    assert len(pacts_of(world)) == 1
    assert "Azure League and ■ Amber Host are allies through round 4" in text(round_post(world))
    assert "are allies" in round_post(world).attachments[0].description
    assert len(world.posts()) == posts


@pytest.mark.slow
async def test_an_offer_waits_for_a_player_who_has_had_their_visit_and_then_lapses(world):
    players = await in_round_two(world)
    await offer(world, world.alice, 1)
    await play_round(world, players)
    page = await panel(world, world.bob, "Pacts")
    assert f"Accept {label_of(0)}" in labels(page)
    await play_round(world, players)
    assert "was for round 3" in text(await world.press(world.bob, page, f"Accept {label_of(0)}"))
    assert "offers you" not in text(await panel(world, world.bob, "Pacts"))


async def test_an_offer_that_is_taken_back_cannot_be_accepted_or_made_again_that_round(world):
    await in_round_two(world)
    menu = world.copy_of(await panel(world, world.alice, "Pacts"))
    offered = await offer(world, world.alice, 1)
    page = await panel(world, world.bob, "Pacts")
    await world.press(world.alice, offered, f"Take back from {label_of(1)}")
    await world.choose(world.alice, menu, "1")
    assert "no longer stands" in text(await world.press(world.bob, page, f"Accept {label_of(0)}"))
    assert (pacts_of(world), len(world.dms(world.bob))) == ([], 1)


async def test_two_offers_that_cross_make_a_pact_and_end_all_others(world):
    await in_round_two(world)
    menu = await panel(world, world.bob, "Pacts")
    for faction in (1, 2):
        await offer(world, world.alice, faction)
    page = await panel(world, world.admin, "Pacts")
    await world.choose(world.bob, menu, "0")
    assert [each["factions"] for each in pacts_of(world)] == [[0, 1]]
    assert "no longer stands" in text(await world.press(world.admin, page, f"Accept {label_of(0)}"))


async def test_nobody_signs_in_round_one_or_in_the_lead_alone(world):
    await daily_war(world, [world.alice, world.bob, world.admin])
    assert "from round 2" in text(await panel(world, world.alice, "Pacts"))
    await steer(world, world.alice, CORE)
    await play_round(world, [world.bob, world.admin])
    assert "in the lead alone" in text(await panel(world, world.alice, "Pacts"))
    [menu] = menus(await panel(world, world.bob, "Pacts"))
    assert [each["value"] for each in menu["options"]] == ["2"]


@pytest.mark.slow
async def test_a_betrayal_is_secret_until_the_dispatch_leads_with_it(world):
    await allied(world)
    await steer(world, world.alice, 2, 4)
    await play_round(world, [world.bob, world.admin])
    await panel(world, world.alice, "Defend")
    await seen_by(world, world.bob)
    before = await seen_by(world, world.bob)
    assert "You betray ■ Amber Host" in text(await panel(world, world.alice, "Pacts", "Betray"))
    assert "attacks ■ Amber Host" in text(await panel(world, world.alice, "Attack"))
    assert await seen_by(world, world.bob) == before
    await world.restart()
    await to_the_hour(world)
    story = text(round_post(world)).partition("**Dispatch from round 3**\n")[2]
    assert story.startswith("🗡️ **Betrayal!** ● alice of Azure League broke their pact with ■ bob")
    assert "are allies" not in story


@pytest.mark.parametrize("how", ["relent", "leave", "substitute", "erase"])
async def test_a_betrayal_goes_with_the_player_who_ordered_it(world, how):
    await allied(world)
    await panel(world, world.alice, "Pacts", "Betray")
    if how == "relent":
        await panel(world, world.alice, "Pacts", "Keep the pact")
    elif how == "substitute":
        await world.say(
            world.carol, "campaign substitute", player=world.alice, substitute=world.carol
        )
        assert "is your ally" in text(await panel(world, world.carol))
    else:
        question = await world.say(world.alice, "campaign leave" if how == "leave" else "me erase")
        await world.press(world.alice, question, how.title())
    await to_the_hour(world)
    assert "traitors" not in pacts_of(world)[0]


async def test_a_newcomer_is_not_bound_by_an_offer_that_they_did_not_make(world):
    await in_round_two(world)
    await offer(world, world.alice, 1)
    page = await panel(world, world.bob, "Pacts")
    await world.say(world.carol, "campaign substitute", player=world.alice, substitute=world.carol)
    assert "no longer stands" in text(await world.press(world.bob, page, f"Accept {label_of(0)}"))


@pytest.mark.slow
async def test_no_ready_made_plan_breaks_a_pact(world):
    players = await allied(world)
    assert "attacks ▲ Jade Compact" in text(shown := await panel(world, world.alice, "Attack"))
    assert "Other target" not in labels(shown)
    for stance in ("Attack", "Expand", "Defend"):
        await play_round(world, players, stance)
    assert "traitors" not in pacts_of(world)[0]


@pytest.mark.slow
async def test_the_computer_answers_an_offer_at_once(world):
    await daily_war(world, [world.alice], factions=6)
    await play_round(world, [world.alice])
    while menus(page := await panel(world, world.alice, "Pacts")):
        answer = text(await world.choose(world.alice, page, menus(page)[0]["options"][0]["value"]))
        assert "is your ally" in answer or "Nothing came of your offer" in answer
    assert pacts_of(world)


@pytest.mark.slow
async def test_allies_fly_one_battle_together_and_one_cannot_resign_for_the_other(world):
    players = [world.alice, world.bob, world.admin]
    await war(world, players, factions=3, pacts=True)
    for player in players:
        await panel(world, player, "Send orders")
    await offer(world, world.alice, 1)
    await panel(world, world.bob, "Pacts", f"Accept {label_of(0)}")
    for player, worlds in zip(players, ([CORE], [CORE], [CORE, CORE]), strict=True):
        await world.press(player, await steer(world, player, *worlds), "Send orders")
    assert live(world, world.alice) == live(world, world.bob)
    assert "fights beside" in text(titled(world, "Battle of")[-1])
    await world.press(world.bob, await world.say(world.bob, "campaign leave"), "Leave")
    await world.press(world.alice, await world.say(world.alice, "battle resign"), "Resign")
    assert live(world, world.admin)
    await fight(world, world.admin)
    assert re.search("(alice.* and ■ Amber Host)|(Amber Host and ● alice)", text(round_post(world)))


@pytest.mark.parametrize("game", ["duel", pytest.param("fleet", marks=pytest.mark.slow)])
@pytest.mark.slow
async def test_a_war_with_pacts_verifies_after_a_restore_and_a_forged_pact_does_not(
    world, starduel, game
):
    players = await allied(world, rounds=4, game=game)
    await play_round(world, players, "Expand")
    await panel(world, world.alice, "Pacts", "Betray")
    starduel("backup", "copy.db")
    await to_the_hour(world)
    await restore(world, starduel)
    assert "You betray" in text(await panel(world, world.alice))
    while not titled(world, "Chronicle"):
        await play_round(world, players, "Attack")
    record = read_war_record(
        world.file(await world.say(world.bob, "campaign export"), "war-1.json")
    )
    verify(record)
    assert record.rounds[-1].chapter.after.pacts[0].traitors == (0,)
    with pytest.raises(Refusal, match="Round 1 differs"):
        verify(record.but(pacts=False))


@pytest.mark.parametrize(
    ("rules", "why"),
    [({"format": "league"}, "Only a war"), ({"format": "war", "factions": 2}, "3 factions")],
)
async def test_pacts_are_refused_where_they_cannot_work(world, rules, why):
    answer = await world.say(world.carol, "campaign create", name="W", pacts=True, **rules)
    assert why in text(answer)


async def test_a_war_has_no_pacts_unless_they_are_asked_for(world):
    await war(world, [world.alice])
    assert "Pacts" not in labels(await panel(world, world.alice))
