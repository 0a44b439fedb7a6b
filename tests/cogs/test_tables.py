"""`store/tables.py` leaves out nothing of the schema, so that no feature can be forgotten."""

import json
import re

import pytest

from starduel_rules.store.tables import MEMBER_COLUMNS, TABLES
from tests.cogs.test_peoples_data import everything
from tests.released.old_server import RELEASES, OldServer

# Any other column of whole numbers is taken to hold a member's id.
NOT_A_MEMBER = {
    *("battle", "campaign", "rematch_of", "server", "battles.id", "campaigns.id", "outbox.id"),
    *("panels.id", "pulse.id", "servers.id", "troubles.id", "timers.subject"),
    *("first", "second", "number", "place", "succeeds", "round", "seat", "side", "step", "world"),
    *(
        "backed",
        "battles",
        "day",
        "entrant",
        "is_solved",
        "played_at",
        "season",
        "streak",
        "thread",
    ),
    *("bare_at", "called_at", "created_at", "due_at", "ended_at", "parked_at", "paused_with"),
    *("queued_at", "seen_at", "set_at", "since", "started_at"),
    *("absences", "chance", "drawn", "first_points", "hits", "lost", "misses", "rules_version"),
    *("score", "second_points", "won"),
    *("connected", "forfeited", "is_computer", "is_from_library", "ready", "silent", "untried"),
}
OURS = "t.type = 'table' AND t.name NOT LIKE 'sqlite_%'"


def columns(world):
    listed = "sqlite_schema t, pragma_table_info(t.name) c"
    return world.sql(f"SELECT t.name, c.name, c.type FROM {listed} WHERE {OURS}")


async def test_every_table_has_one_owner_whose_column_it_has(world):
    declared = [table for tables in TABLES.values() for table in tables]
    assert sorted(declared) == sorted({table for table, _, _ in columns(world)})
    for owner in ("server", "battle", "campaign"):
        assert set(TABLES[owner]) <= {table for table, name, _ in columns(world) if name == owner}


async def test_a_battles_tables_go_with_it(world):
    cascading = world.sql(
        f"SELECT t.name FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE {OURS}"
        """ AND k."table" = 'battles' AND k.on_delete = 'CASCADE'"""
    )
    assert {table for (table,) in cascading} == set(TABLES["battle"])


async def test_every_column_that_may_hold_a_member_is_declared(world):
    found = {
        (table, name)
        for table, name, kind in columns(world)
        if kind == "INTEGER" and not {name, f"{table}.{name}"} & NOT_A_MEMBER
    }
    assert found == {(each.table, each.column) for each in MEMBER_COLUMNS}


async def test_a_member_can_be_found_in_each_without_reading_the_table(world):
    for each in MEMBER_COLUMNS:
        plan = world.sql(f"EXPLAIN QUERY PLAN SELECT 1 FROM {each.table} WHERE {each.theirs}", 1, 2)
        assert re.search(rf"\((kind=\? AND )?{each.column}=\?", plan[0][3]), each.table


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.slow
async def test_everybody_in_a_releases_server_can_be_exported_and_erased(world, release):
    old = OldServer(world, release)
    await old.open()
    keys = {key for each in MEMBER_COLUMNS for key in each.export}
    for person in old.people.values():
        assert keys < set(json.loads(world.file(await world.say(person, "me export"))))
        await world.press(person, await world.say(person, "me erase"), "Erase")
        assert str(person.id) not in everything(world)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_releases_server_can_be_purged(world, release, starduel):
    await OldServer(world, release).open()
    assert starduel("purge", "server", world.server.id, "--yes").status == 0
    assert str(world.server.id) not in everything(world)
    for table in TABLES["campaign"]:
        assert world.sql(f"SELECT * FROM {table}") == []
