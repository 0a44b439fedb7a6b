"""Copies of the database, safe to take while the bot runs."""

import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from starduel_rules.core.durations import DAY
from starduel_rules.core.refusal import Refusal

FILE_SUFFIXES = ("", "-wal", "-shm")
LOCK_SUFFIXES = RUNNING_SUFFIX, WRITING_SUFFIX = ".lock", ".writing"
SPARES_KEPT, SPARE_DAYS = 3, 30

_UNFINISHED = "starduel-unfinished-"
_STAMP = "%Y%m%d-%H%M%S-%f"


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """An existing file, for looking at. Whatever SQLite finds wrong with it becomes a Refusal."""
    if not path.is_file():
        raise Refusal(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection
    except sqlite3.Error as error:
        raise Refusal(f"Cannot read {path}: {error}.") from None


def copy(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner can read its secrets."""
    with opened(source) as original:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=target.parent) as scratch:
                partial = Path(scratch, "copy")
                partial.touch(0o600)
                with closing(sqlite3.connect(partial)) as duplicate:
                    original.backup(duplicate)
                    duplicate.execute("PRAGMA journal_mode = DELETE")
                partial.replace(target)
        except (OSError, sqlite3.OperationalError) as error:
            raise Refusal(f"Cannot write {target}: {error}.") from None


def folder(database: Path) -> Path:
    return database.parent / "backups"


def dated(database: Path, reason: str) -> Path:
    return folder(database) / f"{database.stem}-{reason}-{datetime.now(UTC):{_STAMP}}.db"


def automatic(database: Path) -> list[Path]:
    """Oldest first."""
    everything = folder(database).glob("*.db")
    return sorted(each for each in everything if each.name.startswith(f"{database.stem}-daily-"))


def rotate(database: Path, keep: int) -> None:
    copy(database, dated(database, "daily"))
    for old in automatic(database)[:-keep]:
        old.unlink()


def tidy(database: Path, now: float) -> None:
    """Deletes old copies of the kinds that a restore, a migration and a kill leave behind."""
    for scratch in folder(database).glob(f"{_UNFINISHED}*"):
        if now - scratch.stat().st_mtime > DAY:
            shutil.rmtree(scratch)
    for reason in ("replaced", "schema"):
        ours = re.compile(rf"{re.escape(database.stem)}-{reason}(-\d+)?-\d{{8}}-\d{{6}}-\d{{6}}")
        copies = [each for each in folder(database).glob("*.db") if ours.fullmatch(each.stem)]
        for rank, old in enumerate(sorted(copies, key=_made_at, reverse=True)):
            if rank >= SPARES_KEPT or now - _made_at(old) > SPARE_DAYS * DAY:
                for suffix in FILE_SUFFIXES:
                    Path(f"{old}{suffix}").unlink(missing_ok=True)


def _made_at(copy: Path) -> float:
    """By its name, because a file that was moved here keeps the date that it had."""
    stamp = "-".join(copy.stem.split("-")[-3:])
    return datetime.strptime(f"{stamp}Z", f"{_STAMP}%z").timestamp()
