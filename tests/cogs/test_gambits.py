import json

import pytest

from starduel_rules.duel.tactics.mixed_play import solved
from starduel_rules.records import read_record, verify
from tests.cogs.test_campaigns import campaign
from tests.cogs.test_fleet import fleet_battle
from tests.world import DAY, labels, text


def last(world):
    return world.posts(world.channel.threads[-1])[-1]


async def test_a_turn_is_one_tap_and_the_next_card_says_who_outguessed_whom(world):
    thread = await world.duel(gambits=True)
    first = world.card(thread)
    assert labels(first) == ["Fight", "Overload", "Evade", "Flee", "Standing orders", "Details"]
    assert "Overload beats Fight, Fight beats Evade" in text(first)
    second = text(await world.turn(thread, "Overload", "Evade"))
    assert "**Aster** chose Overload and missed" in second
    assert "Evade beats Overload" in second
    assert second.count("🔋2") == 2
    assert "In this battle" not in second
    for _ in range(2):
        await world.turn(thread, "Overload", "Fight")
    assert "no battery left" in text(await world.press(world.alice, world.card(thread), "Evade"))
    await world.say(world.bob, "declare", choice="overload")
    await world.say(world.alice, "declare", choice="flee")
    await world.say(world.admin, "referee end", battle="1")
    verify(read_record(world.file(await world.say(world.carol, "battle export"))))


async def test_nothing_public_shows_a_gambit_before_it_is_played(world):
    thread = await world.duel(gambits=True)
    seen = []
    for order in ("Overload", "Evade", "Fight"):
        await world.press(world.alice, world.card(thread), order)
        asked = [await world.say(world.bob, f"battle {each}") for each in ("status", "log")]
        seen.append([text(each) for each in (*world.posts(thread), *asked)])
    assert seen[0] == seen[1] == seen[2]


async def test_gambits_are_refused_where_they_are_not_played(world):
    await fleet_battle(world)
    assert "Duel with Gambits" in text(await world.say(world.alice, "declare", choice="evade"))
    assert "no gambits" in text(
        await world.say(world.carol, "practice", game="fleet", gambits=True)
    )
    await world.say(world.carol, "practice")
    assert "without Gambits" in text(await world.say(world.carol, "declare", choice="overload"))


async def test_a_dm_has_the_gambits_buttons(world):
    await world.say(world.bob, "me preferences", pings="dm")
    await world.duel(gambits=True)
    assert "Evade" in text(await world.press(world.bob.user, world.dms(world.bob)[-1], "Evade"))


async def test_advice_is_off_in_a_rated_battle_unless_asked_for_and_then_gives_the_mix(world):
    await world.duel(gambits=True)
    assert "without advice" in text(await world.say(world.alice, "odds"))
    await world.say(world.carol, "challenge", ship="Harrier", gambits=True, advice=True)
    picker = await world.press(world.admin, world.posts()[-1], "Accept")
    solves = solved.cache_info().misses
    await world.choose(world.admin, picker, "Bulwark")
    advice = text(await world.press(world.carol, last(world), "Advice"))
    assert "Mix your orders" in advice
    assert "Overload" in advice
    assert solved.cache_info().misses <= solves + 2


async def test_a_plain_duel_offers_a_rematch_with_gambits_which_rematch_does_not_accept(world):
    over = await world.turn(await world.duel(), "Flee", "Flee")
    await world.press(world.alice, over, "Rematch with Gambits")
    assert "other rules" in text(await world.press(world.bob, over, "Rematch"))
    await world.press(world.bob, over, "Rematch with Gambits")
    assert labels(last(world)) == [
        "Fight",
        "Overload",
        "Evade",
        "Flee",
        "Standing orders",
        "Details",
    ]
    again = await world.turn(world.channel.threads[-1], "Flee", "Flee")
    assert labels(again) == ["Rematch", "Review", "Details"]


