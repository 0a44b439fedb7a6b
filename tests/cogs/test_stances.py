"""A war's ready-made plans, and the way out of a battle that is foregone."""

import json

import pytest

from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from tests.cogs.test_campaigns import live, titled
from tests.cogs.test_war import war
from tests.wars import (
    label_of,
    panel,
    state,
    steer,
)
from tests.world import labels, text


async def test_the_panel_opens_on_holding_and_one_press_gives_a_stance(world):
    await war(world, [world.alice, world.bob])
    shown = await panel(world, world.alice)
    assert text(shown).count("→ **Hold") == 3
    plans = []
    for copy in (world.copy_of(shown), shown):
        plans.append(text(await world.press(world.alice, copy, "Expand")))
    assert plans[0] == plans[1]
    assert "(worth 3)" in plans[0]
    assert "→ **Go to" in text(await panel(world, world.alice))


async def test_an_attack_can_be_turned_on_another_faction(world):
    await war(world, [world.alice, world.bob])
    shown = await panel(world, world.alice, "Attack", "Other target")
    assert len(labels(shown)) == len(["three enemies"] * 3 + ["Back"])
    assert "attacks ▲ Jade Compact" in text(await world.press(world.alice, shown, label_of(2)))


async def test_a_stance_moves_only_the_players_own_ships(world):
    await war(world, [world.alice, world.bob, world.admin], factions=2)
    await steer(world, world.admin, 1)
    await panel(world, world.alice, "Expand")
    assert json.loads(world.sql("SELECT orders FROM wars")[0][0])["1"] == 1


async def foregone(world):
    await war(world, [world.alice, world.bob], factions=2, rounds=1)
    for player, worlds in ((world.alice, [CORE, CORE]), (world.bob, [CORE])):
        await world.press(player, await steer(world, player, *worlds), "Send orders")
    return world.card(world.channel.threads[-1])


@pytest.mark.slow
async def test_the_weaker_side_withdraws_with_one_press_and_keeps_its_ship(world):
    card = await foregone(world)
    assert "all but lost for bob" in card.content
    copy = world.copy_of(card)
    assert "Only the side" in text(await world.press(world.alice, card, "Withdraw"))
    assert "You withdrew" in text(await world.press(world.bob, card, "Withdraw"))
    assert "is over" in text(await world.press(world.bob, copy, "Withdraw"))
    end = state(world)["war"]
    assert (end["holders"][CORE], end["pieces"][3]["times_lost"], end["pieces"][3]["at"]) == (
        0,
        0,
        6,
    )
    assert "too strong" in text(titled(world, "Chronicle")[0])
    verify(read_war_record(world.file(await world.say(world.bob, "campaign export"), "war-1.json")))


async def test_nobody_withdraws_once_orders_have_been_played(world):
    card = await foregone(world)
    copy = world.copy_of(card)
    for player in (world.alice, world.bob):
        await world.press(player, card, "Evade")
    assert "only on the first turn" in text(await world.press(world.bob, copy, "Withdraw"))
    assert live(world, world.bob)
