import pytest

from tests.world import DAY, HOUR, labels, text


@pytest.fixture
async def referee(world):
    role = world.server.create_role("Referee")
    await world.env.settle()
    await world.say(world.admin, "settings referee", role=role)
    return world.member("ref", role)


async def test_only_referees_may_step_in(world, referee):
    thread = await world.duel()
    for command in ("pause", "resume", "move", "end"):
        assert "for referees" in text(await world.say(world.alice, f"referee {command}"))
    assert "for referees" in text(await world.say(world.alice, "referee extend", by="1h"))
    assert len(world.posts(thread)) == 1


async def test_a_pause_stops_the_clock_and_keeps_the_time_left(world, referee):
    thread = await world.duel()
    await world.wait(4 * HOUR)
    await world.say(referee, "referee pause")
    assert f"{referee.mention} paused" in text(world.posts(thread)[-1])
    assert "Paused" in world.card(thread).content
    await world.wait(30 * DAY)
    await world.say(referee, "referee resume")
    assert world.deadline(thread) == world.now() + 20 * HOUR
    assert sum("Fight" in labels(post) for post in world.posts(thread)) == 1


async def test_orders_given_during_a_pause_are_played_on_resuming(world, referee):
    thread = await world.duel()
    await world.say(referee, "referee pause")
    await world.turn(thread, "Flee", "Flee")
    assert world.sql("SELECT status FROM battles") == [("live",)]
    await world.say(referee, "referee resume")
    assert "both fled" in text(world.posts(thread)[-1])


async def test_extending_moves_the_deadline(world, referee):
    thread = await world.duel()
    await world.say(referee, "referee extend", by="6 hours")
    assert "added 6 hours" in text(world.posts(thread)[-1])
    assert world.deadline(thread) == world.now() + 30 * HOUR


async def test_a_substitute_inherits_no_order_and_sees_none(world, referee):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    await world.say(world.alice, "orders", plan="flee", below=37)
    swap = {"captain": world.alice}
    assert "already in" in text(
        await world.say(referee, "referee substitute", **swap, substitute=world.bob)
    )
    await world.say(referee, "referee substitute", **swap, substitute=referee)
    assert world.pinged(thread) == {referee.id, world.bob.id}
    assert "In force: none" in text(await world.say(referee, "orders"))
    assert "Recorded" in text(await world.press(referee, world.card(thread), "Flee"))
    assert "watching" in text(await world.press(world.alice, world.card(thread), "Fight"))


async def test_a_log_moves_to_where_the_referee_is(world, referee):
    thread = await world.duel()
    elsewhere = world.server.create_text_channel("elsewhere")
    await world.say(referee, "referee move", elsewhere)
    assert "moved battle 1 here" in text(world.posts(elsewhere)[0])
    assert labels(world.posts(thread)[-1]) == []
    assert "Turn 2" in text(await world.turn(elsewhere))


@pytest.mark.parametrize(
    ("ruling", "points"),
    [({}, "No points"), ({"draw": True}, "alice **2**"), ({"winner": "bob"}, "bob **4**")],
)
async def test_a_referee_ends_a_battle_without_revealing_its_pending_orders(
    world, referee, starduel, tmp_path, ruling, points
):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    ruling = {"winner": world.bob} if "winner" in ruling else ruling
    await world.say(referee, "referee end", battle="1", **ruling)
    assert "ended battle 1" in text(world.posts(thread)[-2])
    assert points in text(world.posts(thread)[-1])
    record = world.file(await world.say(referee, "battle export"))
    assert b"flee" not in record
    (tmp_path / "record.json").write_bytes(record)
    assert starduel("verify", "record.json").status == 0
