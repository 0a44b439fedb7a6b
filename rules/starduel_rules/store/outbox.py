"""Notices that are committed but not yet posted."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import TypeAdapter
from pydantic_core import to_json

from starduel_rules.core.ids import ServerId
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Notice

_NOTICE: TypeAdapter[Notice] = TypeAdapter(Notice)


@dataclass(frozen=True)
class Post:
    id: int
    server: ServerId
    lane: str
    notice: Notice
    queued_at: int

    @property
    def nonce(self) -> str:
        """The same on every retry. The time keeps it apart from a restored backup's ids."""
        return f"{self.queued_at:x}-{self.id:x}"


async def add(tx: Transaction, server: ServerId, lane: str, notice: Notice, now: int) -> None:
    await tx.run(
        "INSERT INTO outbox (server, lane, notice, queued_at) VALUES (?, ?, ?, ?)",
        server,
        lane,
        notice.model_dump_json(),
        now,
    )


async def lanes(tx: Transaction) -> list[str]:
    return [row[0] for row in await tx.run("SELECT DISTINCT lane FROM outbox")]


async def in_lane(tx: Transaction, lane: str) -> list[Post]:
    return [
        Post(row["id"], row["server"], lane, _NOTICE.validate_json(row["notice"]), row["queued_at"])
        for row in await tx.run("SELECT * FROM outbox WHERE lane = ? ORDER BY id", lane)
    ]


async def strike_off(
    tx: Transaction, post: Post, battle: Battle | None, place: Mapping[str, object]
) -> None:
    """Deletes the post, and writes the named parts of the battle's place.

    `delivered` is a view whose trigger does both, so that one statement is the whole transaction.
    """
    patch = to_json(place).decode()
    await tx.insert("INSERT INTO delivered", [(post.id, battle.id if battle else None, patch)])
