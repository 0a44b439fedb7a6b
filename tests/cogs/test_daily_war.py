"""A round a day, at its hour, whatever the clocks and the host do."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from starduel_rules.war.galaxy import CORE
from tests.bot.test_restore import restore
from tests.wars import (
    begin,
    daily_war,
    panel,
    play_round,
    round_now,
    round_post,
    sign_up,
    state,
    steer,
    to_the_hour,
)
from tests.world import DAY, HOUR, MINUTE, labels, text


def closes_at(world):
    return int(re.search(r"orders by <t:(\d+)", text(round_post(world)))[1])


def played(world):
    return world.sql("SELECT count(*) FROM chapters")[0][0]


@pytest.mark.slow
async def test_eight_rounds_take_eight_days_and_a_post_each(world):
    players, began = [world.alice, world.bob], world.now()
    await daily_war(world, players, factions=4)
    for number in range(1, 9):
        assert round_now(world) == number
        await play_round(world, players, "Expand")
    assert world.now() - began == 7 * DAY + 20 * HOUR
    assert len(world.posts()) == len(["sign-up", *range(8), "chronicle"])
    assert world.sql("SELECT * FROM battles") == world.sql("SELECT * FROM timers") == []


async def test_one_reminder_goes_to_all_who_still_owe_orders(world):
    await daily_war(world, [world.alice, world.bob, world.admin])
    await panel(world, world.alice, "Send orders")
    posts = len(world.posts())
    await world.wait(18 * HOUR)
    assert world.pinged(world.channel) == {world.bob.id, world.admin.id}
    await world.restart(down_for=MINUTE)
    await panel(world, world.bob, "Send orders")
    await world.wait(HOUR)
    assert len(world.posts()) == posts + 1


@pytest.mark.parametrize(
    ("hour", "day"), [("20:00", "03-27"), ("02:30", "03-27"), ("02:30", "10-23")]
)
@pytest.mark.slow
async def test_it_keeps_its_game_masters_hour_as_the_clocks_change(world, hour, day):
    await world.wait_until(int(datetime.fromisoformat(f"2026-{day}T12:00Z").timestamp()))
    await world.say(world.carol, "campaign create", name="W", format="war", daily_at=hour)
    await world.say(world.carol, "me preferences", time_zone="Berlin")
    await begin(world, [world.alice])
    closings = []
    for number in range(1, 5):
        await panel(world, world.alice, "Send orders")
        await world.wait_until(closes_at(world) - 1)
        assert round_now(world) == number
        await world.wait(1)
        closings.append(datetime.fromtimestamp(world.now(), ZoneInfo("Europe/Berlin")))
    assert [each.day - closings[0].day for each in closings] == [0, 1, 2, 3]
    skipped = "03:30" if (hour, day) == ("02:30", "03-27") else hour
    assert {f"{each:%H:%M}" for each in closings} == {hour, skipped}
    assert closings[0].utcoffset() != closings[-1].utcoffset()


@pytest.mark.parametrize("cause", ["outage", "pause"])
@pytest.mark.parametrize(
    ("begins", "lasts", "closes"),
    [
        (9 * HOUR, 5 * MINUTE, 20 * HOUR),
        (2 * HOUR, 6 * HOUR, 20 * HOUR),
        (20 * HOUR - 2 * MINUTE, 5 * MINUTE, 20 * HOUR + 5 * MINUTE),
        (1 * HOUR, 18 * HOUR, DAY + 20 * HOUR),
        (19 * HOUR, 3 * DAY + 2 * HOUR, 4 * DAY + 20 * HOUR),
    ],
)
async def test_lost_time_moves_the_hour_on_only_if_it_must(world, cause, begins, lasts, closes):
    midnight = world.now()
    await daily_war(world, [world.alice])
    await world.wait(begins)
    if cause == "outage":
        await world.restart(down_for=lasts)
    else:
        await world.say(world.carol, "campaign pause")
        await world.wait(lasts)
        await world.say(world.carol, "campaign resume")
    assert closes_at(world) - midnight == closes
    await world.wait_until(midnight + closes - 1)
    assert played(world) == 0
    await world.wait(HOUR)
    assert played(world) == 1
    assert datetime.fromtimestamp(closes_at(world), UTC).time().isoformat() == "20:00:00"


async def test_more_time_from_its_game_master_holds_for_that_round_alone(world):
    await daily_war(world, [world.alice])
    usual = closes_at(world)
    await world.say(world.carol, "campaign extend", by="2h")
    await world.restart(down_for=MINUTE)
    assert closes_at(world) == usual + 2 * HOUR
    await world.wait_until(usual + 2 * HOUR)
    assert (played(world), closes_at(world)) == (1, usual + DAY)


async def test_a_late_dispatch_does_not_make_the_hour_drift(world):
    await daily_war(world, [world.alice])
    usual = closes_at(world)
    await world.wait_until(usual - 1)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.wait(10 * MINUTE)
    world.env.backend.faults.clear()
    await world.wait(HOUR)
    assert closes_at(world) == usual + DAY


async def test_a_war_that_starts_just_before_its_hour_waits_for_the_next_days(world):
    await world.wait(19 * HOUR)
    await daily_war(world, [world.alice])
    assert closes_at(world) == world.now() + 25 * HOUR


async def test_an_absent_player_is_played_for_and_then_dropped_and_the_war_waits(world):
    await daily_war(world, [world.alice])
    await to_the_hour(world)
    assert "alice gave no orders" in text(round_post(world))
    await world.wait(5 * DAY)
    assert played(world) == 2
    assert "Press Join to come back" in text(await panel(world, world.alice))
    await world.say(world.bob, "campaign join")
    await to_the_hour(world)
    assert played(world) == 3


@pytest.mark.parametrize(("nerve", "withdrew"), [(None, True), ("bold", False)])
async def test_a_battle_is_fought_by_its_players_plans_and_anybody_can_read_its_log(
    world, nerve, withdrew
):
    await daily_war(world, [world.alice, world.bob, world.admin])
    await steer(world, world.alice, CORE, CORE)
    await steer(world, world.bob, CORE)
    if nerve:
        await world.choose(world.bob, await panel(world, world.bob, "Battle plan"), nerve)
        assert "Never flee" in text(await panel(world, world.bob))
        assert "Never flee" not in text(await panel(world, world.alice))
    await to_the_hour(world)
    log = await world.choose(world.carol, round_post(world), str(CORE))
    told = world.file(log).decode()
    assert "Turn 1" in told
    assert ("Amber Host withdrew" in told, "destroyed" not in text(round_post(world))) == (
        withdrew,
    ) * 2
    assert state(world)["war"]["pieces"][3]["times_lost"] == (not withdrew)


@pytest.mark.parametrize("typed", ["25:00", "soon", "20:61"])
async def test_an_hour_that_is_none_is_refused(world, typed):
    answer = await world.say(world.carol, "campaign create", name="W", format="war", daily_at=typed)
    assert "not a time of day" in text(answer)
    assert world.sql("SELECT * FROM campaigns") == []


async def test_the_first_preset_is_a_daily_war_with_pacts_and_shared_ships(world):
    host = await world.press(world.carol, await world.say(world.carol, "play"), "Host")
    assert labels(host)[0] == "Daily war"
    form = await world.carol.click(host, label="Daily war")
    await world.carol.submit_modal(form, {"name": "Winter", "hour": "8:30pm"})
    card = text(sign_up(world))
    assert "A round a day, at 20:30 in UTC" in card
    assert "pacts" in card
    assert "built-in and library designs only" in card
    assert "a turn" not in card


async def test_a_stance_is_all_that_a_day_needs(world):
    await daily_war(world, [world.alice, world.bob])
    shown = await panel(world, world.alice, "Expand")
    assert "Your orders for round 1 are in" in text(shown)
    assert "alice's" not in text(shown)
    assert "Long War" not in text(await world.say(world.alice, "play"))
    assert "Wars played: 1" in text(await world.say(world.alice, "me record"))
    assert "Wars" not in text(await world.say(world.carol, "me record"))
    await world.wait(18 * HOUR)
    assert world.pinged(world.channel) == {world.bob.id}


async def test_a_player_is_told_of_being_dropped_and_the_rest_of_the_end(world):
    await daily_war(world, [world.alice, world.bob, world.admin], rounds=4)
    await world.say(world.admin, "me preferences", pings="none")
    for _ in range(4):
        await play_round(world, [world.alice, world.admin])
    [dropped] = [
        body for body in world.sent(world.channel) if "having missed" in str(body["content"])
    ]
    assert list(map(int, dropped["allowed_mentions"]["users"])) == [world.bob.id]
    assert "**Join** to come back" in dropped["content"]
    assert "Chronicle" in text(world.posts()[-1])
    assert world.pinged(world.channel) == {world.alice.id}


@pytest.mark.slow
async def test_after_a_restore_the_end_mentions_nobody_who_is_erased(world, starduel):
    await daily_war(world, [world.alice, world.bob], rounds=1)
    starduel("backup", "copy.db")
    await play_round(world, [world.alice, world.bob])
    await restore(world, starduel)
    await world.press(world.bob, await world.say(world.bob, "me erase"), "Erase")
    await play_round(world, [world.alice])
    assert "Chronicle" in text(world.posts()[-1])
    assert world.pinged(world.channel) == {world.alice.id}
    assert "bob" not in text(world.posts()[-1])
