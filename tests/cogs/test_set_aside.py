"""One spoilt row stops nothing else, is reported, and can be cleared without SQL."""

import pytest

from tests.cogs.test_campaigns import campaign, table
from tests.world import DAY, HOUR, text

SPOILT = ["{}", "not json", '{"game": "chess", "options": {}}']


def verdicts(world, starduel, monkeypatch):
    """Of health and doctor, with all else that they check in order."""
    monkeypatch.setenv("DISCORD_TOKEN", "a.token")
    monkeypatch.setattr("time.time", world.now)
    world.sql("REPLACE INTO pulse VALUES (1, ?, ?, 1)", world.now(), world.now())
    return [starduel(command).status for command in ("health", "doctor")]


@pytest.mark.parametrize("terms", SPOILT)
async def test_a_spoilt_battle_is_set_aside_and_the_rest_run(
    world, errors, starduel, monkeypatch, terms
):
    broken, sound = await world.duel(), await world.duel()
    await world.press(world.alice, world.card(broken), "Flee")
    [(good,)] = world.sql("SELECT terms FROM battles WHERE id = 1")
    assert verdicts(world, starduel, monkeypatch) == [0, 0]
    world.sql("UPDATE battles SET terms = ? WHERE id = 1", terms)
    assert "battle 1 cannot be read" in starduel("doctor").out
    assert "Battle 2" in text(await world.say(world.carol, "battle list"))
    await world.restart(down_for=2 * DAY)
    assert "battle 1: set aside" in errors.pop()
    assert verdicts(world, starduel, monkeypatch) == [1, 1]
    assert "is set aside" in text(await world.press(world.bob, world.card(broken), "Flee"))
    assert "battle 2" in text(await world.say(world.bob, "declare", choice="fight"))
    await world.wait(DAY)
    assert "Turn 2" in text(world.card(sound))

    assert "still there" in starduel("troubles", "--retry", 1).err
    world.sql("UPDATE battles SET terms = ? WHERE id = 1", good)
    assert starduel("troubles", "--retry", 1).status == 0
    await world.restart()
    assert verdicts(world, starduel, monkeypatch) == [0, 0]
    assert ["set aside" in text(post) for post in world.posts(broken)] == [False, True, False]
    await world.press(world.bob, world.card(broken), "Flee")
    assert "both fled" in text(world.posts(broken)[-1])


async def test_a_spoilt_order_is_not_quoted_in_the_log_or_the_report(world, errors, starduel):
    await world.press(world.alice, world.card(await world.duel()), "Flee")
    world.sql("""UPDATE orders SET given = '{"choice": "flee", "target": "flee"}'""")
    await world.wait(DAY)
    assert "flee" not in errors.pop() + starduel("troubles").out


async def test_a_campaign_goes_on_once_its_spoilt_battle_is_dropped(world, errors, starduel):
    players = [world.alice, world.bob, world.carol, world.admin]
    await campaign(world, players, "swiss", rounds=1, pace="1h")
    world.sql("UPDATE battles SET state = '[]' WHERE id = 1")
    assert "Battle 2" in text(await world.say(world.carol, "campaign board"))
    await world.wait(DAY)
    assert "battle 1" in errors.pop()
    scores = [row["first_points"] for row in (await table(world))["results"]]
    assert [score is None for score in scores] == [True, False]
    assert "Dropped" in starduel("troubles", "--drop", 1).out
    await world.wait_until(world.sql("SELECT max(due_at) FROM timers")[0][0])
    await world.restart()
    assert (await table(world))["status"] == "finished"
    assert "Nothing is set aside" in starduel("troubles").out


async def test_a_spoilt_campaign_is_set_aside_and_can_be_mended_or_dropped(world, errors, starduel):
    await campaign(world, [world.alice, world.bob], "series", pace="1h")
    [(good,)] = world.sql("SELECT charter FROM campaigns")
    for number, way in ((1, "--retry"), (2, "--drop")):
        world.sql("UPDATE campaigns SET charter = 'nonsense'")
        assert "None yet" in text(await world.say(world.bob, "campaign list"))
        await world.wait_until(world.sql("SELECT due_at FROM timers WHERE kind = 'round'")[0][0])
        assert "campaign 1: set aside" in errors.pop()
        world.sql("UPDATE campaigns SET charter = ?", good)
        assert starduel("troubles", way, number).status == 0
        assert world.sql("SELECT status FROM campaigns") == ([("running",)] if number == 1 else [])
        await world.restart()


