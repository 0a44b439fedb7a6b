import asyncio
import sqlite3
from contextlib import closing

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Order
from starduel_rules.store import servers
from starduel_rules.store.database import Database
from starduel_rules.store.servers import ServerSettings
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
