"""Who follows which captains and campaigns."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.store.campaigns import UNFINISHED
from starduel_rules.store.database import Transaction

Kind = Literal["captain", "campaign"]


@dataclass(frozen=True)
class Followed:
    kind: Kind
    subject: int
    name: str


async def add(tx: Transaction, server: ServerId, fan: MemberId, what: Followed) -> None:
    name = what.name if what.kind == "captain" else ""
    await tx.insert("REPLACE INTO fans", [(server, what.kind, what.subject, fan, name)])


async def remove(tx: Transaction, server: ServerId, fan: MemberId, what: Followed) -> bool:
    """Whether they had been following it."""
    sql = "DELETE FROM fans WHERE server = ? AND kind = ? AND subject = ? AND fan = ? RETURNING 1"
    return bool(await tx.run(sql, server, what.kind, what.subject, fan))


async def of(
    tx: Transaction, server: ServerId, kind: Kind, subjects: Sequence[int]
) -> list[MemberId]:
    rows = await tx.run(
        "SELECT DISTINCT fan FROM fans WHERE server = ? AND kind = ?"
        " AND subject IN (SELECT value FROM json_each(?))",
        *(server, kind, json.dumps(subjects)),
    )
    return [row[0] for row in rows]


async def followed_by(tx: Transaction, server: ServerId, fan: MemberId) -> list[Followed]:
    """Campaigns that are over are left out."""
    rows = await tx.run(
        "SELECT kind, subject, iif(json_valid(charter), json_extract(charter, '$.name'), name)"
        " FROM fans f LEFT JOIN campaigns c ON kind = 'campaign' AND c.id = subject"
        f" WHERE fan = ? AND +f.server = ? AND (kind = 'captain' OR status IN {UNFINISHED})",
        *(fan, server),
    )
    return [Followed(*row) for row in rows]
