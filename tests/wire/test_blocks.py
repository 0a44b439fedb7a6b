"""A real process, when Cloudflare answers in Discord's place."""

import pytest

from tests.wire.cloudflare import BLOCKS
from tests.wire.neighbours import Neighbour, crowd
from tests.world import text

pytestmark = pytest.mark.slow


async def block_a_challenge(wire, *block):
    """Cloudflare refuses one post, and would let every later request through."""
    path, asked = f"/channels/{wire.channel.id}/messages", len(wire.asked)
    wire.hanging.add(path)
    await wire.say(wire.alice, "challenge", ship="Harrier")
    await wire.until(lambda: len(wire.asked) > asked)
    wire.blocked = block
    wire.hanging.clear()
    await wire.until(lambda: wire.waits())
    wire.blocked = None


@pytest.mark.parametrize("kind", BLOCKS)
async def test_a_block_holds_every_servers_posts(wire, kind):
    neighbour = await Neighbour().move_in(wire)
    await block_a_challenge(wire, kind, 3000)
    asked = len(wire.asked)
    for captain in neighbour.captains:
        await wire.say(captain, "declare", neighbour.channel, choice="fight")
    await wire.until(lambda: "battle 1" in wire.waits() or len(wire.asked) > asked)
    assert wire.asked[asked:] == []
    assert wire.sql("SELECT DISTINCT lane FROM outbox ORDER BY 1") == [("battle 1",), ("battle 2",)]


@pytest.mark.parametrize("kind", ["a 429 in JSON", "code 40333"])
async def test_a_post_goes_out_when_the_block_is_over(wire, kind):
    await wire.boot()
    await block_a_challenge(wire, kind, 3)
    await wire.posted()
    assert "challenges anyone" in text(wire.posts()[-1])


async def test_a_block_that_only_an_answer_met_holds_the_posts_too(wire):
    await wire.boot()
    wire.blocked = ("code 40333", 3000)
    await wire.alice.slash(wire.channel, "help")
    await wire.until(lambda: "could not acknowledge" in wire.output)
    wire.blocked = None
    await wire.say(wire.alice, "challenge", ship="Harrier")
    await wire.until(lambda: wire.waits() or wire.posts())
    assert wire.posts() == []


async def test_a_post_that_alone_is_blocked_backs_off_for_longer_than_the_rest_are_held(wire):
    await wire.boot()
    await block_a_challenge(wire, "code 40333", 3)
    assert wire.waits() == {"battle 1": 10}


async def test_a_refusal_by_discord_itself_holds_nothing(wire):
    await wire.boot()
    wire.faults.append(("POST", "/channels/*/messages", 403, {"code": 50001}))
    await crowd(wire, 2)
    await wire.until(lambda: wire.waits() or wire.posts())
    assert (len(wire.posts()), wire.waits()) == (1, {})
