"""Time Loop, through the bot."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from starduel_rules.puzzle import for_day
from tests.bot.test_restore import restore
from tests.cogs.test_peoples_data import everything, in_a_dm
from tests.world import DAY, HOUR, components, labels, private, text


def puzzle_of(world, days=0):
    return for_day(datetime.fromtimestamp(world.now(), UTC).date() + timedelta(days))


async def play(world, who, orders, board=None):
    board = board or await world.say(who, "puzzle")
    for order in orders:
        board = await world.press(who, board, order.title())
    return board


def failure(puzzle):
    return ["fight"] * len(puzzle.play(["fight"] * 6).turns)


async def solve(world, who, failures=0):
    puzzle = puzzle_of(world)
    return await play(world, who, [*failure(puzzle) * failures, *puzzle.solution])


def orders_kept(world):
    return [orders for (orders,) in world.sql("SELECT orders FROM attempts")]


async def test_it_is_one_private_message_that_remembers_each_loop(world):
    puzzle = puzzle_of(world)
    first = await world.press(world.alice, await world.say(world.alice, "play"), "Puzzle")
    assert labels(first)[:3] == ["Fight", "Overload", "Evade"]
    board = await play(world, world.alice, failure(puzzle), first)
    assert (board.id, world.posts()) == (first.id, [])
    assert "Time runs back" in text(board)
    assert "Loop 2 of 6 · turn 1" in text(board)
    turns = puzzle.play(failure(puzzle)).turns
    table = text(board).split("```")[1].splitlines()
    assert table[-2].split()[1:] == [f"F{each.hit}" for each in turns]
    assert table[-1].split()[1:] == [
        f"{each.foes_order[0].upper()}{each.foes_hit}" for each in turns
    ]
    assert max(map(len, table)) <= 30
    assert puzzle.habit.in_words not in text(board)
    end = await play(world, world.alice, puzzle.solution, board)
    assert "You broke free in loop 2" in text(end)
    assert puzzle.habit.in_words in text(end)


async def test_six_failures_end_it_with_the_habit_and_a_line_that_wins(world):
    puzzle = puzzle_of(world)
    end = await play(world, world.alice, failure(puzzle) * 6)
    line = re.search(r"would have won: (.*)\.", text(end))[1].lower().split(", ")
    assert puzzle.play(line).won
    assert "Fight" not in labels(await world.say(world.alice, "puzzle"))


async def test_a_second_panel_a_double_tap_or_another_server_buys_nothing(world):
    other, elsewhere = world.add_server("Other")
    twin = world.member(world.alice.user, server=other)
    await world.env.settle()
    boards = [await world.say(world.alice, "puzzle") for _ in range(2)]
    await world.at_once(*(world.alice.click(each, label="Evade") for each in boards))
    assert orders_kept(world) == ["e"]
    assert sorted("did not count" in text(each) for each in boards) == [False, True]
    await world.restart()
    for board in (await world.say(twin, "puzzle", elsewhere), await in_a_dm(world.alice, "puzzle")):
        assert "Loop 1 of 6 · turn 2" in text(board)


async def test_with_no_battery_left_only_fight_can_be_pressed(world):
    board = await play(world, world.alice, ["evade"] * 3)
    assert [each["label"] for each in components(board) if not each.get("disabled")] == [
        "Fight",
        "How it works",
    ]


async def test_the_day_turns_at_a_members_own_midnight(world):
    await world.say(world.bob, "me preferences", time_zone="Auckland")
    await world.wait(12 * HOUR)
    assert "1 January" in text(await world.say(world.alice, "puzzle"))
    for board in (await world.say(world.bob, "puzzle"), await in_a_dm(world.bob, "puzzle")):
        assert "2 January" in text(board)


async def test_one_that_was_begun_before_midnight_can_be_finished_but_not_days_later(world):
    puzzle = puzzle_of(world)
    await world.wait(DAY - 60)
    boards = [await play(world, who, puzzle.solution[:2]) for who in (world.alice, world.bob)]
    await world.wait(HOUR)
    today = await world.say(world.alice, "puzzle")
    assert "2 January" in text(today)
    board = await world.press(world.alice, today, "Finish yesterday's")
    assert "broke free" in text(await play(world, world.alice, puzzle.solution[2:], board))
    assert "2 days in a row" in text(await solve(world, world.alice))
    await world.wait(DAY)
    assert "has closed" in text(await world.press(world.bob, boards[1], "Fight"))


async def test_a_streak_lasts_until_a_day_is_missed(world):
    for _ in range(2):
        await solve(world, world.alice)
        await world.wait(DAY)
    assert "streak: 2 days" in text(await world.say(world.bob, "me record", member=world.alice))
    await world.wait(DAY)
    assert "streak" not in text(await world.say(world.alice, "me record"))


async def test_sharing_posts_one_grid_that_gives_no_order_away_and_joins_the_table(world):
    ends = {
        who: await solve(world, who, n)
        for who, n in ((world.alice, 2), (world.bob, 0), (world.carol, 0))
    }
    for who in (world.alice, world.alice, world.bob):
        copy = await world.press(who, ends[who], "Share")
    alices, bobs = world.posts()
    assert re.fullmatch(
        r"\*\*alice\*\* · Time Loop 2026-01-01 3/6(\n[🟧⬛]{5}){2}\n🟩{5}", alices.content
    )
    assert "Time Loop 2026-01-01 1/6\n🟩🟩🟩🟩🟩" in copy.content
    table = text(await world.press(world.admin, bobs, "Table"))
    assert re.findall(r"`(.*)` (\w+)", table) == [("1/6", "bob"), ("3/6", "alice")]
    assert "Loop 1 of 6" in text(await world.press(world.admin, bobs, "Play it"))


async def test_in_a_dm_sharing_gives_only_the_grid_to_copy(world):
    board = await play(world, world.alice, puzzle_of(world).solution[:1])
    board = await in_a_dm(world.alice, "puzzle")
    for label in (*map(str.title, puzzle_of(world).solution[1:]), "Share"):
        board = private(await world.alice.user.click(board, label=label))
    assert "Copy this" in text(board)
    assert world.sql("SELECT * FROM shares") == []


async def test_nothing_is_posted_unless_it_is_asked_for(world):
    feed = world.server.create_text_channel("feed")
    await world.say(world.admin, "settings feed", channel=feed, digest="daily")
    await solve(world, world.alice)
    await world.wait(3 * DAY)
    assert world.posts() == world.posts(feed) == []
    assert not [each for each in world.env.http_requests if each.path == "/users/@me/channels"]
    await world.say(world.admin, "settings feed", puzzle=True)
    await world.press(world.alice, await solve(world, world.alice), "Share")
    await world.wait(DAY)
    assert ["alice" in text(each) for each in world.posts(feed)] == [False, True]
    assert world.pinged(feed) == set()
    await world.say(world.admin, "settings feed", puzzle=False)
    await world.wait(2 * DAY)
    assert len(world.posts(feed)) == 2


async def test_a_reminder_comes_only_on_a_day_not_played_and_gives_up(world):
    await world.wait(12 * HOUR)
    end = await solve(world, world.alice)
    for _ in range(2):
        await world.press(world.alice, end, "Remind me daily")
    await world.wait(DAY - HOUR)
    await solve(world, world.alice)
    await world.restart()
    for _ in range(8):
        await world.wait(DAY)
    assert [("2 days in a row" in each.content) for each in world.dms(world.alice)] == [
        True,
        False,
        False,
    ]
    assert world.sql("SELECT * FROM chores") == world.posts() == []


@pytest.mark.parametrize("how", ["stop", "leave"])
async def test_no_reminder_comes_once_it_is_stopped_or_during_leave(world, how):
    answer = await world.press(world.alice, await solve(world, world.alice), "Remind me daily")
    if how == "stop":
        await world.press(world.alice, answer, "Stop reminders")
    else:
        await world.say(world.alice, "me leave", days=5)
    await world.wait(DAY + HOUR)
    assert world.dms(world.alice) == []


async def test_all_of_it_is_exported_and_erased(world):
    end = await solve(world, world.alice)
    for label in ("Share", "Remind me daily"):
        await world.press(world.alice, end, label)
    kept = json.loads(world.file(await world.say(world.alice, "me export")))
    solved = {
        "day": "2026-01-01",
        "orders": list(for_day(date(2026, 1, 1)).solution),
        "solved": True,
    }
    assert (kept["puzzles"], kept["puzzles_shared"], kept["puzzle_reminder"]) == (
        [solved],
        ["2026-01-01"],
        True,
    )
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert str(world.alice.id) not in everything(world)
    assert "alice" not in everything(world)


async def test_after_a_restore_an_old_panel_catches_up_and_loses_nothing_more(world, starduel):
    board = await play(world, world.alice, ["fight"])
    starduel("backup", "copy.db")
    board = await play(world, world.alice, ["fight"], board)
    await restore(world, starduel)
    assert "turn 2 of 6" in text(await world.press(world.alice, board, "Evade"))
    assert orders_kept(world) == ["f"]


async def test_a_plain_answer_has_sentences_in_place_of_the_table(world):
    hours = await world.press(world.alice, await world.say(world.alice, "play"), "Hours")
    await world.press(world.alice, hours, "Plain answers")
    board = text(await play(world, world.alice, ["overload", "fight"]))
    assert re.search(r"Loop 1\. You: Overload \d+, Fight \d+\. It: ", board)
    assert "```" not in board
    assert "█" not in board


async def test_the_orders_are_explained_at_first_and_then_at_one_press(world):
    first = await play(world, world.alice, ["fight"])
    assert "doubles your hit" in text(first)
    assert "F is Fight" in text(first)
    later = await play(world, world.alice, ["fight"], first)
    assert "doubles your hit" not in text(later)
    assert "F is Fight" not in text(later)
    help_ = text(await world.press(world.alice, later, "How it works"))
    assert "doubles your hit" in help_
    assert "F is Fight" in help_
