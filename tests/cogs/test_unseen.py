"""No player pays for the bot's trouble: a clock runs only while its card is out."""

import pytest

from tests.world import DAY, HOUR, MINUTE, text


def fail_posts(world, status=503, code=0, path="/channels/*/messages"):
    world.env.inject_error("POST", path, status=status, code=code, times=None)


async def declare(world):
    for captain in (world.alice, world.bob):
        await world.say(captain, "declare", choice="fight")


def progress(world):
    return world.sql("SELECT status, step, misses FROM battles")


def posted_at(message):
    return int(message.created_at.timestamp())


@pytest.mark.parametrize("outage", [10 * MINUTE, DAY + HOUR])
async def test_a_turn_has_its_whole_time_from_when_its_card_goes_out(world, outage):
    thread = await world.duel()
    fail_posts(world)
    await declare(world)
    await world.wait(outage)
    world.env.backend.faults.clear()
    await world.wait(10 * MINUTE)
    card = world.card(thread)
    assert len(world.posts(thread)) == 2
    assert world.deadline(thread) == posted_at(card) + DAY
    await world.wait_until(world.deadline(thread) - 1)
    assert progress(world) == [("live", 1, "{}")]
    await world.wait(1)
    assert "missed the deadline" in text(world.card(thread))


async def test_a_card_that_was_dropped_is_sent_again_and_costs_no_turn(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await declare(world)
    await world.wait(DAY)
    assert "Turn 2" in text(world.card(thread))
    assert world.deadline(thread) == posted_at(world.card(thread)) + DAY
    assert world.pinged(thread) == {world.alice.id, world.bob.id}


async def test_a_battle_that_can_be_shown_nowhere_waits_and_comes_back_by_itself(world, starduel):
    await world.duel(pace="1h")
    fail_posts(world, 403, 50001)
    await declare(world)
    await world.wait(4 * DAY)
    assert progress(world) == [("live", 1, "{}")]
    assert len(world.sent(world.channel)) < 10
    assert "battle 1 is held" in starduel("troubles").out
    world.env.backend.faults.clear()
    await world.wait(DAY)
    assert "Turn 2" in text(world.posts()[1])
    assert "Nothing is set aside" in starduel("troubles").out
    await world.wait_until(world.deadline(world.channel))
    assert "missed the deadline" in text(await world.say(world.bob, "battle log"))


async def test_the_host_can_end_a_battle_that_can_be_shown_nowhere(world, starduel):
    await world.duel()
    fail_posts(world, 403, 50001)
    await declare(world)
    await world.wait(3 * DAY)
    assert starduel("troubles", "--drop", 1).status == 0
    assert "no result" in text(await world.say(world.bob, "battle status"))


@pytest.mark.slow
async def test_a_round_waits_for_its_posts(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series", pace="1h")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Harrier", second="Bulwark")
    fail_posts(world)
    await world.say(world.carol, "campaign start")
    # A round lasts 7 hours at this pace.
    await world.wait(8 * HOUR)
    assert progress(world) == []
    world.env.backend.faults.clear()
    await world.wait(10 * MINUTE)
    assert f"by <t:{posted_at(world.posts()[-1]) + HOUR}:f>" in text(world.posts()[-1])

    fail_posts(world)
    await world.wait(8 * HOUR)
    assert progress(world) == [("live", 0, "{}")]
    world.env.backend.faults.clear()
    await world.wait(HOUR)
    assert progress(world) == [("live", 0, "{}")]
    assert "Turn 1" in text(world.card(world.channel.threads[0]))


@pytest.mark.parametrize("jump", [2 * MINUTE, 5 * DAY])
async def test_a_clock_that_jumps_past_a_deadline_costs_no_turn_and_stops_no_timer(world, jump):
    thread = await world.duel()
    await world.wait(DAY - MINUTE)
    world.jump(jump)
    await world.say(world.carol, "me preferences")
    assert progress(world) == [("live", 0, "{}")]
    assert world.deadline(thread) > world.now()
    await world.wait_until(world.deadline(thread))
    assert "Miss 1 of 3" in text(world.card(thread))


@pytest.mark.parametrize("act", ["resume", "substitute"])
@pytest.mark.slow
async def test_a_card_that_is_shown_afresh_must_go_out_too(world, act):
    await world.duel()
    if act == "resume":
        await world.say(world.admin, "referee pause")
    fail_posts(world)
    whom = {"captain": world.bob, "substitute": world.carol} if act == "substitute" else {}
    await world.say(world.admin, f"referee {act}", **whom)
    await world.wait(4 * DAY)
    assert progress(world) == [("live", 0, "{}")]


async def test_a_card_that_goes_out_while_the_bot_is_cut_off_starts_no_clock(world):
    thread = await world.duel(pace="1h")
    fail_posts(world)
    await declare(world)
    with world.env._bot_scope():
        world.env.bot.dispatch("shard_disconnect", 0)
    await world.wait(MINUTE)
    world.env.backend.faults.clear()
    await world.wait(5 * HOUR)
    assert "Turn 2" in text(world.card(thread))
    assert progress(world) == [("live", 1, "{}")]


async def test_a_card_whose_row_is_spoilt_costs_no_turn(world, errors):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await declare(world)
    world.sql("UPDATE outbox SET notice = ''")
    await world.wait(DAY)
    assert "cannot be read" in errors.pop()
    assert (progress(world), "Turn 2" in text(world.card(thread))) == ([("live", 1, "{}")], True)


async def test_a_round_waits_for_a_battle_that_can_be_shown_nowhere(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series", pace="1h")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Bulwark")
    fail_posts(world, 403, 50001)
    await world.say(world.carol, "campaign start")
    await world.wait(2 * DAY)
    assert progress(world) == [("live", 0, "{}")]


async def test_an_old_card_that_the_host_retries_does_not_become_the_live_one(world, starduel):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    for _ in range(2):
        await declare(world)
    starduel("troubles", "--retry", 1)
    await world.restart()
    await world.say(world.alice, "declare", choice="fight")
    assert world.card(thread).content.startswith(f"Waiting for <@{world.bob.id}>.\n")


async def test_a_battle_whose_card_was_refused_shows_no_deadline(world):
    await world.duel()
    assert "Due" in text(await world.say(world.alice, "me waiting"))
    fail_posts(world, 400, 50035)
    await declare(world)
    status = text(await world.say(world.alice, "battle status"))
    assert ("clock is stopped" in status, "Deadline" in status) == (True, False)
    assert "Due" not in text(await world.say(world.alice, "me waiting"))
