"""Checking and copying a database from outside the bot."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from starduel_rules.campaign.carry_over import Holdings
from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, battle_rows, schema
from starduel_rules.store.campaign import Charter, Progress
from starduel_rules.store.campaigns import UNFINISHED
from starduel_rules.store.troubles import SELECT, Trouble, Unreadable
from starduel_rules.store.war import WarState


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
    if target.resolve() in own_files(database):
        raise Refusal("That is the database itself. Give the backup another name.")
    if target.exists() and target.stat().st_size and not _is_sound(target):
        raise Refusal(f"{target} exists and is not an earlier backup. Choose another name.")
    check(database)
    backups.copy(database, target)


def own_files(database: Path) -> list[Path]:
    """Those that a running bot may write, whether or not they exist."""
    suffixes = (*backups.FILE_SUFFIXES, *backups.LOCK_SUFFIXES)
    return [Path(f"{database.resolve()}{suffix}") for suffix in suffixes]


def vitals(path: Path) -> Vitals | None:
    with backups.opened(path) as connection:
        row = connection.execute(
            "SELECT started_at, seen_at, connected,"
            " (SELECT queued_at FROM outbox ORDER BY id LIMIT 1),"
            " (SELECT min(due_at) FROM timers WHERE parked_at IS NULL) FROM pulse"
        ).fetchone()
    return Vitals(*row) if row else None


def troubles(path: Path) -> list[Trouble]:
    """Oldest first. A file that this version has yet to open has none."""
    if not schema.is_current(path):
        return []
    with backups.opened(path) as connection:
        return [Trouble(*row) for row in connection.execute(f"{SELECT} ORDER BY t.id")]


def unreadable(path: Path) -> list[Unreadable]:
    """Among the battles and campaigns that are unfinished."""
    if not schema.is_current(path):
        return []
    with backups.opened(path) as connection:
        connection.row_factory = sqlite3.Row
        return [*_spoilt_battles(connection), *_spoilt_campaigns(connection)]


def _spoilt_battles(connection: sqlite3.Connection) -> Iterator[Unreadable]:
    for row in connection.execute(
        f"{battle_rows.SELECT} WHERE b.status IN ('draft', 'open', 'live')"
    ):
        try:
            battle_rows.load(row)
        except Unreadable as error:
            yield error


def _spoilt_campaigns(connection: sqlite3.Connection) -> Iterator[Unreadable]:
    rosters = "SELECT holdings FROM entrants WHERE campaign = ?"
    for row in connection.execute(f"SELECT * FROM campaigns WHERE status IN {UNFINISHED}"):
        try:
            Charter.model_validate_json(row["charter"])
            Progress.model_validate_json(row["progress"])
            for (holdings,) in connection.execute(rosters, [row["id"]]):
                Holdings.model_validate_json(holdings)
            for (state,) in connection.execute(
                "SELECT state FROM wars WHERE campaign = ?", [row["id"]]
            ):
                WarState.model_validate_json(state)
        except ValidationError as error:
            yield Unreadable(row["server"], "campaign", row["id"], error)


def _is_sound(path: Path) -> bool:
    try:
        check(path)
    except Refusal:
        return False
    return True
