"""`starduel doctor` as a process that file permissions apply to."""

import os
import subprocess
import sys

import pytest

from starduel_rules.store import backups, schema

pytestmark = pytest.mark.slow

# Without its capabilities root is an ordinary owner of files. Another user might not be able to
# reach this Python or this checkout.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


@pytest.fixture
def games(tmp_path):
    database = tmp_path / "games" / "starduel.db"
    database.parent.mkdir()
    schema.upgrade(database)
    backups.rotate(database, keep=1)
    database.with_name("starduel.db.lock").touch()
    yield database.parent
    database.parent.chmod(0o700)
    backups.folder(database).chmod(0o700)


def doctor(games):
    return subprocess.run(
        [*UNPRIVILEGED, sys.executable, "-m", "starduel_bot", "doctor"],
        env=os.environ
        | {"DISCORD_TOKEN": "a.token", "STARDUEL_DATABASE": str(games / "starduel.db")},
        capture_output=True,
        text=True,
    )


def test_it_names_each_path_that_is_read_only_and_passes_once_they_are_mended(games):
    modes = {
        games / name: (games / name).stat().st_mode
        for name in ("starduel.db", "starduel.db.lock", "backups")
    }
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    run = doctor(games)
    assert run.returncode == 1
    assert f"FAIL  Cannot write to {', '.join(map(str, modes))}." in run.stdout
    assert "is writable" not in run.stdout

    for path, mode in modes.items():
        path.chmod(mode)
    run = doctor(games)
    assert run.returncode == 0, run.stdout
    assert f"ok    {games} is writable" in run.stdout


@pytest.mark.parametrize(
    ("name", "mode"), [(".", 0o500), (".", 0), ("backups", 0o600), ("starduel.db-shm", 0o400)]
)
def test_whatever_else_is_shut_is_named_without_a_traceback(games, name, mode):
    (games / name).touch()
    (games / name).chmod(mode)
    run = doctor(games)
    assert run.returncode == 1
    assert f"FAIL  Cannot write to {games / name}." in run.stdout
    assert "Traceback" not in run.stderr
