"""What one member can ask of the bot, and take from the others."""

import re

import pytest

from starduel_rules.records import read_record, verify
from tests.world import DAY, HOUR, MINUTE, labels, text


async def test_past_the_limit_a_member_is_refused_but_can_still_declare(world):
    thread = await world.duel()
    await world.wait(2 * MINUTE)
    for _ in range(120):
        assert "Starduel" in text(await world.say(world.alice, "help"))
    for refusal in (
        await world.say(world.alice, "help"),
        await world.press(world.alice, world.card(thread), "Advice"),
    ):
        assert "more than 120 commands and presses in a minute" in text(refusal)
    assert "Recorded" in text(await world.press(world.alice, world.card(thread), "Flee"))
    assert "Changed" in text(await world.say(world.alice, "declare", choice="fight"))
    assert "Starduel" in text(await world.say(world.bob, "help"))
    await world.wait(MINUTE + 1)
    assert "Starduel" in text(await world.say(world.alice, "help"))


async def long_squadron_battle(world, turns=20):
    for who in (world.alice, world.bob):
        await world.register(who, "Hulk")
    picker = await world.say(world.alice, "challenge", ships=6, turns=turns)
    for _ in range(6):
        picker = await world.choose(world.alice, picker, "Hulk")
    picker = await world.press(world.bob, world.posts()[-1], "Accept")
    for _ in range(6):
        picker = await world.choose(world.bob, picker, "Hulk")
    await world.say(world.alice, "orders", plan="fight")
    return world.channel.threads[0]


@pytest.mark.slow
async def test_a_long_run_of_turns_is_played_a_few_to_a_transaction_and_told_on_one_card(world):
    thread = await long_squadron_battle(world, turns=200)
    statements = []
    world.env.bot.database._writer.direct.set_trace_callback(statements.append)
    await world.say(world.bob, "orders", plan="fight")
    transactions = "\n".join(statements).split("SAVEPOINT")
    steps = [set(re.findall(r"INTO steps VALUES \(1, (\d+)", each)) for each in transactions]
    assert (max(map(len, steps)), sum(map(len, steps))) == (5, 200)
    _, last = world.posts(thread)
    assert "200 turns were played at once" in text(last)
    verify(read_record(world.file(await world.say(world.bob, "battle export"))))


@pytest.mark.slow
async def test_a_long_run_that_is_interrupted_is_still_told_whole(world):
    thread = await long_squadron_battle(world)
    await world.env.bot.referee.alarm.stop()
    await world.say(world.bob, "orders", plan="fight")
    await world.say(world.bob, "orders", plan="none")
    await world.restart()
    assert "5 turns were played at once" in text(world.card(thread))
    assert world.deadline(thread) == world.now() + DAY


@pytest.mark.slow
async def test_a_rounds_end_plays_out_a_long_battle_and_says_so_once(world):
    await world.say(
        world.carol,
        "campaign create",
        name="Cup",
        format="series",
        ships=6,
        pace="1h",
        rounds=1,
        round_length="2h",
    )
    names = [f"Hulk {n}" for n in range(6)]
    for who in (world.alice, world.bob):
        for name in names:
            await world.register(who, name)
        await world.choose(who, await world.say(who, "campaign join"), *names)
    await world.say(world.carol, "campaign start")
    await world.wait(2 * HOUR)
    posts = [text(post) for post in world.posts(world.channel.threads[0])]
    assert sum("the computer finishes battle 1" in post for post in posts) == 1
    assert "Ended on turn 30" in posts[-1]
    assert world.sql("SELECT status FROM campaigns") == [("finished",)]


async def test_one_member_cannot_take_every_campaign_and_idle_sign_ups_lapse(world):
    for number in range(6):
        answer = await world.say(world.bob, "campaign create", name=f"C{number}", format="league")
    assert "You run 5 campaigns" in text(answer)
    await world.wait(13 * DAY)
    await world.say(world.alice, "campaign join", campaign="C0", ship="Harrier")
    await world.wait(DAY)
    assert [s for (s,) in world.sql("SELECT status FROM campaigns ORDER BY id")] == ["signup"] + [
        "cancelled"
    ] * 4
    assert "nobody joined or started it for 14 days" in text(world.posts()[-1])
    assert "Join" not in labels(world.posts()[1])
    assert "open" in text(await world.say(world.bob, "campaign create", name="C", format="league"))


async def test_challenging_and_cancelling_cannot_ping_without_end(world):
    async def pester(**whom):
        answer = await world.say(world.alice, "challenge", ship="Harrier", **whom)
        if went_up := "is up" in text(answer):
            await world.press(world.alice, world.posts()[-1], "Cancel")
        return went_up

    assert [await pester(opponent=world.bob) for _ in range(5)] == [True] * 3 + [False] * 2
    assert [await pester() for _ in range(9)] == [True] * 7 + [False] * 2
    await world.wait(HOUR)
    assert await pester(opponent=world.bob)


async def test_abandoned_pickers_neither_pile_up_nor_lock_their_member_out(world):
    await world.say(world.bob, "challenge")
    for _ in range(21):
        assert "Which ship" in text(await world.say(world.alice, "challenge"))
    assert world.sql("SELECT id FROM battles ORDER BY id") == [(1,), (20,), (21,), (22,)]
    assert world.sql("SELECT count(*) FROM timers") == [(4,)]
    assert "Battle 23" in text(await world.say(world.alice, "practice", ship="Bulwark"))
    await world.wait(HOUR)
    assert world.sql("SELECT id FROM battles") == [(23,)]


@pytest.mark.parametrize("acts", [["move"], ["pause", "resume"]])
async def test_a_long_run_goes_on_whatever_a_referee_does_in_the_middle_of_it(world, acts):
    await long_squadron_battle(world)
    await world.env.bot.referee.alarm.stop()
    await world.say(world.bob, "orders", plan="fight")
    for act in acts:
        await world.say(world.admin, f"referee {act}")
    await world.restart()
    assert world.sql("SELECT status, step FROM battles") == [("ended", 20)]
