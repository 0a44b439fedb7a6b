"""`starduel run` as a process, over discord.py's own HTTP and websocket code."""

import pytest

from starduel_rules.store import backups
from tests.wire.crashes import crash_repeatedly
from tests.world import labels, text

pytestmark = pytest.mark.slow


async def test_a_rejected_token_is_one_clear_line(wire):
    await wire.launch("wrong", STARDUEL_LOG_LEVEL="warning")
    assert await wire.process.wait() == 1
    [line] = wire.output.splitlines()
    assert "rejected DISCORD_TOKEN" in line


async def test_it_logs_in_plays_stops_on_sigterm_and_carries_on(wire):
    await wire.boot()
    assert wire.intents == 1
    assert "permissions=377957239808" in wire.output
    commands = wire.alice.available_commands(wire.channel)
    await wire.register(wire.alice, "Aster")
    await wire.register(wire.bob, "Brig")
    await wire.say(wire.alice, "challenge")
    await wire.posted()
    await wire.press(wire.bob, wire.posts()[-1], "Accept")
    await wire.posted()
    [thread] = wire.channel.threads
    await wire.press(wire.alice, wire.card(thread), "Flee")

    wire.process.terminate()
    assert await wire.process.wait() == 0
    assert not wire.settings.database.with_name("starduel.db-wal").exists()

    await wire.boot()
    assert wire.alice.available_commands(wire.channel) == commands
    assert [scope for scope, synced in wire.env.backend.commands.items() if synced] == [None]
    await wire.press(wire.bob, wire.card(thread), "Flee")
    await wire.posted()
    assert "both fled" in text(wire.posts(thread)[-1])


async def test_a_running_bot_is_healthy_and_backs_itself_up(wire, starduel):
    await wire.boot()
    await wire.until(lambda: wire.sql("SELECT 1 FROM pulse WHERE connected"))
    assert starduel("health").status == 0
    await wire.until(lambda: backups.automatic(wire.settings.database))
    wire.process.terminate()
    await wire.process.wait()
    assert starduel("health").status == 1


async def test_it_rides_out_a_429_a_503_and_a_dropped_gateway(wire):
    await wire.boot()
    await wire.say(wire.alice, "practice", level="Cadet")
    await wire.posted()
    [thread] = wire.channel.threads
    wire.faults += [("POST", "/channels/*/messages", status) for status in (429, 503)]
    await wire.socket.close(code=4000)
    # Made while the bot is cut off, so it arrives only if the session is resumed.
    await wire.say(wire.alice, "orders", plan="fight")
    await wire.posted()
    assert (wire.logins, wire.resumes, wire.faults) == (1, 1, [])
    assert ["Play again" in labels(post) for post in wire.posts(thread)] == [False, True]
    assert f"server {wire.server.id}, battle 1: retrying in 10 s" in wire.output


async def test_sigkill_under_play_loses_no_confirmed_order(tmp_path):
    figures = await crash_repeatedly(tmp_path, kills=3, buckets=True)
    assert figures["confirmed orders, all kept"] > 0
