"""Putting a backup in the database's place, when play has gone on since it was made."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from secrets import token_hex

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, schema, upkeep
from starduel_rules.store.database import claim

_NUMBERED = ("battles", "campaigns")
_LEAST_JUMP = 1000

_UNFINISHED_CAMPAIGNS = "SELECT id FROM campaigns WHERE status NOT IN ('finished', 'cancelled')"
# A round whose moves are in has begun to roll, and so it ends on the seed that it has.
_LAST_ROUND_ROLLED = (
    "(SELECT coalesce(max(round), 0) FROM chapters c WHERE c.campaign = wars.campaign)"
)

SEEDED = {
    "battles": ("step", "seed NOT NULL AND outcome IS NULL"),
    "wars": (_LAST_ROUND_ROLLED, f"campaign IN ({_UNFINISHED_CAMPAIGNS})"),
}
"""For each table with a seed: the last step that a row has rolled, and whether it has more."""


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the replaced database was put."""
    upkeep.check(backup)
    if backup.resolve() == database.resolve():
        raise Refusal("That is the database itself. Name a backup of it.")
    lock = claim(database)
    try:
        staged = backups.dated(database, "restoring")
        backups.copy(backup, staged)
        schema.upgrade(staged, keep_a_copy=False)
        with closing(sqlite3.connect(staged)) as copy, copy:
            _skip_used_numbers(copy, database)
            _reseed(copy)
            _reopen_choices(copy)
            _ask_for_fresh_cards(copy)
        aside = _move_aside(database)
        staged.replace(database)
        backups.tidy(database, time.time())
        return aside
    finally:
        lock.release()


def _skip_used_numbers(copy: sqlite3.Connection, database: Path) -> None:
    """Buttons of the battles that are lost stay in Discord, and must never fit a new one."""
    used = _numbers_used_since(copy, database)
    if used is None:
        # Nothing says how many were used, so skip more than can have been: one a second.
        [(last_seen,)] = copy.execute("SELECT max(seen_at) FROM pulse")
        [(last_made,)] = copy.execute("SELECT max(created_at) FROM battles")
        known = max(last_seen or 0, last_made or 0)
        jump = _LEAST_JUMP + (max(0, int(time.time()) - known) if known else 0)
        used = {table: last + jump for table, last in _last_numbers(copy).items()}
    for table, last in used.items():
        copy.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
        copy.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])


def _numbers_used_since(copy: sqlite3.Connection, database: Path) -> dict[str, int] | None:
    """None unless the database can be read, and is the one that the backup was taken from."""
    first = "SELECT id, server, created_at FROM battles WHERE seed NOT NULL ORDER BY id LIMIT 1"
    try:
        with backups.opened(database) as replaced:
            theirs, used = replaced.execute(first).fetchone(), _last_numbers(replaced)
    except Refusal:
        return None
    ours = copy.execute(first).fetchone()
    if theirs is None or (ours and ours != theirs):
        return None
    return {table: max(last, used[table]) for table, last in _last_numbers(copy).items()}


def _last_numbers(connection: sqlite3.Connection) -> dict[str, int]:
    last = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    return {table: last.get(table, 0) for table in _NUMBERED}


def _reseed(copy: sqlite3.Connection) -> None:
    """Whatever was unfinished may have ended since the backup, and shown its seed."""
    for table, (last_rolled, is_unfinished) in SEEDED.items():
        unfinished = copy.execute(f"SELECT rowid FROM {table} WHERE {is_unfinished}")
        copy.executemany(
            f"UPDATE {table} SET seed = ?, old_seeds ="
            f" json_insert(old_seeds, '$[#]', json_array({last_rolled}, seed)) WHERE rowid = ?",
            [(token_hex(16), number) for (number,) in unfinished.fetchall()],
        )


def _reopen_choices(copy: sqlite3.Connection) -> None:
    """Moves and choices of ships may have been shown since. They are kept, but count as unsent."""
    copy.execute(
        f"UPDATE entrants SET ready = 0 WHERE campaign IN ({_UNFINISHED_CAMPAIGNS})"
        " AND (plan NOT NULL OR campaign IN (SELECT campaign FROM wars))"
    )


def _ask_for_fresh_cards(copy: sqlite3.Connection) -> None:
    """The bot sees to each once it can reach that server."""
    copy.execute(
        "UPDATE battles SET place = json_set(place, '$.restored', json_object('step', step))"
        " WHERE status IN ('open', 'live', 'aside')"
    )
    copy.execute(
        "UPDATE campaigns SET progress = json_set(progress, '$.restored', json('true'))"
        f" WHERE id IN ({_UNFINISHED_CAMPAIGNS}) AND json_valid(progress)"
    )
    # A run of turns must not go on before its new dice are announced.
    copy.execute("DELETE FROM timers WHERE kind = 'play_on'")
    # Parked with no time left, so each is due as soon as its server's clocks restart.
    copy.execute(
        "REPLACE INTO timers SELECT id, 'restored', 0, server, 0, 0, 0, 0 FROM battles"
        " WHERE status IN ('open', 'live')"
        " UNION ALL SELECT id, 'tally', 0, server, 0, 0, 0, 0 FROM campaigns"
        " WHERE status IN ('signup', 'running', 'paused')"
    )


def _move_aside(database: Path) -> Path | None:
    """Moved and not copied, since it may be damaged. Its log must not meet the new file."""
    aside = backups.dated(database, "replaced") if database.exists() else None
    for suffix in backups.FILE_SUFFIXES:
        part = Path(f"{database}{suffix}")
        if aside and part.exists():
            part.replace(f"{aside}{suffix}")
        else:
            part.unlink(missing_ok=True)
    return aside