@pytest.mark.slow
async def test_a_practice_goes_on_to_gambits_and_the_admiral_needs_no_solving_after_a_restart(
    world,
):
    alice = world.alice
    await world.say(alice, "practice", level="Admiral", ship="Bulwark")
    await world.say(alice, "orders", plan="fight")
    await world.press(alice, last(world), "Rematch with Gambits")
    await world.restart()
    solved.cache_clear()
    while "Fight" in labels(last(world)):
        await world.press(
            alice, last(world), "Evade" if "Evade" in labels(last(world)) else "Fight"
        )
    assert solved.cache_info().misses == 0
    review = text(await world.press(alice, last(world), "Review"))
    assert all(
        each in review for each in ("**Skill**", "**Guessing**", "**Dice**", "On turn 1: Evade 1")
    )
    assert "Your habits" not in text(await world.press(world.bob, last(world), "Review"))
    await world.press(alice, last(world), "Play again")
    assert "Overload" in labels(last(world))


async def test_a_server_chooses_its_usual_rules_and_a_challenge_can_say_otherwise(world):
    saved = await world.say(world.admin, "settings rules", optional_rules="Gambits, attrition")
    assert "attrition, gambits (Duel)" in text(saved)
    assert "Gambits · Attrition" in text(await world.challenge())
    assert "Gambits" not in text(await world.challenge(gambits=False))
    await world.say(world.carol, "practice")
    assert "Overload" in labels(last(world))
    await world.say(
        world.carol, "campaign create", name="A", format="league", optional_rules="none"
    )
    assert "Gambits" not in text(world.posts()[-1])


async def test_standing_orders_spend_batteries_only_if_told_to_and_a_missed_turn_never_does(world):
    await campaign(world, [world.alice, world.bob], "series", "Bulwark", optional_rules="gambits")
    panel = await world.press(world.alice, last(world), "Standing orders")
    await world.choose(world.alice, panel, "overload")
    assert "Overload while" in text(await world.press(world.alice, panel, "Give these orders"))
    await world.wait(DAY)
    [(orders,)] = world.sql("SELECT orders FROM steps WHERE battle = 1 AND number = 1")
    assert sorted(each["choice"] for each in json.loads(orders).values()) == ["fight", "overload"]


@pytest.mark.slow
async def test_a_squadron_has_a_forecast_with_its_error_and_a_gambit_for_each_ship(world):
    picker = await world.say(
        world.alice, "challenge", ships=2, ship="Bulwark", gambits=True, advice=True
    )
    await world.choose(world.alice, picker, "Bulwark")
    forecast = text(await world.press(world.bob, world.posts()[0], "Forecast"))
    assert "battles simulated" in forecast
    picker = await world.press(world.bob, world.posts()[0], "Accept")
    for _ in range(2):
        accepted = await world.choose(world.bob, picker, "Bulwark")
    assert "good to" in text(accepted)
    assert "Odds on turn 1" in text(await world.say(world.carol, "odds"))
    panel = await world.press(world.alice, last(world), "Targets")
    await world.choose(world.alice, panel, "evade")
    await world.press(world.alice, panel, "Send orders")
    await world.press(world.bob, last(world), "Overload")
    assert [text(last(world)).count(f"🔋{n}") for n in (2, 3)] == [3, 1]


async def test_the_ship_card_says_what_each_weapon_is_good_against(world):
    shown = text(await world.say(world.alice, "ship show", ship="Wasp Orchard"))
    assert "DRN: 20 against PA Panels, Shields, Temporal Exclusion Device, but 1 against" in shown


async def test_a_duel_opens_and_ends_with_a_picture_and_its_turn_cards_are_text(world):
    thread = await world.duel()
    opening = world.posts()[0]
    await world.turn(thread)
    await world.turn(thread, "Flee", "Flee")
    *turns, closing = world.posts(thread)
    for post in (opening, closing, await world.say(world.bob, "ship show", ship="Brig")):
        assert world.file(post, ".png").startswith(b"\x89PNG")
        assert len(post.attachments[0].description) > 40
    assert not any(post.attachments for post in turns)
