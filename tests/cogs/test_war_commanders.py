"""People come to a war, stay away from it and leave it, and nobody is wronged."""

import pytest

from starduel_rules.war.galaxy import CORE
from tests.cogs.test_campaigns import live, titled
from tests.cogs.test_war import fight, in_battle, panel_of, play_to_the_end, send, state, war
from tests.world import DAY, HOUR, MINUTE, labels, text

BRISK = {"pace": "1h", "round_length": "8h"}


def entrant(world, who):
    """Their status, and how many rounds running they have missed."""
    return world.sql("SELECT status, absences FROM entrants WHERE player = ?", who.id)[0]


def said(world):
    return "\n".join(post.content for post in world.posts())


async def leave(world, who):
    await world.press(who, await world.say(who, "campaign leave"), "Leave")


async def substitute(world, old, new):
    return await world.say(world.carol, "campaign substitute", player=old, substitute=new)


@pytest.mark.slow
async def test_a_war_whose_last_player_is_dropped_waits_for_somebody(world):
    await war(world, [world.alice], **BRISK)
    await world.wait(20 * DAY)
    await world.restart(down_for=HOUR)
    assert (entrant(world, world.alice)[0], state(world)["war"]["round"]) == ("dropped", 3)
    assert "waits 28 days for somebody to join" in world.posts()[-1].content
    assert "Waiting for somebody to join" in text(await world.say(world.bob, "campaign board"))

    await world.press(world.alice, world.posts()[-1], "Join")
    assert f"give your orders by <t:{world.now() + HOUR}:f>" in world.posts()[-1].content
    assert "Azure League · alice" in text(await world.say(world.bob, "campaign standings"))
    await play_to_the_end(world, [world.alice])


async def test_a_war_that_nobody_joins_ends_after_four_weeks_that_a_pause_does_not_use_up(world):
    await war(world, [world.alice], **BRISK)
    await leave(world, world.alice)
    await world.say(world.carol, "campaign pause")
    await world.wait(40 * DAY)
    await world.say(world.carol, "campaign resume")
    await world.wait(28 * DAY - MINUTE)
    assert not titled(world, "Chronicle")
    await world.wait(2 * MINUTE)
    assert "nobody has joined it for 28 days" in said(world)
    assert world.sql("SELECT status FROM campaigns") == [("finished",)]
    assert world.sql("SELECT * FROM chapters") == []


async def test_one_who_joins_a_waiting_war_while_it_is_paused_has_a_whole_round(world):
    await war(world, [world.alice], **BRISK)
    await leave(world, world.alice)
    await world.say(world.carol, "campaign pause")
    await world.say(world.bob, "campaign join")
    await world.say(world.carol, "campaign resume")
    assert f"orders until <t:{world.now() + HOUR}:f>" in text(
        await world.say(world.bob, "campaign board")
    )


async def test_the_button_for_a_short_war_takes_its_player_back_in(world):
    guide = await world.say(world.alice, "help")
    await world.press(world.alice, guide, "Play a short war")
    await leave(world, world.alice)
    await world.press(world.alice, guide, "Play a short war")
    [world.channel] = world.channel.threads
    assert "Send orders" in labels(await panel_of(world, world.alice))


@pytest.mark.slow
async def test_an_order_in_a_battle_counts_as_turning_up(world):
    await war(world, [world.alice, world.bob], factions=2, **BRISK)
    battles = 0
    for _ in range(4):
        await send(world, world.bob, to=CORE)
        await world.wait(HOUR)
        if fought := bool(live(world, world.alice)):
            assert entrant(world, world.alice)[1] > 0
        for player in (world.alice, world.bob):
            await fight(world, player)
        if fought:
            battles += 1
            assert entrant(world, world.alice) == ("in", 0)
    assert battles >= 2
    assert "is dropped" not in said(world)


async def test_a_newcomer_is_not_charged_for_a_clock_that_ran_before_they_came(world):
    await war(world, [world.alice], **BRISK)
    await world.wait(HOUR - 2 * MINUTE)
    await world.say(world.bob, "campaign join")
    await world.wait(3 * MINUTE)
    assert [entrant(world, who) for who in (world.alice, world.bob)] == [("in", 1), ("in", 0)]


