import asyncio

import pytest
from simcord.backend import serializers

from starduel_bot import create_bot
from tests.world import DAY, HOUR, MINUTE, private, text, trace_queries


async def test_the_pace_comes_from_the_challenge_or_else_the_server(world):
    assert world.deadline(await world.duel()) == world.now() + DAY
    assert world.deadline(await world.duel(pace="1h30")) == world.now() + 90 * MINUTE
    await world.say(world.admin, "settings pace", time="2 days")
    assert world.deadline(await world.duel()) == world.now() + 2 * DAY
    assert "not a length of time" in text(await world.say(world.alice, "challenge", pace="soon"))


async def test_one_reminder_and_then_the_default_is_played_and_said_to_be(world):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Fight")
    await world.wait(DAY - 1)
    _, reminder = world.posts(thread)
    assert "Reminder" in text(reminder)
    assert world.pinged(thread) == {world.bob.id}
    await world.wait(1)
    missed = "**Brig** missed the deadline. Miss 1 of 3"
    assert missed in text(world.card(thread))
    assert missed in text(await world.say(world.carol, "battle log"))
    assert "**Aster** missed" not in text(world.card(thread))


async def test_only_three_misses_in_a_row_forfeit(world):
    thread = await world.duel()
    await world.say(world.alice, "orders", plan="fight")
    await world.wait(2 * DAY)
    await world.press(world.bob, world.card(thread), "Fight")
    await world.wait(2 * DAY)
    assert "Turn 6" in text(world.card(thread))
    await world.wait(DAY)
    assert "**Brig** forfeited" in text(world.posts(thread)[-1])
    assert "alice **4** · bob **0**" in text(world.posts(thread)[-1])


async def test_a_battle_that_both_abandon_gives_no_points_and_leaves_no_timer(world):
    thread = await world.duel()
    await world.wait(3 * DAY)
    assert "abandoned the battle.\nNo points." in text(world.posts(thread)[-1])
    assert "1 without a result" in text(await world.say(world.bob, "me record"))
    assert world.sql("SELECT * FROM timers") == []


async def test_an_idle_battle_runs_no_task_and_no_query(world, monkeypatch):
    tasks = asyncio.all_tasks()
    await world.duel()
    queries = []
    trace_queries(world, monkeypatch, queries.append)
    await world.wait(17 * HOUR)
    assert (queries, asyncio.all_tasks() - tasks) == ([], set())
    await world.wait(HOUR)
    assert queries


async def test_pings_and_deadlines_wait_out_quiet_hours(world):
    # The simulation starts at midnight UTC, which is 01:00 in Berlin.
    midnight = world.now()
    await world.say(world.bob, "me preferences", time_zone="berlin", quiet_hours="11pm-7am")
    thread = await world.duel(pace="2h")
    assert world.pinged(thread) == {world.alice.id}
    assert world.deadline(thread) == midnight + 7 * HOUR
    await world.press(world.alice, world.card(thread), "Fight")
    await world.wait(6 * HOUR - 1)
    assert len(world.posts(thread)) == 1
    await world.wait(1)
    assert world.pinged(thread) == {world.bob.id}


async def test_changing_quiet_hours_cannot_put_a_deadline_off_for_ever(world):
    thread = await world.duel()
    bare = world.deadline(thread)
    for hours in ("20-6", "5-15", "14-0"):
        await world.say(world.bob, "me preferences", quiet_hours=hours)
    assert world.deadline(thread) == bare + 7 * HOUR
    assert "at most 10" in text(await world.say(world.bob, "me preferences", quiet_hours="20-7"))


async def test_a_player_is_called_by_dm_or_not_at_all(world):
    await world.say(world.alice, "me preferences", pings="none")
    await world.say(world.bob, "me preferences", pings="dm")
    thread = await world.duel()
    assert "challenged you" in text(world.dms(world.bob)[0])
    assert world.pinged(thread) == set()
    assert "Recorded" in text(await world.press(world.bob.user, world.dms(world.bob)[1], "Flee"))
    await world.wait(DAY - 1)
    assert (world.dms(world.alice), len(world.posts(thread))) == ([], 1)


