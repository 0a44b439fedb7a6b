"""Following captains and campaigns, the feed's digest, and records."""

import io
import json

from PIL import Image

from tests.cogs.test_campaigns import titled
from tests.cogs.test_peoples_data import everything
from tests.cogs.test_predictions import resign, stock_duel
from tests.ships import ALWAYS_ESCAPES, NEVER_ESCAPES
from tests.world import DAY, HOUR, labels, text


async def test_a_captains_follower_hears_of_each_battle_until_they_stop(world):
    following = await world.say(world.carol, "battle follow", captain=world.alice)
    assert "alice" in text(await world.say(world.carol, "me waiting"))
    thread = await world.duel()
    [summons] = [post for post in world.posts(thread) if "has begun" in post.content]
    assert f"<@{world.carol.id}>" in summons.content
    assert "**Aster** (alice) vs **Brig** (bob)" in summons.content
    assert "Who will win" in text(await world.press(world.carol, summons, "Predict"))
    await resign(world, world.bob)
    assert world.pinged(thread) == {world.carol.id}

    await world.press(world.carol, following, "Stop following")
    for who in (world.alice, world.bob):
        await world.press(who, world.card(thread, "Rematch"), "Rematch")
    assert str(world.carol.id) not in "".join(map(text, world.posts(world.channel.threads[-1])))
    assert len(world.channel.threads) == 2


async def test_one_who_follows_a_captain_in_mid_battle_hears_of_its_end(world):
    thread = await world.duel()
    await world.say(world.carol, "battle follow", captain=world.alice)
    await resign(world, world.bob)
    assert world.pinged(thread) == {world.carol.id}


async def test_a_substitutes_follower_hears_of_the_end(world):
    await world.say(world.admin, "battle follow", captain=world.carol)
    thread = await world.duel()
    await world.say(world.admin, "referee substitute", captain=world.bob, substitute=world.carol)
    await resign(world, world.alice)
    assert world.pinged(thread) == {world.admin.id}


async def test_a_follower_who_asked_for_dms_gets_a_link_and_practice_calls_nobody(world):
    await world.say(world.carol, "me preferences", pings="dm")
    await world.say(world.carol, "battle follow", captain=world.alice)
    await world.say(world.alice, "practice")
    assert not world.dms(world.carol)
    await world.duel()
    assert labels(world.dms(world.carol)[0]) == ["Go to the battle"]


