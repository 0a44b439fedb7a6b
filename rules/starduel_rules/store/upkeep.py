"""Checking and restoring a database from outside the bot."""

from dataclasses import dataclass
from pathlib import Path

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, schema
from starduel_rules.store.database import claim


@dataclass(frozen=True)
class Vitals:
    """Times are in seconds since the epoch."""

    started_at: int
    seen_at: int
    connected: bool
    oldest_post: int | None
    soonest_timer: int | None


def check(path: Path) -> int:
    """The number of battles in a sound Starduel database. Anything else is refused."""
    with backups.opened(path) as connection:
        if not schema.version_of(connection, path):
            raise Refusal(f"{path} holds no Starduel data.")
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
        if verdict != "ok" or connection.execute("PRAGMA foreign_key_check").fetchone():
            raise Refusal(f"{path} is damaged. Restore a backup with `starduel restore`.")
        return int(connection.execute("SELECT count(seed) FROM battles").fetchone()[0])


def back_up(database: Path, target: Path) -> None:
    # A slip of the shell must not replace the live database, or anything else that matters.
    if target.exists():
        if target.resolve() == database.resolve():
            raise Refusal("That is the database itself. Give the backup another name.")
        if target.stat().st_size and not _is_sound(target):
            raise Refusal(f"{target} exists and is not an earlier backup. Choose another name.")
    check(database)
    backups.copy(database, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the replaced database was put."""
    check(backup)
    if backup.resolve() == database.resolve():
        raise Refusal("That is the database itself. Name a backup of it.")
    lock = claim(database)
    try:
        staged = backups.dated(database, "restoring")
        backups.copy(backup, staged)
        aside = backups.dated(database, "replaced") if database.exists() else None
        # Moved and not copied, since it may be damaged. Its log must not meet the new file.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{database}{suffix}")).exists():
                if aside:
                    part.replace(f"{aside}{suffix}")
                else:
                    part.unlink()
        staged.replace(database)
        return aside
    finally:
        lock.release()


def vitals(path: Path) -> Vitals | None:
    with backups.opened(path) as connection:
        row = connection.execute(
            "SELECT started_at, seen_at, connected,"
            " (SELECT queued_at FROM outbox ORDER BY id LIMIT 1),"
            " (SELECT min(due_at) FROM timers WHERE parked_at IS NULL) FROM pulse"
        ).fetchone()
    return Vitals(*row) if row else None


def _is_sound(path: Path) -> bool:
    try:
        check(path)
    except Refusal:
        return False
    return True
