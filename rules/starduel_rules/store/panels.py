"""What private panels show. A press acts on its own message, whatever other panels have done.

Each state of a panel is kept under a stamp of its content, and never changes. The panel's controls
carry that stamp. So a press starts from just what its message shows, and pressing twice is the same
as pressing once.
"""

import hashlib
import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.store.database import Transaction

Content = TypeVar("Content", bound=Frozen)

MOST_KEPT = 200
"""For one member in one server. The oldest go first."""
STAMP_LENGTH = 12
_THEIRS = "FROM panels WHERE owner = ?1 AND +server = ?2"


@dataclass(frozen=True)
class Panel(Generic[Content]):
    """All of one member's panels on one subject."""

    server: ServerId
    owner: MemberId
    subject: str
    kind: type[Content]

    async def keep(self, tx: Transaction, content: Content) -> str:
        """Returns its stamp."""
        written = content.model_dump_json()
        stamp = hashlib.sha256(f"{self.subject} {written}".encode()).hexdigest()[:STAMP_LENGTH]
        row = None, self.server, self.owner, self.subject, stamp, written
        await tx.insert("REPLACE INTO panels", [row])
        await tx.run(
            "DELETE FROM panels WHERE id IN"
            f" (SELECT id {_THEIRS} ORDER BY id DESC LIMIT -1 OFFSET {MOST_KEPT})",
            self.owner,
            self.server,
        )
        return stamp

    async def recall(self, tx: Transaction, stamp: str) -> Content:
        sql = f"SELECT content {_THEIRS} AND subject = ?3 AND stamp = ?4"
        if row := await tx.first(sql, self.owner, self.server, self.subject, stamp):
            return self.kind.model_validate_json(row[0])
        raise Refusal(tr("That panel is too old to use, so nothing changed. Open a new one."))

    async def newest(self, tx: Transaction) -> Content | None:
        sql = f"SELECT content {_THEIRS} AND subject = ?3 ORDER BY id DESC LIMIT 1"
        row = await tx.first(sql, self.owner, self.server, self.subject)
        return self.kind.model_validate_json(row[0]) if row else None


async def of_member(tx: Transaction, server: ServerId, owner: MemberId) -> list[object]:
    """What their panels have shown, but for orders, which may still be secret."""
    sql = f"SELECT content {_THEIRS} AND subject NOT LIKE 'orders %' AND json_valid(content)"
    return [json.loads(row[0]) for row in await tx.run(sql, owner, server)]