async def test_a_newcomer_gets_a_faction_that_nobody_has_had(world):
    await war(world, [world.alice, world.bob])
    await world.say(world.carol, "campaign drop", player=world.alice)
    assert "Jade Compact" in text(await world.say(world.admin, "campaign join"))


@pytest.mark.slow
async def test_one_who_joins_during_their_factions_battle_takes_over_its_seats(world):
    await in_battle(world)
    await leave(world, world.bob)
    await world.say(world.admin, "campaign join")
    [number] = set(live(world, world.admin))
    assert "Recorded" in text(await world.say(world.admin, "declare", choice="flee", battle=number))
    for player in (world.admin, world.alice):
        await fight(world, player)
    dispatch = text(titled(world, "Round 2 of")[0])
    assert ("admin of" in dispatch, "bob" in dispatch) == (True, False)


@pytest.mark.slow
async def test_a_battle_is_credited_to_whoever_fought_it(world):
    await in_battle(world)
    await world.say(world.admin, "referee end", winner=world.bob)
    await substitute(world, world.bob, world.admin)
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    [line] = [each for each in text(titled(world, "Chronicle")[0]).splitlines() if "⚔️" in each]
    assert ("bob" in line, "admin" in line) == (True, False)


@pytest.mark.slow
async def test_nobody_changes_faction_within_a_round(world):
    mate, spare = world.member("mate"), world.member("spare")
    await war(world, [world.carol, world.bob, world.alice, mate], factions=2)
    await substitute(world, world.carol, spare)
    assert "change sides next round" in text(await substitute(world, world.bob, world.carol))
    await leave(world, world.bob)
    assert "starts next round" in text(await world.say(world.carol, "campaign join"))
    assert "no ship to order" in text(await panel_of(world, world.carol))
    for step in (send, fight):
        for player in (spare, world.alice, mate):
            await step(world, player)
    assert "Orders for ■ Amber Host" in text(await panel_of(world, world.carol))


async def test_erasing_oneself_is_no_way_to_change_faction(world):
    await war(world, [world.alice, world.bob, world.admin], factions=2)
    await leave(world, world.bob)
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert "You fly for ● Azure League" in text(await world.say(world.alice, "campaign join"))


async def test_a_substitute_inherits_no_secret_move(world):
    await war(world, [world.alice, world.bob], factions=2)
    suggested = text(await panel_of(world, world.alice))
    await send(world, world.alice, to=1)
    assert world.sql("SELECT orders FROM wars") == [('{"0":1,"1":1,"2":1}',)]
    await substitute(world, world.alice, world.admin)
    inherited = text(await panel_of(world, world.admin))
    assert (
        inherited.replace("admin's", "alice's").split("Orders for")[1]
        == suggested.split("Orders for")[1]
    )


async def test_a_substitute_inherits_no_secret_order_in_a_battle(world):
    await in_battle(world)
    await world.say(world.alice, "declare", choice="flee")
    assert world.sql("SELECT * FROM orders")
    await substitute(world, world.alice, world.admin)
    assert world.sql("SELECT * FROM orders") == []


async def test_the_sign_up_card_counts_room_by_faction(world):
    await war(world, [world.alice])
    assert "room for 3 latecomers" in text(world.posts()[0])


@pytest.mark.slow
async def test_nobody_predicts_a_battle_of_a_war_that_they_have_just_left(world):
    await in_battle(world)
    number = live(world, world.bob)[0]
    await substitute(world, world.bob, world.admin)
    await leave(world, world.admin)
    for leaver in (world.bob, world.admin):
        assert "No battle is open" in text(await world.say(leaver, "predict"))
        await world.say(leaver, "predict", side="a", battle=number)
    await world.say(world.carol, "predict", side="a", battle=number)
    assert world.sql("SELECT member FROM predictions") == [(world.carol.id,)]
