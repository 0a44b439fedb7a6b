import re
import sqlite3
from contextlib import closing

from tests.tour import Tour, every_command
from tests.world import DAY, trace_queries


async def test_every_command_is_answered_and_no_query_scans_a_table(world, monkeypatch):
    queries, seen = set(), set()
    trace_queries(world, monkeypatch, queries.add)

    async def note(name, action):
        seen.add(name)
        return await action

    await Tour(world, 0, note).take()
    await world.turn(await world.duel())
    await world.wait(4 * DAY)
    assert seen >= {f"/{name}" for name in every_command(world.env.bot)}

    # Foreign keys are on so that the plans include the searches that they cause.
    with closing(sqlite3.connect(world.settings.database)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        plans = {
            (re.sub(r"'[^']*'|\d+", "?", query), step[3])
            for query in queries
            if query.split()[0] in {"SELECT", "UPDATE", "DELETE", "INSERT", "REPLACE"}
            for step in db.execute(f"EXPLAIN QUERY PLAN {query}")
        }
    assert len(plans) > 100
    harmless = (
        r"SCAN (json_each|\d* ?CONSTANT ROW|\d+-ROW VALUES CLAUSE|timers USING INDEX timers_by_due)"
    )
    scans = {
        plan for plan in plans if plan[1].startswith("SCAN") and not re.match(harmless, plan[1])
    }
    assert not scans
    # To read all of one server's rows is as bad, in a large server.
    for query, step in plans:
        if query.startswith("SELECT") and "LIMIT" not in query:
            assert not step.endswith("(server=?)"), query


async def test_the_commands_keep_to_discords_limits(world):
    def characters(node):
        own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(characters, node.get("options", []) + node.get("choices", [])))

    tree = world.env.bot.tree
    assert all(characters(command.to_dict(tree)) <= 8000 for command in tree.get_commands())
    for command in every_command(world.env.bot).values():
        for each in (command, *command.parameters):
            assert 3 < len(each.description) <= 100
            assert not each.description.endswith("…")


async def test_a_turn_costs_one_channel_request_by_button_and_three_by_command(world):
    thread = await world.duel()
    before = len(world.env.http_requests)
    await world.turn(thread)
    for captain in (world.alice, world.bob):
        await world.say(captain, "declare", choice="fight")
    made = [r.method for r in world.env.http_requests[before:] if r.path.startswith("/channels")]
    assert made == ["POST", "PATCH", "POST", "PATCH"]


async def test_a_turn_costs_one_channel_request_when_both_press_at_once(world):
    thread = await world.duel()
    before = len(world.env.http_requests)
    for _ in range(5):
        card = world.card(thread)
        await world.at_once(*(who.click(card, label="Fight") for who in (world.alice, world.bob)))
    made = [r.method for r in world.env.http_requests[before:] if r.path.startswith("/channels")]
    assert made == ["POST"] * 5
    assert [bool(post.components) for post in world.posts(thread)] == [False] * 5 + [True]
