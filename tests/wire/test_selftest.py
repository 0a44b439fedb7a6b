"""`starduel selftest`, on the stand-in and, when a test server is given, on the real Discord."""

import os
import subprocess
import sys

import discord
import pytest

from starduel_cogs.kit import permissions

pytestmark = pytest.mark.slow

REAL_TOKEN, REAL_CHANNEL = os.environ.get("SELFTEST_TOKEN"), os.environ.get("SELFTEST_CHANNEL")
CHECKS = [
    "Token",
    "Commands",
    "Permissions",
    "A card with a picture",
    "An animation",
    "An edit",
    "Mentions",
    "A thread",
    "Archiving and reopening",
    "A DM to the owner",
    "Cleaning up",
]


def verdicts(output):
    lines = [line for line in output.splitlines() if line.startswith(("ok ", "FAIL ", "skip "))]
    return {line[6:].partition(":")[0]: line[:6].strip() for line in lines}


async def selftest(wire, channel=None):
    await wire.launch(command=("selftest", "--channel", str(channel or wire.channel.id)))
    return await wire.process.wait()


async def test_on_the_stand_in_it_passes_and_leaves_nothing_behind(wire):
    assert await selftest(wire) == 0, wire.output
    assert verdicts(wire.output) == dict.fromkeys(CHECKS, "ok")
    [thread] = wire.channel.threads
    assert wire.posts() == wire.posts(thread) == wire.dms(wire.owner) == []
    assert wire.env.backend.channels[thread.id].thread_metadata.archived
    assert not wire.settings.database.exists()


@pytest.mark.skipif(
    not (REAL_TOKEN and REAL_CHANNEL), reason="Needs SELFTEST_TOKEN and SELFTEST_CHANNEL."
)
def test_on_the_real_discord_it_passes():
    command = [sys.executable, "-m", "starduel_bot", "selftest", "--channel", REAL_CHANNEL]
    environment = os.environ | {"DISCORD_TOKEN": REAL_TOKEN}
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert verdicts(run.stdout) == dict.fromkeys(CHECKS, "ok"), run.stdout + run.stderr


async def test_it_says_what_failed_and_what_to_do_and_still_cleans_up(wire):
    wire.grant(permissions.NEEDED & ~discord.Permissions(create_public_threads=True))
    wire.faults.append(("POST", "/channels/*/messages", 403, {"code": 400001}))
    wire.faults.append(("POST", "/users/@me/channels", 403, {"code": 50007}))
    assert await selftest(wire) == 1
    assert verdicts(wire.output) == dict.fromkeys(CHECKS, "ok") | {
        "Permissions": "FAIL",
        "A card with a picture": "FAIL",
        "An edit": "skip",
        "A thread": "FAIL",
        "Archiving and reopening": "skip",
        "A DM to the owner": "FAIL",
    }
    for advice in ("lacks Create Public Threads", "limiting this server's uploads", "Allow direct"):
        assert advice in wire.output
    assert wire.posts() == []


async def test_a_channel_that_the_bot_cannot_see_gets_the_invite_link(wire):
    assert await selftest(wire, channel=123) == 1
    assert "cannot see a channel with id 123" in wire.output
    assert "oauth2/authorize" in wire.output
