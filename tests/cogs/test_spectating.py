import io
import json
import re

import discord
import pytest
from PIL import Image

from starduel_cogs.kit import permissions
from tests.ships import NEVER_ESCAPES
from tests.world import DAY, text


async def test_a_follower_joins_the_thread_and_hears_the_result(world):
    thread = await world.duel()
    await world.say(world.carol, "battle follow")
    await world.say(world.admin, "battle follow")
    assert "no longer" in text(await world.say(world.admin, "battle follow"))
    assert world.carol.id in world.env.backend.get_channel(thread.id).thread_members
    assert "Following" in text(await world.say(world.carol, "me waiting"))
    await world.turn(thread)
    assert world.carol.id not in world.pinged(thread)
    await world.turn(thread, "Flee", "Flee")
    assert world.pinged(thread) == {world.carol.id}


async def test_the_feed_gets_starts_and_results_until_it_is_deleted(world):
    feed = world.server.create_text_channel("feed")
    await world.env.settle()
    await world.say(world.admin, "settings feed", channel=feed)
    await world.turn(await world.duel(), "Flee", "Flee")
    begun, ended = world.posts(feed)
    assert "has begun" in text(begun)
    assert "both fled" in text(ended)
    world.env.backend.delete_channel(feed.id)
    await world.turn(await world.duel(), "Flee", "Flee")
    assert len(world.sent(feed)) == 3
    assert "feed`: none" in text(await world.say(world.admin, "settings show"))


async def test_status_has_a_three_line_catch_up_after_the_ships(world):
    thread = await world.duel({"weapons": "20 PPT"})
    await world.turn(thread)
    await world.press(world.alice, world.card(thread), "Fight")
    status = await world.say(world.carol, "battle status")
    ahead, blow, following, gap = status.embeds[0].description.split("\n")[5:9]
    hits = re.findall(r"1,200 ÷ \d+ = (\d+)", text(await world.say(world.carol, "battle log")))
    assert ahead.startswith("**Aster** (over 99% strength) is ahead of **Brig**")
    assert f"**Brig** lost {max(map(int, hits))} on turn" in blow
    assert (following, gap) == ("Waiting for bob.", "\u200b")


async def test_the_last_card_has_a_picture_with_alt_text_or_goes_without(world):
    last = await world.turn(await world.duel(), "Flee", "Flee")
    assert Image.open(io.BytesIO(world.file(last, ".png"))).width == 800
    assert "chart of each side" in last.attachments[0].description

    thread = await world.duel()
    world.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50013)
    last = await world.turn(thread, "Flee", "Flee")
    assert ("both fled" in text(last), last.attachments) == (True, [])


async def test_settings_check_names_each_missing_permission(world):
    assert "all that I need" in text(await world.say(world.admin, "settings check"))
    lost = discord.Permissions(attach_files=True, send_messages_in_threads=True)
    world.grant(permissions.NEEDED & ~lost)
    told = text(await world.say(world.admin, "settings check"))
    assert "lack: Attach Files, Send Messages in Threads." in told


@pytest.fixture
async def record(world):
    thread = await world.duel(NEVER_ESCAPES, {"warp": "LoopWarp"}, attrition=True)
    await world.turn(thread, "Flee", "Fight")
    await world.wait(DAY)
    refusal = await world.say(world.alice, "battle export")
    assert ("still being fought" in text(refusal), refusal.attachments) == (True, [])
    await world.turn(thread, "Fight", "Flee")
    return json.loads(world.file(await world.say(world.carol, "battle export")))


def verify(starduel, tmp_path, record, *options):
    (tmp_path / "record.json").write_text(json.dumps(record))
    return starduel("verify", "record.json", *options)


async def test_a_record_verifies_against_the_hash_shown_at_the_start(
    world, record, starduel, tmp_path
):
    shown = re.search(r"SHA-256: (\w+)", text(world.posts()[0]))[1]
    assert verify(starduel, tmp_path, record, "--hash", shown).status == 0
    assert "shown at the start" in verify(starduel, tmp_path, record, "--hash", "0" * 64).err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tamper", "told"),
    [
        (lambda r: r.update(seed="other"), "seed does not match"),
        (lambda r: r.update(version=2, novelty=1), "Upgrade"),
        (lambda r: r["seats"][0]["design"].update(explosion=9999), "Step 0 differs"),
        (lambda r: r["seats"][0].update(side=1), "Step 0 differs"),
        (lambda r: r["steps"][1]["orders"]["0"].update(choice="fight"), "Step 1 differs"),
        (lambda r: r["steps"][1]["orders"].pop("0"), "Step 1 differs"),
        (lambda r: r["steps"][2]["events"][-1].update(damage=0), "Step 2 differs: events.3.damage"),
        (lambda r: r["steps"].append(r["steps"][-1]), "Step 4 differs"),
        (lambda r: r["steps"].pop(), "outcome differs"),
        (lambda r: r["outcome"].update(points=[4, 0]), "outcome differs"),
        (lambda r: r.pop("steps"), "not a battle record"),
    ],
)
async def test_a_tampered_record_is_refused_at_the_first_difference(
    record, starduel, tmp_path, tamper, told
):
    tamper(record)
    run = verify(starduel, tmp_path, record)
    assert run.status == 1
    assert told in run.err


async def test_the_review_of_a_battle_that_was_not_fought_praises_nobody(world):
    armed = {"weapons": "134 PPT"}
    offer = await world.challenge(
        armed | {"explosion": 4000}, armed | {"explosion": 5800}, lift_cap=False
    )
    await world.press(world.bob, await world.press(world.bob, offer, "Accept"), "Accept anyway")
    await world.press(world.alice, world.card(world.channel.threads[0]), "Call it off")
    review = text(await world.say(world.carol, "battle review"))
    assert "it ended before any order was played" in review
    assert "Well played" not in review
    assert "decided it" not in review
