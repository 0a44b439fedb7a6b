"""A real process among Discord's buckets."""

import pytest

from tests.wire.buckets import SEND, START_THREAD, Limit
from tests.wire.neighbours import Neighbour, crowd
from tests.world import text

pytestmark = pytest.mark.slow


async def start_a_round(wire, battles):
    await wire.boot()
    await wire.say(wire.admin, "campaign create", name="Cup", format="league")
    for number in range(2 * battles):
        await wire.say(wire.member(f"entrant{number}"), "campaign join", ship="Harrier")
    await wire.say(wire.admin, "campaign start")
    await wire.until(lambda: len(wire.sql("SELECT 1 FROM battles")) == battles)
    await wire.posted()


def first_cards(wire, where):
    return [post for post in wire.posts(where) if "· Turn 1 of" in text(post)]


async def test_each_battle_of_a_round_gets_a_thread_though_the_reset_is_minutes_away(wire):
    await start_a_round(wire, battles=6)
    assert [len(first_cards(wire, thread)) for thread in wire.channel.threads] == [1] * 6
    assert wire.buckets.overdrawn == []


async def test_the_last_thread_that_is_allowed_is_made_and_no_more_are_asked_for(wire):
    wire.buckets.routes |= {START_THREAD: Limit(3, 3000), SEND: Limit(50, 1)}
    await start_a_round(wire, battles=5)
    assert [len(first_cards(wire, thread)) for thread in wire.channel.threads] == [1] * 3
    assert len(first_cards(wire, wire.channel)) == 2
    assert wire.buckets.overdrawn == []


async def test_a_channels_last_post_is_struck_off_and_the_next_steps_aside(wire):
    await wire.boot()
    wire.buckets.routes[SEND] = Limit(2, 3000)
    await crowd(wire, 3)
    await wire.until(lambda: wire.waits() and len(wire.sql("SELECT 1 FROM outbox")) == 1)
    assert (len(wire.posts()), list(wire.waits()), wire.buckets.overdrawn) == (2, ["battle 3"], [])


async def test_a_crowded_channel_is_paced_and_never_overdrawn(wire):
    await wire.boot()
    wire.buckets.routes[SEND] = Limit(3, 1)
    wire.hanging.add(f"/channels/{wire.channel.id}/messages")
    await crowd(wire, 12)
    wire.hanging.clear()
    await wire.posted()
    assert (len(wire.posts()), wire.buckets.overdrawn, wire.waits()) == (12, [], {})


async def test_a_bucket_that_the_bot_does_not_know_to_be_empty_loses_no_post(wire):
    await wire.boot()
    path = f"/channels/{wire.channel.id}/messages"
    wire.hanging.add(path)
    await crowd(wire, 2)
    for _ in range(5):
        wire.buckets.draw("POST", path)
    wire.hanging.clear()
    await wire.posted()
    assert (len(wire.posts()), set(wire.buckets.overdrawn)) == (2, {("POST", path)})


async def test_a_card_is_edited_in_its_channel_when_the_press_is_limited(wire):
    neighbour = await Neighbour().move_in(wire)
    card = wire.card(neighbour.thread)
    wire.faults.append(("PATCH", "/webhooks/*/@original", 429, {"retry_after": 3000}))
    await wire.press(neighbour.captains[0], card, "Fight")
    await wire.until(lambda: wire.card(neighbour.thread).content != card.content)
    assert wire.faults == []
