"""`starduel selftest`, on the stand-in and, when a test server is given, on the real Discord."""

import os
import subprocess
import sys

import discord
import pytest

from starduel_cogs.kit import permissions
from tests.wire.buckets import SEND, START_THREAD, Limit

pytestmark = pytest.mark.slow

REAL_TOKEN, REAL_CHANNEL = os.environ.get("SELFTEST_TOKEN"), os.environ.get("SELFTEST_CHANNEL")
IN_A_THREAD = [
    "A second thread",
    "A map in a thread",
    "An animation in a thread",
    "An export in a thread",
    "Joining a thread",
    "Archiving and reopening",
]
CHECKS = [
    "Token",
    "Installation",
    "Commands",
    "Permissions",
    "A card with a picture",
    "An animation",
    "An edit",
    "A new picture",
    "Mentions",
    "A repeated post",
    "A thread",
    *IN_A_THREAD,
    "A DM to the owner",
    "Cleaning up",
]


def verdicts(output):
    lines = [line for line in output.splitlines() if line.startswith(("ok ", "FAIL ", "skip "))]
    return {line[6:].partition(":")[0]: line[:6].strip() for line in lines}


def link(scopes, granted):
    return {"scopes": scopes, "permissions": str(granted.value)}


def add_app(scopes, granted):
    return {"integration_types_config": {"0": {"oauth2_install_params": link(scopes, granted)}}}


async def selftest(wire, channel=None):
    await wire.launch(command=("selftest", "--channel", str(channel or wire.channel.id)))
    return await wire.process.wait()


async def test_on_the_stand_in_it_passes_and_leaves_nothing_behind(wire):
    wire.application = add_app(["applications.commands", "bot"], permissions.NEEDED)
    assert await selftest(wire) == 0, wire.output
    assert verdicts(wire.output) == dict.fromkeys(CHECKS, "ok")
    assert wire.posts() == wire.dms(wire.owner) == wire.buckets.overdrawn == []
    assert len(wire.channel.threads) == 2
    for thread in wire.channel.threads:
        assert wire.posts(thread) == []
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
    # As a new application has it.
    wire.application = add_app(["applications.commands"], discord.Permissions.none())
    wire.grant(permissions.NEEDED & ~discord.Permissions(create_public_threads=True))
    wire.faults.append(("POST", "/channels/*/messages", 403, {"code": 400001}))
    wire.faults.append(("POST", "/users/@me/channels", 403, {"code": 50007}))
    assert await selftest(wire) == 1
    assert verdicts(wire.output) == dict.fromkeys(CHECKS, "ok") | {
        "Installation": "FAIL",
        "Permissions": "FAIL",
        "A card with a picture": "FAIL",
        "An edit": "skip",
        "A new picture": "skip",
        "A thread": "FAIL",
        **dict.fromkeys(IN_A_THREAD, "skip"),
        "A DM to the owner": "FAIL",
    }
    for advice in ("lacks Create Public Threads", "limiting this server's uploads", "Allow direct"):
        assert advice in wire.output
    assert "add the scope bot" in wire.output
    assert wire.posts() == []


async def test_it_notices_a_channel_that_allows_only_one_thread(wire):
    wire.buckets.routes |= {START_THREAD: Limit(1, 3000), SEND: Limit(50, 1)}
    assert await selftest(wire) == 1
    assert verdicts(wire.output) == dict.fromkeys(CHECKS, "ok") | {"A second thread": "FAIL"}


@pytest.mark.parametrize(
    ("application", "verdict", "said"),
    [
        ({"integration_types_config": {"0": {}}}, "ok", "no Add App button"),
        ({"custom_install_url": "https://example.org/add"}, "ok", "opens https://example.org/add"),
        (add_app(["bot"], discord.Permissions(administrator=True)), "ok", "adds the bot"),
        ({"install_params": link(["bot"], permissions.TO_POST)}, "FAIL", "Create Public Threads"),
        ({"integration_types_config": {"1": {}}}, "FAIL", "tick Guild Install"),
        ({"bot_require_code_grant": True}, "FAIL", "turn off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.org"}, "FAIL", "clear Interactions"),
    ],
)
async def test_it_says_how_the_application_is_installed(wire, application, verdict, said):
    wire.application = application
    await wire.launch(command=("selftest", "--channel", str(wire.channel.id)))
    await wire.until(lambda: "Installation" in verdicts(wire.output))
    assert (verdicts(wire.output)["Installation"], said in wire.output) == (verdict, True)


async def test_a_channel_that_the_bot_cannot_see_gets_the_invite_link(wire):
    assert await selftest(wire, channel=123) == 1
    assert "cannot see a channel with id 123" in wire.output
    assert "oauth2/authorize" in wire.output
