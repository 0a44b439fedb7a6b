"""Playing a war through the bot."""

import json

from starduel_rules.war.names import FACTIONS
from tests.cogs.test_campaigns import titled
from tests.world import DAY, HOUR, components, labels


async def daily_war(world, players, **rules):
    """It starts at midnight, and its orders close at 20:00 in UTC."""
    rules = {"daily_at": "20:00", "pacts": True, "factions": max(3, len(players))} | rules
    await world.say(world.carol, "campaign create", name="Long War", format="war", **rules)
    await begin(world, players)


async def begin(world, players):
    for player in players:
        await world.press(player, sign_up(world), "Join")
    await world.press(world.carol, sign_up(world), "Start")


def sign_up(world):
    return titled(world, "Campaign")[-1]


def state(world):
    return json.loads(world.sql("SELECT state FROM wars")[-1][0])


def round_now(world):
    return state(world)["war"]["round"]


def round_post(world):
    return titled(world, "Round ")[-1]


async def panel(world, player, *presses):
    shown = await world.press(player, round_post(world), "Orders")
    for label in presses:
        shown = await world.press(player, shown, label)
    return shown


def menus(message):
    return [each for each in components(message) if "options" in each]


async def steer(world, player, *worlds):
    """Its first ship to the first of these, and so on. Returns the panel."""
    shown = await panel(world, player)
    for number, to in enumerate(worlds):
        await player.select(shown, [str(to)], custom_id=menus(shown)[number]["custom_id"])
    return shown


async def to_the_hour(world, hour=20):
    await world.wait((hour * HOUR - world.now() - 1) % DAY + 1)


async def play_round(world, players, stance=None):
    for player in players:
        shown = await panel(world, player)
        if stance in labels(shown):
            shown = await world.press(player, shown, stance)
        await world.press(player, shown, "Send orders")
    await to_the_hour(world)


def label_of(faction):
    return f"{FACTIONS[faction].emblem} {FACTIONS[faction].name}"


async def offer(world, player, faction):
    return await world.choose(player, await panel(world, player, "Pacts"), str(faction))


async def in_round_two(world, **rules):
    """Alice, Bob and the admin have a faction each, and are level. Returns them."""
    players = [world.alice, world.bob, world.admin]
    await daily_war(world, players, **rules)
    await play_round(world, players)
    return players


async def allied(world, **rules):
    """Alice and Bob."""
    players = await in_round_two(world, **rules)
    await offer(world, world.alice, 1)
    await panel(world, world.bob, "Pacts", f"Accept {label_of(0)}")
    return players
