"""The image that the Dockerfile makes. `.ci/image` builds it, and then runs these."""

import re
import shutil
import signal
import socket
from pathlib import Path

import pytest

from starduel_rules.store import backups
from tests.image.host import Containers, Host
from tests.reference import DOCS
from tests.wire.stand_in import TOKEN
from tests.world import text

UID = 10001


def steps(heading):
    """The first block of commands under that heading of the manual."""
    manual = (DOCS / "hosting.md").read_text("utf-8")
    return re.search(rf"^### {heading}\n.*?```sh\n(.*?)```", manual, re.DOTALL | re.MULTILINE)[1]


@pytest.fixture(scope="module")
def containers():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run .ci/image instead."
    return Containers()


@pytest.fixture
async def host(tmp_path, containers):
    host = Host(tmp_path, containers)
    await host.start()
    yield host
    await host.stop()
    assert TOKEN not in host.output
    assert "Traceback" not in host.output


async def start_duel(host):
    await host.register(host.alice, "Aster")
    await host.register(host.bob, "Brig")
    await host.say(host.alice, "challenge")
    await host.posted()
    await host.press(host.bob, host.posts()[-1], "Accept")
    await host.posted()
    [thread] = host.channel.threads
    return thread


async def both_flee(host, thread):
    await host.turn(thread, "Flee", "Flee")
    await host.posted()
    return host.posts(thread)[-1]


async def test_it_plays_as_its_own_user_is_healthy_and_stops_on_sigterm(host):
    await host.boot()
    process = Path(f"/proc/{host.bot_pid()}")
    assert re.search(r"Uid:(.*)", (process / "status").read_text())[1].split() == [str(UID)] * 4
    assert (process / "cmdline").read_text().endswith("/opt/starduel/bin/starduel\0run\0")

    thread = await start_duel(host)
    assert "both fled" in text(await both_flee(host, thread))
    pictures = [host.file(post) for post in host.posts(thread) if post.attachments]
    assert any(picture.startswith(b"\x89PNG") for picture in pictures)
    health = await host.health()
    assert (health.status, health.said) == (0, "Healthy.\n")

    assert await host.send(signal.SIGTERM) == 0
    assert not (host.volume / "starduel.db-wal").exists()
    health = await host.health()
    assert health.status == 1
    assert "Unhealthy" in health.said


async def test_the_manuals_steps_restore_a_backup_here_and_on_another_machine(host):
    await host.boot()
    thread = await start_duel(host)
    await host.follow(steps("Making a backup"))
    assert "both fled" in text(await both_flee(host, thread))

    await host.follow(steps("Restoring a backup"))
    await comes_back_to_life(host, thread)

    # Another machine has an empty volume, and a file that is copied into it belongs to root.
    await host.follow("docker compose stop")
    shutil.rmtree(host.volume / "backups")
    for file in host.volume.iterdir():
        file.unlink()
    shutil.copy(host.folder / "copy.db", copied_in := host.volume / "copy.db")
    with pytest.raises(AssertionError, match="is not readable"):
        await host.follow(steps("Restoring a backup"))
    copied_in.unlink()

    await host.follow(steps("Bringing a backup from another machine"))
    await comes_back_to_life(host, thread)
    database = host.settings.database.stat()
    assert (database.st_uid, database.st_mode & 0o777) == (UID, 0o600)


async def comes_back_to_life(host, thread):
    """The battle that ended after the backup gets a fresh card, and can be ended again."""
    ending = [post for post in host.posts(thread) if "both fled" in text(post)][-1]
    await host.until(lambda: not host.sql("SELECT 1 FROM timers WHERE kind = 'restored'"))
    await host.posted()
    assert host.card(thread).id > ending.id
    assert "both fled" in text(await both_flee(host, thread))


async def test_the_doctor_names_what_the_images_user_cannot_write(host):
    await host.boot()
    await host.until(lambda: backups.automatic(host.settings.database))
    doctor = await host.execute("starduel", "doctor")
    assert doctor.status == 0, doctor.said

    for name in ("starduel.db", "backups"):
        shutil.chown(host.volume / name, "root")
    doctor = await host.execute("starduel", "doctor")
    assert doctor.status == 1
    assert "FAIL  Cannot write to /data/starduel.db, /data/backups." in doctor.said


async def test_it_carries_the_compiled_catalogues(host):
    await host.boot()
    await host.say(host.alice, "me preferences", language="de")
    assert "Nichts wartet auf dich" in text(await host.say(host.alice, "play"))
