"""A bad day for a real process: long rate limits, a frozen host, and a host who steps in."""

import signal

import pytest

from tests.wire.buckets import SEND, Limit
from tests.wire.neighbours import Neighbour, crowd
from tests.world import DAY, HOUR, text

pytestmark = pytest.mark.slow


async def duel(wire, **terms):
    for who in (wire.alice, wire.bob):
        await wire.register(who, "Hulk")
    await wire.say(wire.alice, "challenge", **terms)
    await wire.posted()
    await wire.press(wire.bob, wire.card(wire.channel, "Accept"), "Accept")
    await wire.posted()
    await wire.until(lambda: wire.sql("SELECT 1 FROM pulse WHERE connected"))


async def declare(wire):
    for who in (wire.alice, wire.bob):
        await wire.say(who, "declare", choice="fight")


def waiting(wire):
    return wire.sql("SELECT count(DISTINCT lane) FROM outbox")[0][0]


async def test_a_global_limit_is_sat_out_in_silence_and_then_all_goes_on(wire):
    neighbour = await Neighbour().move_in(wire)
    wire.faults.append(("POST", "/channels/*/messages", 429, {"retry_after": 4, "global": True}))
    asked = len(wire.asked)
    await wire.say(wire.alice, "challenge", ship="Harrier")
    await wire.until(lambda: "retrying in" in wire.output)
    await neighbour.play_a_turn()
    await wire.posted()
    assert "challenges anyone" in text(wire.posts()[-1])
    (refused_at, *_), (next_at, *_) = wire.asked[asked : asked + 2]
    assert next_at - refused_at >= 3.9


@pytest.mark.parametrize("seconds", [29, 600])
async def test_a_server_that_is_rate_limited_holds_up_no_other(wire, seconds):
    neighbour = await Neighbour().move_in(wire)
    limit = ("POST", f"/channels/{wire.channel.id}/messages", 429, {"retry_after": seconds})
    wire.faults += [limit] * 5000
    await crowd(wire, 70)
    await neighbour.play_a_turn()
    await wire.until(lambda: waiting(wire) == 70)
    assert wire.posts() == []


async def test_a_server_whose_requests_hang_holds_up_no_other(wire):
    # Or the channel would take over a minute to catch up.
    wire.buckets.routes[SEND] = Limit(20, 1)
    neighbour = await Neighbour().move_in(wire)
    wire.hanging.add(f"/channels/{wire.channel.id}/messages")
    await crowd(wire, 70)
    await neighbour.play_a_turn()
    assert "TimeoutError" not in wire.output
    wire.hanging.clear()
    await wire.posted()
    assert len(wire.posts()) == 70


async def test_a_battle_plays_in_the_channel_sooner_than_wait_for_a_thread(wire):
    await wire.boot()
    wire.faults.append(("POST", "/channels/*/threads", 429, {"retry_after": 220}))
    await duel(wire)
    assert wire.channel.threads == []
    assert "Turn 1" in text(wire.card(wire.channel))


async def test_time_that_the_host_was_frozen_or_asleep_is_given_back(wire):
    asleep = 3 * DAY
    await wire.boot()
    await duel(wire, pace="1m")
    [thread] = wire.channel.threads
    shown = wire.deadline(thread)
    wire.process.send_signal(signal.SIGSTOP)
    wire.step_clock(asleep)
    wire.process.send_signal(signal.SIGCONT)
    # Nobody presses anything. The bot has to notice by itself.
    await wire.until(lambda: wire.deadline(thread) > shown)
    assert wire.deadline(thread) >= shown + asleep
    assert wire.sql("SELECT step, misses FROM battles") == [(0, "{}")]
    # And timers still ring.
    wire.sql("UPDATE timers SET due_at = due_at - ? WHERE kind = 'deadline'", HOUR)
    wire._emit("RESUMED", {})
    await wire.until(lambda: "missed the deadline" in text(wire.posts(thread)[-1]))


async def test_the_host_sees_and_retries_a_dropped_card_while_the_bot_runs(wire, starduel):
    await wire.boot()
    await duel(wire)
    [thread] = wire.channel.threads
    wire.faults.append(("POST", "/channels/*/messages", 400, {"code": 50035}))
    await declare(wire)
    await wire.posted()
    health = starduel("health")
    assert (health.status, "battle 1 was dropped" in health.err) == (1, True)
    assert "code 50035" in starduel("troubles").out
    assert starduel("troubles", "--retry", 1).status == 0
    await wire.posted()
    assert "Turn 2" in text(wire.card(thread))
    assert starduel("health").status == 0
