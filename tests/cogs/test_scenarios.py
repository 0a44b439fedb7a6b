"""Ways in which other game bots have failed their players."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from starduel_rules.duel import tables
from tests.ships import ALWAYS_ESCAPES
from tests.world import DAY, HOUR, MINUTE, PATIENCE, components, labels, private, text


async def test_an_order_survives_a_restart_and_two_days(world):
    thread = await world.duel(ALWAYS_ESCAPES)
    card = world.card(thread)
    await world.press(world.alice, card, "Flee")
    await world.restart(down_for=2 * DAY)
    await world.press(world.bob, card, "Fight")
    assert "**Aster** fled" in text(world.posts(thread)[-1])


async def test_double_presses_make_one_battle_one_roll_and_one_post(world):
    challenge = await world.challenge()
    accepts = await world.at_once(*(world.bob.click(challenge, label="Accept") for _ in range(2)))
    assert sum("already accepted" in text(private(each)) for each in accepts) == 1
    [thread] = world.channel.threads
    card = world.card(thread)
    captains = (world.alice, world.alice, world.bob, world.bob)
    presses = await world.at_once(*(who.click(card, label="Fight") for who in captains))
    assert sum("All orders are in" in text(private(each)) for each in presses) == 1
    assert world.sql("SELECT number FROM steps") == [(0,), (1,)]
    assert world.sql("SELECT * FROM orders") == []
    assert len(world.posts(thread)) == 2


async def test_last_turns_button_does_not_count_and_points_to_the_current_card(world):
    thread = await world.duel()
    played = world.card(thread)
    old = world.copy_of(played)
    await world.say(world.alice, "declare", choice="fight")
    await world.say(world.bob, "declare", choice="fight")
    [played] = [post for post in world.posts(thread) if post.id == played.id]
    assert "Fight" not in labels(played)
    assert "Waiting for" not in text(played)
    answer = await world.press(world.alice, old, "Flee")
    assert "did not count" in text(answer)
    assert components(answer)[0]["url"] == world.card(thread).jump_url
    assert world.sql("SELECT * FROM orders") == []


async def test_the_biggest_ships_fit_on_every_card(world):
    biggest = {
        "tech": "9X",
        "box": "Planet",
        "damcon": 100_000_000,
        "repair": 100_000_000,
        "double_weapons": True,
        "defenses": ", ".join(tables.DEFENSES.names),
        "weapons": ", ".join(f"1000 {weapon}" for weapon in tables.WEAPONS.names),
    }
    a, b = biggest | {"name": "*" * 48}, biggest | {"name": "_" * 48}
    thread = await world.duel(a, b, attrition=True, systems=True)
    shown = text(await world.say(world.alice, "ship show", ship="*" * 48))
    assert all(name in shown for name in tables.WEAPONS.names + tables.DEFENSES.names)
    details = await world.press(world.bob, world.posts()[0], "Details")
    assert text(await world.press(world.bob, details, "Ships and terms")).count("1000 TPT") == 2
    assert "destroyed each other" in text(world.posts(thread)[-1])


@pytest.mark.slow
async def test_a_log_of_200_turns_is_paged_and_attached(world):
    thread = await world.duel({"name": "*" * 48}, {"name": "_" * 48}, turns=200)
    for _ in range(200):
        await world.at_once(
            *(
                who.slash(world.channel, "declare", choice="fight")
                for who in (world.alice, world.bob)
            )
        )
    assert "stalemate" in text(world.posts(thread)[-1])
    page = await world.say(world.carol, "battle log")
    assert len(re.findall(r"^Turn \d+$", world.file(page).decode(), re.MULTILINE)) == 200
    seen = text(page)
    while "Next" in labels(page):
        page = await world.press(world.carol, page, "Next")
        seen += text(page)
    assert re.findall(r"Turn (\d+)\n", seen) == [str(turn) for turn in range(1, 201)]


@pytest.mark.parametrize(
    "name",
    [
        "```",
        "[free nitro](https://evil.example)",
        "@everyone @here",
        "<@&123456789012345678> <#1> </ship:1>",
        "discord.gg/evil **||\\",
        "'); DROP TABLE battles; --",
    ],
)
async def test_a_hostile_name_stays_text(world, name):
    thread = await world.duel({"name": name})
    assert world.pinged(thread) == {world.alice.id, world.bob.id}
    answers = [
        await world.say(world.alice, command)
        for command in ("battle status", "battle log", "battle list", "battle resign", "ship list")
    ]
    answers.append(await world.say(world.alice, "ship show", ship=name))
    answers.append(await world.register(world.alice, name))
    answers.append(await world.register(world.alice, "Other", weapons=name))
    await world.turn(thread, "Flee", "Flee")
    for message in answers + world.posts() + world.posts(thread):
        live = re.sub(r"\\.", "", text(message))
        for markup in ("```", "://evil", "[free", "@everyone", "@here", "<@&", "<#1", ".gg/", "||"):
            assert markup not in live
        assert live.count("**") % 2 == 0
    assert name in re.sub(r"\\(.)", r"\1", text(world.posts(thread)[0])).replace("\u200b", "")


async def test_an_archived_thread_is_reopened_and_a_locked_one_left_behind(world):
    thread = await world.duel()
    posting = f"/channels/{thread.id}/messages"
    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    world.env.inject_error("POST", posting, status=400, code=50083)
    for captain in (world.alice, world.bob):
        await world.say(captain, "declare", choice="fight")
    assert "Turn 2" in text(world.card(thread))
    assert {"archived": False} in [request.json for request in world.env.http_requests]

    world.env.inject_error("*", f"{posting}*", status=403, code=160005, times=None)
    for _ in range(2):
        for captain in (world.alice, world.bob):
            await world.say(captain, "declare", choice="fight")
    assert ["Turn 3" in text(world.posts()[-2]), "Turn 4" in text(world.posts()[-1])] == [True] * 2
    assert len(world.sent(thread)) == 4


@pytest.mark.slow
async def test_a_press_during_a_lock_is_acknowledged_first_and_recorded_once(world, monkeypatch):
    thread = await world.duel()
    monkeypatch.setattr("starduel_rules.store.writer.PATIENCE_SECONDS", PATIENCE)
    with closing(sqlite3.connect(world.settings.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        press = asyncio.create_task(world.alice.click(world.card(thread), label="Fight"))
        before = len(world.env.http_requests)
        await world.until(lambda: len(world.env.http_requests) > before)
        await asyncio.sleep(5)
        [acknowledgement] = world.env.http_requests[before:]
        assert acknowledgement.path.endswith("/callback")
    assert "Recorded" in text(private(await press))
    assert len(world.sql("SELECT * FROM orders")) == 1


async def test_a_whole_battle_is_played_with_every_dm_refused(world):
    await world.say(world.alice, "me preferences", pings="dm")
    inbox = world.alice.user.dm_channel
    world.env.inject_error("POST", f"/channels/{inbox.id}/*", status=403, code=50007, times=None)
    thread = await world.duel()
    assert world.pinged(thread) == {world.alice.id}
    await world.turn(thread)
    await world.press(world.alice, world.card(thread), "Flee")
    assert not any("Flee" in text(post) for post in world.posts(thread))
    await world.press(world.bob, world.card(thread), "Flee")
    assert "both fled" in text(world.posts(thread)[-1])
    assert len(world.sent(inbox)) == 1


async def test_a_deleted_channel_stops_neither_battle_and_its_log_can_be_moved(world):
    doomed = world.server.create_text_channel("doomed")
    await world.env.settle()
    lost, kept = await world.duel(where=doomed), await world.duel()
    await world.wait(DAY - MINUTE)
    for channel in (lost, doomed):
        world.env.backend.delete_channel(channel.id)
    await world.wait(MINUTE)
    assert "Turn 2" in text(world.card(kept))
    attempts = len(world.sent(lost) + world.sent(doomed))
    await world.wait(DAY)
    assert len(world.sent(lost) + world.sent(doomed)) == attempts
    assert sum("no longer post" in text(dm) for dm in world.dms(world.alice)) == 1
    await world.press(world.bob.user, world.dms(world.bob)[-1], "Fight")

    status = await world.say(world.alice, "battle status", battle="1")
    await world.press(world.alice, status, "Move the log here")
    assert "Battle 1 · Turn 3" in text(world.card(world.channel))
    await world.press(world.alice, world.card(world.channel), "Fight")
    assert "Battle 1 · Turn 4" in text(world.card(world.channel))


async def test_an_unanswered_challenge_shows_its_expiry_and_blocks_nothing(world):
    ignored = await world.challenge()
    assert f"Expires <t:{world.now() + 3 * DAY}:f>" in ignored.content
    await world.press(world.alice, await world.challenge(), "Cancel")
    assert "Turn 1" in text(world.card(await world.duel()))
    await world.wait(3 * DAY)
    assert "Expired" in text(world.posts()[0])
    assert labels(world.posts()[0]) == []


async def test_a_failed_result_is_posted_once_after_a_restart_with_the_same_dice(world):
    thread = await world.duel(ALWAYS_ESCAPES)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.turn(thread, "Flee", "Fight")
    assert "**Aster** fled" in text(await world.say(world.bob, "battle status"))
    [roll] = re.findall(r"runs: .*", text(await world.say(world.bob, "battle log")))
    assert len(world.posts(thread)) == 1
    world.env.backend.faults.clear()
    await world.restart()
    await world.wait(HOUR)
    _, last = world.posts(thread)
    assert roll in await world.details(last)
    assert world.sent(thread)[-1]["nonce"] == world.sent(thread)[-2]["nonce"]


async def test_ships_that_outrepair_each_other_are_told_so_and_stop_at_once(world):
    challenge = await world.challenge({"damcon": 30}, {"damcon": 30})
    for button in ("Forecast", "Accept"):
        assert "neither can ever" in text(await world.press(world.bob, challenge, button))
    [only] = world.posts(world.channel.threads[0])
    assert "Neither side can ever destroy" in text(only)
    assert "alice **2** · bob **2**" in text(only)


async def test_leave_holds_both_battles_shows_the_return_and_is_capped(world):
    threads = [await world.duel(), await world.duel(pace="1h")]
    back = world.now() + 3 * DAY
    assert f"<t:{back}:f>" in text(await world.say(world.alice, "me leave", days=3))
    for thread in threads:
        assert f"alice is on leave until <t:{back}:f>" in world.card(thread).content
    assert "18 left" in text(await world.say(world.alice, "me leave", days=19))
    await world.wait(3 * DAY)
    assert all("Turn 1" in text(world.card(thread)) for thread in threads)
    assert [world.deadline(thread) for thread in threads] == [back + DAY, back + HOUR]


async def test_a_new_process_on_the_same_folder_carries_on(world):
    thread = await world.duel()
    await world.say(world.alice, "orders", plan="fight")
    await world.restart(down_for=MINUTE)
    await world.press(world.bob, world.card(thread), "Fight")
    assert "Turn 2" in text(world.card(thread))
    assert "Aster" in text(await world.say(world.alice, "ship list"))