async def test_a_campaigns_follower_hears_of_each_round_and_the_end(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series", rounds=2)
    for _ in range(2):
        assert "You follow **Cup**" in text(
            await world.press(world.admin, world.posts()[0], "Follow")
        )
    for who in (world.alice, world.bob):
        await world.say(who, "campaign join", ship="Bulwark")
    await world.say(world.carol, "campaign start")
    while not titled(world, "Chronicle"):
        await world.wait(4 * DAY)
    told = [post.content for post in world.posts() if f"<@{world.admin.id}>" in post.content]
    news = [each.rpartition("** ")[2] for each in told]
    assert news == ["has begun round 1.", "has begun round 2.", "is over."]


async def test_followers_are_not_called_to_rounds_that_computers_have_already_played(world):
    await world.say(world.alice, "campaign create", name="Cup", format="knockout")
    await world.say(world.alice, "campaign join", ship="Bulwark")
    await world.say(world.alice, "campaign fill", computers=7)
    await world.say(world.carol, "battle follow", campaign="Cup")
    await world.say(world.alice, "campaign start")
    await resign(world, world.alice)
    await world.wait(HOUR)
    told = [post.content for post in world.posts() if f"<@{world.carol.id}>" in post.content]
    assert len(set(told)) == len(told)
    assert told[-1].endswith("is over.")


async def test_following_has_a_limit_and_takes_one_thing_at_a_time(world):
    both = await world.say(world.carol, "battle follow", captain=world.alice, campaign="Cup")
    assert "only one at a time" in text(both)
    for number in range(26):
        answer = await world.say(world.carol, "battle follow", captain=world.member(f"m{number}"))
    assert "which is the most" in text(answer)
    assert world.sql("SELECT count(*) FROM fans") == [(25,)]


async def test_erasing_either_party_ends_a_following(world):
    await world.say(world.carol, "battle follow", captain=world.alice)
    await world.say(world.alice, "battle follow", captain=world.bob)
    export = json.loads(world.file(await world.say(world.alice, "me export")))
    assert [each["name"] for each in export["also_following"]] == ["bob"]
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert world.sql("SELECT * FROM fans") == []
    assert "alice" not in everything(world)


async def feed_with_digest(world, digest):
    feed = world.server.create_text_channel("feed")
    await world.env.settle()
    await world.say(world.admin, "settings feed", channel=feed)
    settings = await world.say(world.admin, "settings feed", digest=digest)
    assert f"<#{feed.id}>, with a {digest} digest" in text(settings)
    return feed


async def test_the_digest_tells_the_day_and_a_quiet_day_posts_nothing(world):
    feed = await feed_with_digest(world, "daily")
    await world.wait(HOUR)
    hurt = {"explosion": 100, "weapons": "1 PPT"}
    thread = await world.duel(hurt | ALWAYS_ESCAPES, hurt | NEVER_ESCAPES)
    assert "**Aster** (alice) vs **Brig** (bob)" in text(world.posts(feed)[-1])
    await world.turn(thread, "Flee", "Fight")
    assert "(alice)" in text(world.posts(feed)[-1]).splitlines()[1]
    for who in (world.alice, world.bob):
        await world.press(who, world.card(thread, "Rematch"), "Rematch")
    await world.say(world.admin, "referee pause", battle="2")
    await world.say(world.carol, "campaign create", name="Winter Cup", format="knockout")
    await world.wait(DAY)

    digest = text(world.posts(feed)[-1])
    assert digest.startswith("The day's battles")
    results, _, live = digest.partition("**Live now**")
    assert "[Battle 1](https://discord.com/channels/" in results
    assert "**Narrowest escape:** alice got a ship out of [Battle 1]" in results
    assert "[Battle 2]" in live
    assert f"Winter Cup · open to join · <#{world.channel.id}>" in live
    posted = len(world.posts(feed))
    await world.wait(3 * DAY)
    assert len(world.posts(feed)) == posted


async def test_the_digest_names_the_upset_and_the_ladders_moves_even_after_an_outage(world):
    feed = await feed_with_digest(world, "weekly")
    await world.wait(HOUR)
    await world.duel({"explosion": 100}, {"explosion": 92}, lift_cap=False)
    await resign(world, world.alice)
    await world.restart(down_for=15 * DAY)
    await world.wait(HOUR)
    [digest] = [text(post) for post in world.posts(feed) if "**Results**" in text(post)]
    assert digest.startswith("14 days of battles")
    assert "**Biggest upset:** **Brig** (bob) won" in digest
    assert "**Ladder:** bob **+" in digest


async def test_changing_the_digests_period_leaves_nothing_out_in_silence(world):
    feed = await feed_with_digest(world, "weekly")
    await world.duel()
    await resign(world, world.bob)
    for number in range(4):
        await world.say(world.carol, "campaign create", name=f"Cup {number}", format="league")
    await world.wait(3 * DAY)
    await world.say(world.admin, "settings feed", digest="daily")
    await world.wait(8 * DAY)
    [digest] = [text(post) for post in world.posts(feed) if "**Results**" in text(post)]
    assert digest.startswith("3 days of battles")
    assert "[Battle 1]" in digest
    assert "There are more." in digest


async def test_a_digest_needs_a_feed_and_goes_with_it(world):
    assert "name a channel" in text(await world.say(world.admin, "settings feed", digest="daily"))
    feed = await feed_with_digest(world, "daily")
    await world.say(world.admin, "settings feed")
    await world.duel()
    await resign(world, world.bob)
    await world.wait(2 * DAY)
    assert not world.posts(feed)


async def test_a_record_shows_head_to_head_and_a_chart_but_only_its_owner_sees_practice(world):
    _, thread = await stock_duel(world)
    await resign(world, world.bob)
    for who in (world.alice, world.bob):
        await world.press(who, world.card(thread, "Rematch"), "Rematch")
    await resign(world, world.bob)
    await world.say(world.alice, "practice", level="Admiral")
    await resign(world, world.alice)

    theirs = await world.say(world.bob, "me record", member=world.alice)
    assert "against you**\n2 won · 0 drawn · 0 lost" in text(theirs)
    assert "Admiral" not in text(theirs)
    assert Image.open(io.BytesIO(world.file(theirs))).width == 800
    assert "You follow **alice**" in text(await world.press(world.bob, theirs, "Follow"))
    assert "not met" in text(await world.say(world.carol, "me record", member=world.alice))
    own = text(await world.say(world.alice, "me record"))
    assert "bob: 2 won · 0 drawn · 0 lost" in own
    assert "Admiral: 0 won · 0 drawn · 1 lost" in own
