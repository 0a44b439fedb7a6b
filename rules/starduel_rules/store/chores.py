"""Housekeeping that is due at a set time."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Literal

from starduel_rules.core.ids import ServerId
from starduel_rules.store.database import Transaction

Kind = Literal["archive", "digest", "forget", "lapse", "nudge", "purge", "puzzle"]


@dataclass(frozen=True)
class Chore:
    kind: Kind
    subject: int
    """A battle to archive, a trouble to forget, a campaign that lapses, a member to remind of the
    puzzle, or else the server."""
    server: ServerId
    due_at: int


async def put(tx: Transaction, chore: Chore) -> None:
    await tx.insert("REPLACE INTO chores", [astuple(chore)])


async def remove(tx: Transaction, chore: Chore) -> bool:
    """Whether it was there, and due at that time."""
    sql = "DELETE FROM chores WHERE kind = ? AND subject = ? AND due_at = ? RETURNING 1"
    return bool(await tx.run(sql, chore.kind, chore.subject, chore.due_at))


async def cancel(tx: Transaction, kind: Kind, subject: int) -> None:
    await tx.run("DELETE FROM chores WHERE kind = ? AND subject = ?", kind, subject)


async def find(tx: Transaction, kind: Kind, subject: int) -> Chore | None:
    row = await tx.first("SELECT * FROM chores WHERE kind = ? AND subject = ?", kind, subject)
    return Chore(*row) if row else None


async def soonest(tx: Transaction) -> Chore | None:
    # With a condition, the query plan shows a search of the index and not a scan.
    row = await tx.first("SELECT * FROM chores WHERE due_at > 0 ORDER BY due_at LIMIT 1")
    return Chore(*row) if row else None


async def plan_purges(tx: Transaction, servers: Sequence[ServerId], due_at: int) -> None:
    """A purge that is already planned keeps its date."""
    await tx.run(
        "INSERT OR IGNORE INTO chores SELECT 'purge', value, value, ? FROM json_each(?)",
        due_at,
        json.dumps(servers),
    )


async def cancel_purges(tx: Transaction, servers: Sequence[ServerId]) -> None:
    await tx.run(
        "DELETE FROM chores WHERE kind = 'purge' AND subject IN (SELECT value FROM json_each(?))",
        json.dumps(servers),
    )