async def test_time_that_the_bot_was_down_is_given_back(world):
    thread = await world.duel()
    await world.wait(10 * HOUR)
    await world.restart(down_for=5 * DAY)
    assert world.deadline(thread) == world.now() + 14 * HOUR
    await world.wait(14 * HOUR - 1)
    assert "Turn 1" in text(world.card(thread))
    await world.wait(1)
    assert "Turn 2" in text(world.card(thread))


async def test_a_crash_that_left_no_last_pulse_gives_back_the_whole_turn(world):
    await world.wait(9 * DAY)
    thread = await world.duel()
    await world.wait(HOUR)
    await world.env.bot.close()
    world.sql("DELETE FROM pulse")
    await world.restart(down_for=2 * DAY)
    assert world.deadline(thread) == world.now() + DAY


async def test_a_deadline_moved_by_an_outage_still_avoids_quiet_hours(world):
    await world.say(world.bob, "me preferences", quiet_hours="2-8")
    thread = await world.duel()
    before = world.deadline(thread)
    await world.restart(down_for=4 * HOUR)
    assert world.deadline(thread) == before + 9 * HOUR


async def test_time_without_the_gateway_is_given_back(world):
    thread = await world.duel(pace="1h")
    with world.env._bot_scope():
        world.env.bot.dispatch("shard_disconnect", 0)
    await world.wait(DAY)
    with world.env._bot_scope():
        world.env.bot.dispatch("shard_resumed", 0)
    await world.env.settle()
    assert world.deadline(thread) == world.now() + HOUR


async def test_a_deadline_that_the_host_slept_through_is_set_again(world):
    thread = await world.duel(pace="1h")
    world.env.backend.advance_clock(DAY)
    await world.env.settle()
    assert "Turn 1" in text(world.card(thread))
    assert world.deadline(thread) == world.now() + HOUR


@pytest.mark.parametrize("order_first", [True, False])
async def test_the_last_order_racing_its_deadline_resolves_the_turn_once(world, order_first):
    thread = await world.duel()
    card = world.card(thread)
    await world.press(world.alice, card, "Flee")
    await world.wait(DAY - 1)

    async def deadline_arrives():
        world.env.backend.advance_clock(1)
        await asyncio.sleep(0)
        with world.env._bot_scope():
            world.env.bot.referee.timekeeper.look_at(0)

    racers = [world.bob.click(card, label="Flee"), deadline_arrives()]
    if order_first:
        racers.insert(1, world.until(lambda: world.sql("SELECT max(number) FROM steps") == [(1,)]))
    results = await world.at_once(*(racers if order_first else reversed(racers)))
    told = text(private(next(filter(None, results))))
    [(orders, misses)] = world.sql("SELECT orders, misses FROM steps WHERE number > 0")
    assert ("All orders are in" in told) == order_first
    assert (orders.count("flee"), misses) == ((2, "{}") if order_first else (1, '{"1": 1}'))


async def test_battles_wait_while_the_bot_is_out_of_their_server(world):
    thread = await world.duel()
    backend = world.env.backend
    backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    away = backend.guilds.pop(world.server.id)
    await world.env.settle()
    await world.wait(10 * DAY)
    await world.env.bot.close()
    await world.env.restart_bot(create_bot(world.settings))
    await world.wait(10 * DAY)
    assert len(world.sent(thread)) == 1

    backend.guilds[away.id] = away
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, away))
    await world.env.settle()
    assert world.deadline(thread) == world.now() + DAY
    assert "Turn 2" in text(await world.turn(thread))


async def test_one_broken_battle_stops_no_other_clock(world, errors):
    await world.duel()
    sound = await world.duel()
    await world.wait(DAY - 1)
    world.sql("UPDATE battles SET state = '{}' WHERE id = 1")
    await world.wait(1)
    assert "battle 1" in errors.pop()
    assert "Turn 2" in text(world.card(sound))