async def test_a_spoilt_post_is_dropped_and_its_lane_goes_on(world, errors, starduel):
    thread = await world.duel()
    world.sql("INSERT INTO outbox VALUES (NULL, ?, 'battle 1', '{', 0, '')", world.server.id)
    assert "Turn 2" in text(await world.turn(thread))
    assert "cannot be read" in errors.pop()
    assert "a post of battle 1 was dropped" in starduel("troubles").out
    await world.wait(7 * DAY)
    assert "Nothing is set aside" in starduel("troubles").out


async def test_spoilt_preferences_stop_only_that_players_battles(world, errors):
    await world.duel()
    await world.say(world.carol, "practice", ship="Bulwark")
    world.sql("INSERT INTO players VALUES (?, ?, '{')", world.server.id, world.bob.id)
    await world.restart(down_for=2 * DAY)
    await world.wait(DAY)
    assert "battle 1" in errors.pop()
    assert world.sql("SELECT status, step FROM battles") == [("aside", 0), ("live", 1)]


async def test_a_battle_brought_back_after_its_rounds_end_still_gets_a_turn(
    world, errors, starduel
):
    await campaign(world, [world.alice, world.bob], "series", "Bulwark", pace="1h")
    [(good,)] = world.sql("SELECT state FROM battles")
    world.sql("UPDATE battles SET state = '[]'")
    await world.wait(DAY)
    errors.pop()
    world.sql("UPDATE battles SET state = ?", good)
    starduel("troubles", "--retry", 1)
    await world.restart()
    await world.wait(HOUR - 1)
    assert world.sql("SELECT status, step FROM battles") == [("live", 0)]


async def test_a_spoilt_campaign_that_has_no_timer_is_found_too(world, starduel):
    await campaign(world, [world.alice, world.bob], "series", "Bulwark")
    await world.say(world.carol, "campaign pause")
    world.sql("UPDATE entrants SET holdings = '{}' WHERE number = 1")
    assert "campaign 1 cannot be read" in starduel("doctor").out
    assert starduel("purge", "user", world.alice.id, "--yes").status == 0
    assert "campaign 1 is set aside" in starduel("troubles").out


async def test_a_chore_that_fails_holds_up_no_other(world, errors):
    for name in ("First", "Second"):
        await world.say(world.carol, "campaign create", name=name, format="league")
    world.sql(
        "CREATE TRIGGER jam BEFORE UPDATE ON campaigns WHEN old.id = 1"
        " BEGIN SELECT raise(ABORT, 'jammed'); END"
    )
    await world.wait(14 * DAY)
    assert "jammed" in errors.pop()
    assert world.sql("SELECT status FROM campaigns ORDER BY id") == [("signup",), ("cancelled",)]


async def test_a_press_that_meets_a_spoilt_battle_sets_it_aside_so_that_erasing_works(
    world, errors, starduel, monkeypatch
):
    await world.duel()
    world.sql("UPDATE battles SET terms = '{}'")
    question = await world.say(world.alice, "me erase")
    assert "cannot read battle 1" in text(await world.press(world.alice, question, "Erase"))
    assert "battle 1 cannot be read" in errors.pop()
    assert verdicts(world, starduel, monkeypatch) == [1, 1]
    assert "Erased" in text(await world.press(world.alice, question, "Erase"))
    assert world.sql("SELECT count(*) FROM seats WHERE captain = ?", world.alice.id) == [(0,)]


async def test_captains_hear_that_their_battle_is_set_aside_and_then_dropped(
    world, errors, starduel
):
    thread = await world.duel()
    world.sql("UPDATE battles SET state = '[]'")
    await world.wait(DAY)
    assert "battle 1" in errors.pop()
    assert "Battle 1 is set aside" in text(world.posts(thread)[-1])
    starduel("troubles", "--drop", 1)
    await world.restart()
    assert "ends with no result" in text(world.posts(thread)[-1])
    assert "Nothing is set aside" in starduel("troubles").out
