import asyncio
import sqlite3
from contextlib import closing

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Order
from starduel_rules.store import servers
from starduel_rules.store.database import Database, StoreUnavailable
from starduel_rules.store.servers import ServerSettings
from starduel_rules.store.writer import MOST_IN_A_COMMIT
from tests.ships import sheet, ship


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "new folder" / "games.db")
    await database.open()
    yield database
    await database.close()


async def test_a_database_that_another_bot_holds_is_refused_until_it_lets_go(database):
    second = Database(database.path)
    with pytest.raises(Refusal, match="Another running Starduel"):
        await second.open()
    await database.close()
    await second.open()
    await second.close()


@pytest.mark.parametrize(
    ("script", "told"),
    [("PRAGMA user_version = 999", "newer version"), ("CREATE TABLE cats (name)", "other program")],
)
async def test_a_database_that_is_not_ours_to_touch_is_refused_unchanged(tmp_path, script, told):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=told):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Dear diary. " * 100)
    with pytest.raises(Refusal, match="not a database"):
        await Database(path).open()


async def test_overlapping_transactions_keep_and_lose_only_their_own_work(database):
    async def write(server):
        async with database.writing() as tx:
            await servers.save(tx, server, ServerSettings(threads=False))
            await asyncio.sleep(0)
            if server % 2:
                raise Refusal("Odd.")

    await asyncio.gather(*map(write, range(10)), return_exceptions=True)
    async with database.reading() as tx:
        kept = [n for n in range(10) if not (await servers.settings(tx, n)).threads]
    assert kept == [0, 2, 4, 6, 8]


async def test_transactions_that_wait_together_share_a_commit_and_return_only_after_it(database):
    statements = []
    database._writer.direct.set_trace_callback(statements.append)

    async def write(server):
        async with database.writing() as tx:
            await servers.save(tx, server, ServerSettings())
        with closing(sqlite3.connect(database.path)) as other:
            assert other.execute("SELECT 1 FROM servers WHERE id = ?", [server]).fetchall()

    await asyncio.gather(*map(write, range(200)))
    assert 200 / MOST_IN_A_COMMIT <= statements.count("COMMIT") < 20


async def test_none_is_told_of_success_when_a_full_disk_undoes_a_shared_commit(database):
    database._writer.direct.execute("PRAGMA max_page_count = 200")

    async def write(server):
        async with database.writing() as tx:
            size = 10**7 if server == 2 else 1
            await tx.run("INSERT INTO servers VALUES (?, ?)", server, "x" * size)

    results = await asyncio.gather(*map(write, range(5)), return_exceptions=True)
    assert [isinstance(each, StoreUnavailable) for each in results] == [True] * 3 + [False] * 2
    async with database.reading() as tx:
        assert [row[0] for row in await tx.run("SELECT id FROM servers")] == [3, 4]


@pytest.mark.parametrize("moments", range(8))
async def test_a_cancelled_transaction_costs_no_other_its_work(database, moments):
    async def write(server):
        async with database.writing() as tx:
            await servers.save(tx, server, ServerSettings())
            await asyncio.sleep(0)

    first, *others = (asyncio.create_task(write(server)) for server in range(4))
    for _ in range(moments):
        await asyncio.sleep(0.0001)
    first.cancel()
    await asyncio.gather(*others)
    async with database.reading() as tx:
        assert await tx.number("SELECT count(*) FROM servers WHERE id > 0") == 3


async def test_a_transaction_that_is_cancelled_twice_costs_no_other_its_work(database):
    async def write(server):
        async with database.writing() as tx:
            await servers.save(tx, server, ServerSettings())

    for server in range(1, 201):
        cancelled, other = asyncio.create_task(write(0)), asyncio.create_task(write(server))
        for _ in range(2):
            await asyncio.sleep(0)
            cancelled.cancel()
        await other
    async with database.reading() as tx:
        assert await tx.number("SELECT count(*) FROM servers WHERE id > 0") == 200


async def test_writes_that_queue_behind_a_lock_share_one_wait(database, monkeypatch):
    statements = []
    database._writer.direct.set_trace_callback(statements.append)
    monkeypatch.setattr("starduel_rules.store.writer.PATIENCE_SECONDS", 0.1)

    async def write():
        async with database.writing():
            pass

    with closing(sqlite3.connect(database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        results = await asyncio.gather(*(write() for _ in range(20)), return_exceptions=True)
    assert all(isinstance(each, StoreUnavailable) for each in results)
    # The first tries up to six times, and each of the others once.
    assert 20 <= statements.count("BEGIN IMMEDIATE") <= 26


async def test_a_battle_reloaded_at_every_step_matches_its_twin_in_memory(world):
    a = {"explosion": 90, "damcon": 3, "repair": 1, "warp": "HWARP"}
    b = {"explosion": 100, "double_weapons": True, "warp": "TimeWarp"}
    options = {"attrition": True, "systems": True, "turns": 8}
    thread = await world.duel(a, b, **options)
    [(seed,)] = world.sql("SELECT seed FROM battles")
    entries = [(0, ship(**sheet("Aster", **a))), (1, ship(**sheet("Brig", **b)))]
    twin, number = DUEL.start(entries, Options(**options), SeededDice(seed, 0)), 0
    while twin.outcome is None:
        choice, number = ("flee", "fight")[number % 2], number + 1
        await world.restart()
        await world.turn(thread, choice.title(), "Fight")
        orders = {0: Order(choice=choice), 1: Order(choice="fight")}
        twin = DUEL.resolve(twin.state, orders, SeededDice(seed, number))
        assert world.sql("SELECT state, events FROM steps WHERE number = ?", number) == [
            (twin.state.model_dump_json(), DUEL.events_type.dump_json(twin.events).decode())
        ]
    assert world.sql("SELECT outcome FROM battles") == [(twin.outcome.model_dump_json(),)]


async def test_a_hosts_command_never_writes_while_the_bot_may_be_making_a_checkpoint(database):
    beside, seen = Database(database.path), []
    await beside.open(beside_bot=True)

    def note(statement):
        if "wal_checkpoint" in statement:
            # SQLite's own lock is free at this moment.
            seen.append(beside._writer._try_to_begin())

    database._writer.direct.set_trace_callback(note)
    await database.empty_log()
    assert seen == [False]
    assert database.path.with_name("games.db-wal").stat().st_size == 0
    async with beside.writing() as tx:
        await servers.save(tx, 1, ServerSettings())
    await beside.close()
