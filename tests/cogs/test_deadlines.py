"""No act takes back time that was promised, and no message promises time that is not given."""

import re

from tests.cogs.test_campaigns import hulk_series, titled
from tests.world import DAY, HOUR, text


async def test_a_substitute_keeps_an_extension(world):
    thread = await world.duel()
    await world.say(world.admin, "referee extend", by="5d")
    promised = world.deadline(thread)
    await world.say(world.admin, "referee substitute", captain=world.bob, substitute=world.carol)
    assert world.deadline(thread) == promised == world.now() + 6 * DAY
    await world.wait_until(promised - 1)
    assert world.sql("SELECT step FROM battles") == [(0,)]


async def test_an_extension_past_a_rounds_end_moves_the_round_too(world):
    await hulk_series(world, round_length="2d")
    answer = await world.say(world.admin, "referee extend", by="5d")
    promised = int(re.search(r"until <t:(\d+)", text(answer))[1])
    assert promised == world.now() + 6 * DAY
    await world.wait_until(promised - 1)
    assert world.sql("SELECT status, step FROM battles") == [("live", 0)]
    assert titled(world, "round-up") == []


async def test_a_battle_cannot_be_resumed_inside_a_paused_campaign(world):
    await hulk_series(world)
    await world.say(world.carol, "campaign pause")
    assert "/campaign resume" in text(await world.say(world.admin, "referee resume"))
    await world.wait(10 * DAY)
    assert world.sql("SELECT status, step FROM battles") == [("live", 0)]


async def test_coming_back_from_leave_starts_the_turn_again_and_calls_the_captain(world):
    thread = await world.duel()
    await world.press(world.bob, world.card(thread), "Fight")
    await world.say(world.alice, "me leave", days=10)
    assert "already on leave" in text(await world.say(world.alice, "me leave", days=2))
    assert "If they come back sooner" in text(world.card(thread))
    await world.wait(3 * DAY)
    await world.say(world.alice, "me leave", days=0)
    assert world.deadline(thread) == world.now() + DAY
    assert world.pinged(thread) == {world.alice.id}


async def test_a_challenge_outlasts_the_quiet_hours_of_the_one_invited(world):
    await world.say(world.bob, "me preferences", quiet_hours="0-8")
    await world.challenge(pace="5m")
    await world.wait(8 * HOUR + 60)
    assert world.pinged(world.channel) == {world.bob.id}
    assert "is on" in text(await world.press(world.bob, world.posts()[0], "Accept"))


async def test_leave_that_is_ended_after_an_order_leaves_the_opponent_one_turn(world):
    thread = await world.duel(pace="1h")
    await world.say(world.alice, "me leave", days=10)
    await world.press(world.alice, world.card(thread), "Fight")
    await world.wait(DAY)
    await world.say(world.alice, "me leave", days=0)
    assert world.deadline(thread) == world.now() + HOUR
    assert world.pinged(thread) == {world.bob.id}


async def test_leave_that_held_nothing_up_starts_no_turn_again(world):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Fight")
    promised, posted = world.deadline(thread), len(world.posts(thread))
    await world.say(world.alice, "me leave", days=10)
    await world.wait(HOUR)
    await world.say(world.alice, "me leave", days=0)
    assert (world.deadline(thread), len(world.posts(thread))) == (promised, posted)


async def test_a_challenge_no_longer_waits_out_leave_that_has_been_ended(world):
    await world.say(world.bob, "me leave", days=10)
    await world.challenge(pace="1h")
    await world.wait(DAY)
    await world.say(world.bob, "me leave", days=0)
    assert f"<t:{world.now() + 3 * HOUR}:" in text(world.posts()[0])
    await world.wait(3 * HOUR + 1)
    assert world.sql("SELECT status FROM battles") == [("expired",)]


async def test_a_pause_does_not_keep_the_time_of_leave_that_ends_during_it(world):
    thread = await world.duel(pace="1h")
    await world.say(world.alice, "me leave", days=10)
    promised = world.deadline(thread)
    await world.say(world.admin, "referee pause")
    await world.say(world.admin, "referee resume")
    assert world.deadline(thread) == promised
    await world.say(world.admin, "referee pause")
    await world.say(world.alice, "me leave", days=0)
    await world.say(world.admin, "referee resume")
    assert world.deadline(thread) == world.now() + HOUR


async def test_nobody_is_reminded_of_a_practice(world):
    await world.say(world.alice, "practice")
    [thread] = world.channel.threads
    posts = len(world.posts(thread))
    await world.wait_until(world.deadline(thread) - 1)
    assert len(world.posts(thread)) == posts
    await world.wait(1)
    assert len(world.posts(thread)) == posts + 1
