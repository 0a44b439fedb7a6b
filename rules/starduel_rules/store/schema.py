"""Numbered migrations. A file's `user_version` is how many of them it has had."""

import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"SDUL")
OLDEST_SQLITE = (3, 37)
"""The first with STRICT tables."""


def migrations() -> list[str]:
    scripts = files("starduel_rules.store").joinpath("migrations").iterdir()
    return [each.read_text("utf-8") for each in sorted(scripts, key=lambda each: each.name)]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Refuses a file that this release must not touch."""
    check_sqlite()
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(migrations()):
        raise Refusal(
            f"{path} was written by a newer version of Starduel (schema {version}; this one reads"
            f" up to {len(migrations())}). Upgrade Starduel, or restore an older backup."
        )
    if tables and owner != APPLICATION_ID:
        raise Refusal(f"{path} is some other program's database, not Starduel's.")
    return int(version)


def check_sqlite() -> str:
    """Returns its version, if that will do."""
    version = sqlite3.sqlite_version_info
    if version < OLDEST_SQLITE:
        needed, found = (".".join(map(str, each)) for each in (OLDEST_SQLITE, version))
        raise Refusal(
            f"Starduel needs SQLite {needed} or later, and this Python has SQLite {found}. "
            "Install a newer Python, or use the Docker image."
        )
    return sqlite3.sqlite_version


def is_current(path: Path) -> bool:
    with backups.opened(path) as connection:
        return version_of(connection, path) == len(migrations())


def upgrade(path: Path, *, keep_a_copy: bool = True) -> None:
    """In one transaction, so that after a failure the older release can still read the file."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version, newest = version_of(connection, path), len(migrations())
            if keep_a_copy and 0 < version < newest:
                copy = backups.dated(path, f"schema-{version}")
                backups.copy(path, copy)
                log.warning("Upgrading %s to schema %d. The old one is %s", path, newest, copy)
            connection.execute("PRAGMA journal_mode = WAL")
            if scripts := migrations()[version:]:
                # executescript commits whatever is open, so the transaction goes inside it.
                connection.executescript(
                    f"BEGIN IMMEDIATE; {';'.join(scripts)}; PRAGMA user_version = {newest};"
                    f" PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
                )
    except sqlite3.DatabaseError as error:
        raise Refusal(f"Cannot use {path} as the database: {error}.") from None
