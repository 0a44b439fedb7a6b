import sqlite3
from contextlib import closing

import aiohttp
import pytest

from tests.world import DAY, HOUR, labels, text


async def declare(world, battle="1"):
    for captain in (world.alice, world.bob):
        await world.say(captain, "declare", choice="fight", battle=battle)


@pytest.mark.parametrize("status", [500, 503, 429, 401])
async def test_a_failing_battle_backs_off_keeps_its_order_and_blocks_no_other(world, status):
    failing, sound = await world.duel(), await world.duel()
    world.env.inject_error("POST", f"/channels/{failing.id}/messages", status=status, times=None)
    for battle in "112":
        await declare(world, battle)
    assert "Turn 2" in text(world.card(sound))
    await world.wait(HOUR)
    assert 8 <= len(world.sent(failing)) <= 13
    world.env.backend.faults.clear()
    await world.wait(HOUR)
    posts = world.posts(failing)
    assert [post.embeds[0].title.split()[4] for post in posts] == ["1", "2", "3"]
    assert ["Fight" in labels(post) for post in posts[1:]] == [False, True]


@pytest.mark.parametrize("fault", [ConnectionResetError(), TimeoutError(), aiohttp.ClientError()])
async def test_a_broken_connection_is_retried(world, monkeypatch, fault):
    thread = await world.duel()

    async def broken(*_, **__):
        raise fault

    with monkeypatch.context() as network:
        network.setattr(world.env.bot.http, "request", broken)
        await declare(world)
    await world.wait(10)
    assert "Turn 2" in text(world.card(thread))


async def test_a_card_that_discord_will_never_take_is_not_sent_again(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await declare(world)
    await world.wait(HOUR)
    assert len(world.sent(thread)) == 2
    await declare(world)
    assert "Turn 3" in text(world.card(thread))


async def test_a_card_that_automod_blocks_still_brings_its_buttons(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await declare(world)
    assert "Discord refused" in text(world.card(thread))
    assert "Turn 3" in text(await world.turn(thread))


async def test_a_press_that_discord_did_not_acknowledge_does_nothing(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.click(world.card(thread), label="Flee")
    assert world.sql("SELECT * FROM orders") == []


async def pragma(world, setting):
    world.env.bot.database._writer.direct.execute(f"PRAGMA {setting}")


async def test_a_locked_database_is_an_honest_not_recorded(world, monkeypatch):
    thread = await world.duel()
    monkeypatch.setattr("starduel_rules.store.writer.PATIENCE_SECONDS", 0.05)
    with closing(sqlite3.connect(world.settings.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        answer = await world.press(world.alice, world.card(thread), "Flee")
        assert "**not recorded**, because the database is locked" in text(answer)
        assert "alice, bob" in text(await world.say(world.alice, "battle status"))
    assert "Recorded" in text(await world.press(world.alice, world.card(thread), "Flee"))


async def test_a_full_disk_loses_nothing_that_was_confirmed_and_forfeits_nobody(world):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    await pragma(world, "max_page_count = 1")
    answer = await world.say(world.bob, "orders", plan="fight")
    while "not recorded" not in text(answer):
        answer = await world.register(world.carol, f"Filler {answer.id}")
    assert "the disk is full" in text(answer)
    await pragma(world, "max_page_count = 100000")
    assert '"0":{"choice":"flee"' in world.sql("SELECT orders FROM steps WHERE number = 1")[0][0]


async def test_deadlines_wait_while_the_database_cannot_be_written(world):
    thread = await world.duel()
    await world.wait(DAY - 1)
    await pragma(world, "query_only = ON")
    await world.wait(HOUR)
    await pragma(world, "query_only = OFF")
    await world.wait(60)
    assert "Turn 1" in text(world.card(thread))
    assert world.deadline(thread) > world.now() + HOUR / 2
