import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from starduel_bot.chores import check_health
from starduel_rules.campaign.carry_over import Holdings
from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, schema, upkeep
from tests.released.old_server import RELEASES
from tests.world import DAY, text


async def test_a_backup_taken_mid_battle_restores_to_that_moment(world, starduel):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    assert starduel("backup", "copy.db").status == 0
    await world.press(world.alice, world.card(thread), "Fight")
    assert "Another running Starduel" in starduel("restore", "copy.db").err
    await world.env.bot.close()
    assert starduel("restore", "copy.db").status == 0
    await world.restart()
    await world.press(world.bob, world.card(thread), "Flee")
    assert "both fled" in text(world.posts(thread)[-1])
    [replaced] = backups.folder(world.settings.database).iterdir()
    assert upkeep.check(replaced) == 1


@pytest.fixture
def database(tmp_path):
    schema.upgrade(tmp_path / "starduel.db")
    return tmp_path / "starduel.db"


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: b"notes" * 99, lambda data: data[:9000] + b"\xff" * 70_000],
)
def test_a_bad_backup_is_refused_and_the_database_left_alone(starduel, database, spoil):
    before = database.read_bytes()
    Path("bad.db").write_bytes(spoil(before))
    assert starduel("restore", "bad.db").status == 1
    assert database.read_bytes() == before


def test_a_damaged_database_fails_the_doctor_and_can_be_restored(starduel, database, monkeypatch):
    assert "FAIL  DISCORD_TOKEN" in starduel("doctor").out
    monkeypatch.setenv("DISCORD_TOKEN", "a.secret.token")
    starduel("backup", "copy.db")
    database.write_bytes(b"ruined" * 999)
    run = starduel("doctor")
    assert (run.status, run.out.count("FAIL")) == (1, 1)
    assert "secret" not in run.out + run.err
    starduel("restore", "copy.db")
    assert starduel("doctor").status == 0


def test_a_backup_overwrites_nothing_but_an_earlier_backup(starduel, database):
    Path("notes.txt").write_text("Keep me.")
    targets = (database, "notes.txt", "copy.db", "copy.db")
    assert [starduel("backup", target).status for target in targets] == [1, 1, 0, 0]
    assert Path("notes.txt").read_text() == "Keep me."


def test_a_folder_that_is_named_as_the_database_is_left_alone(starduel, database, monkeypatch):
    Path("games").mkdir()
    monkeypatch.setenv("STARDUEL_DATABASE", "games")
    assert "is a folder" in starduel("restore", database).err
    assert Path("games").is_dir()


def test_a_backup_cannot_take_the_name_of_the_databases_log(starduel, database):
    assert "the database itself" in starduel("backup", f"{database}-wal").err


def test_only_starting_the_bot_upgrades_a_database(starduel, tmp_path):
    database = Path(shutil.copy(RELEASES[0] / "starduel.db", tmp_path))
    assert "from an older Starduel" in starduel("troubles").err
    assert not schema.is_current(database)


def test_the_version_names_the_schema(starduel):
    assert starduel("version").out.endswith(f"database schema {len(schema.migrations())}\n")


def test_automatic_backups_rotate(database):
    made = []
    for _ in range(4):
        backups.rotate(database, keep=2)
        made.append(backups.automatic(database)[-1])
    assert backups.automatic(database) == made[2:]


def test_a_migration_is_preceded_by_a_backup(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            f"{schema.migrations()[0]}; INSERT INTO servers VALUES (7, '{{}}');"
            f" PRAGMA user_version = 1; PRAGMA application_id = {schema.APPLICATION_ID}"
        )
    schema.upgrade(path)
    schema.upgrade(path)
    [backup] = backups.folder(path).iterdir()
    for file, version in ((backup, 1), (path, len(schema.migrations()))):
        with backups.opened(file) as connection:
            assert schema.version_of(connection, file) == version
            assert connection.execute("SELECT id FROM servers").fetchall() == [(7,)]


