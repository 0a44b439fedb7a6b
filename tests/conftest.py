import gc
import logging
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import discord
import pytest
from hypothesis import HealthCheck, settings
from threadpoolctl import threadpool_limits

from starduel_bot.cli import main
from starduel_cogs.kit.languages import LANGUAGES
from starduel_rules.store import schema
from tests.world import World

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# As the command line does.
threadpool_limits(1)
# At each start, discord.py would ask for every command's words in thirty more languages.
discord.Locale._enum_member_names_[:] = [
    each.name for each in discord.Locale if each.value in LANGUAGES
]
gc.set_threshold(20_000)
# These need the image that .ci/image builds, and are collected only when they are named.
collect_ignore = ["image"]


def pytest_xdist_auto_num_workers():
    """One more than the cores, as a test spends some of its time waiting for the disk."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    """Or every full collection of garbage would search all the libraries and tests again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def away_from_real_settings(monkeypatch, tmp_path):
    """No test may find a developer's token or database."""
    for name in list(os.environ):
        if name.startswith("STARDUEL_") or name == "DISCORD_TOKEN":
            monkeypatch.delenv(name)
    monkeypatch.setenv("STARDUEL_DATABASE", str(tmp_path / "starduel.db"))
    monkeypatch.chdir(tmp_path)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


@pytest.fixture
def errors():
    """Fails the test on any logged error. A test that expects one pops it."""
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler.seen
    logging.getLogger().removeHandler(handler)
    assert not handler.seen, handler.seen[0]


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    """Copying it is quicker than running every migration again."""
    path = tmp_path_factory.mktemp("new") / "starduel.db"
    path.touch(0o600)
    schema.upgrade(path)
    return path


@pytest.fixture
async def world(tmp_path, errors, monkeypatch, new_database):
    shutil.copy(new_database, tmp_path)
    # The system's randomness, seeded, so that every run of a test gets the same dice.
    monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
    world = World(tmp_path)
    await world.start()
    yield world
    await world.stop()
    # Limits that Discord has and SimCord does not enforce.
    for request in world.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        assert len(body.get("nonce", "")) <= 25
        assert len(body.get("name", "")) <= 100
        choices = (body.get("data") or {}).get("choices", [])
        assert len(choices) <= 25
        assert all(1 <= len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in choices)


@pytest.fixture
def starduel(monkeypatch, capsys, request):
    """Runs the command line in this process, by the simulated clock if there is one."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["starduel", *map(str, arguments)])
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            if "world" in request.fixturenames:
                now = request.getfixturevalue("world").env.now()
                patch.setattr("discord.utils.utcnow", lambda: now)
            # A command may start an event loop, and the test may already be in one.
            with ThreadPoolExecutor() as threads:
                threads.submit(main).result()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