@pytest.mark.parametrize(
    ("vitals", "told"),
    [
        (None, "not running"),
        (upkeep.Vitals(0, 9000, True, None, None), "not running"),
        (upkeep.Vitals(0, 9990, False, None, None), "gateway"),
        (upkeep.Vitals(0, 9990, True, 5000, None), "courier"),
        (upkeep.Vitals(0, 9990, True, None, 5000), "timekeeper"),
    ],
)
def test_the_health_check_names_what_is_stuck(vitals, told):
    with pytest.raises(Refusal, match=told):
        check_health(vitals, now=10_000)


async def test_a_post_that_stays_undelivered_fails_the_health_check(world):
    thread = await world.duel()
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.turn(thread)
    await world.wait(3600)
    await world.env.bot.referee.clocks.beat(0, connected=True)
    with pytest.raises(Refusal, match="courier"):
        check_health(upkeep.vitals(world.settings.database), world.now())
    world.env.backend.faults.clear()
    await world.wait(600)
    assert upkeep.vitals(world.settings.database).oldest_post is None


def test_an_sqlite_that_is_too_old_is_refused_by_name(starduel, tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 36, 0))
    assert "needs SQLite 3.37 or later, and this Python has SQLite 3.36.0" in starduel("doctor").out
    with pytest.raises(Refusal, match="needs SQLite"):
        schema.upgrade(tmp_path / "new.db")


async def test_writes_are_flushed_all_the_way_to_the_disk(world):
    async with world.env.bot.database.writing() as tx:
        assert [await tx.number(f"PRAGMA {each}") for each in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]


def test_the_upgrade_finishes_an_erasure_that_the_first_release_left_half_done(tmp_path):
    path = tmp_path / "old.db"
    shutil.copy(RELEASES[0] / "starduel.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        erased = "'A former captain'"
        old.execute(f"UPDATE seats SET captain = NULL, captain_name = {erased} WHERE battle = 1")
        old.execute(f"UPDATE entrants SET player = NULL, name = {erased} WHERE campaign = 1")
        old.execute("UPDATE campaigns SET master = NULL WHERE id = 1")
    schema.upgrade(path)
    with backups.opened(path) as new:
        names = new.execute("SELECT battle, json_extract(design, '$.name') FROM seats").fetchall()
        rosters = [
            Holdings.model_validate_json(h) for (h,) in new.execute("SELECT holdings FROM entrants")
        ]
        campaigns = new.execute("SELECT json_extract(charter, '$.name') FROM campaigns").fetchall()
    assert [battle for battle, name in names if name == "Nameless"] == [1, 1]
    ships = [[berth.sheet["name"] for berth in roster.berths] for roster in rosters]
    assert ships[:3] == [["Nameless"] * 2, ["Nameless"] * 2, ["Harrier", "Bulwark"]]
    assert campaigns == [("Campaign 1",), ("League",), ("Open",)]


def test_the_upgrade_works_out_who_named_the_ships_of_older_battles(tmp_path):
    path = tmp_path / "old.db"
    shutil.copy(RELEASES[0] / "starduel.db", path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE seats SET captain = 7 WHERE battle = 1")
    schema.upgrade(path)
    kept = json.loads((RELEASES[0] / "server.json").read_bytes())
    with backups.opened(path) as new:
        authors = new.execute("SELECT battle, seat, author FROM seats WHERE author").fetchall()
    people, practice = kept["people"], kept["battles"]["practice"]
    assert sorted(authors) == [
        (1, 0, people["ann"]),
        (1, 1, people["ben"]),
        (practice, 1, people["cat"]),
    ]


def test_a_copy_that_a_kill_left_unfinished_is_cleared_away_after_a_day(tmp_path):
    database = tmp_path / "starduel.db"
    scratch = backups.folder(database) / "starduel-unfinished-abc"
    scratch.mkdir(parents=True)
    (scratch / "copy").write_text("half a database")
    backups.tidy(database, scratch.stat().st_mtime + 60)
    assert scratch.exists()
    backups.tidy(database, scratch.stat().st_mtime + 2 * DAY)
    assert not scratch.exists()
