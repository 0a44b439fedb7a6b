"""Notices that are committed but not yet posted."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from starduel_rules.core.ids import ServerId
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Notice
from starduel_rules.store.troubles import reason_for

_NOTICE: TypeAdapter[Notice] = TypeAdapter(Notice)


@dataclass(frozen=True)
class Post:
    id: int
    server: ServerId
    lane: str
    notice: Notice
    queued_at: int
    follows: tuple[str, ...] = ()
    """Other lanes, whose earlier posts should be seen first."""

    @property
    def nonce(self) -> str:
        """The same on every retry. The time keeps it apart from a restored backup's ids."""
        return f"{self.queued_at:x}-{self.id:x}"


async def add(
    tx: Transaction,
    server: ServerId,
    lane: str,
    notice: Notice,
    now: int,
    follows: Sequence[str] = (),
) -> None:
    await tx.run(
        "INSERT INTO outbox (server, lane, notice, queued_at, follows) VALUES (?, ?, ?, ?, ?)",
        *(server, lane, notice.model_dump_json(), now, ",".join(follows)),
    )


async def lanes(tx: Transaction) -> list[str]:
    return [row[0] for row in await tx.run("SELECT DISTINCT lane FROM outbox")]


class SpoiltPost(NamedTuple):
    """A row of the outbox whose notice cannot be read."""

    id: int
    reason: str


async def in_lane(tx: Transaction, lane: str) -> list[Post | SpoiltPost]:
    posts: list[Post | SpoiltPost] = []
    for row in await tx.run("SELECT * FROM outbox WHERE lane = ? ORDER BY id", lane):
        try:
            notice = read_notice(row["notice"])
        except ValidationError as error:
            posts.append(SpoiltPost(row["id"], reason_for(error)))
        else:
            follows = tuple(filter(None, row["follows"].split(",")))
            posts.append(Post(row["id"], row["server"], lane, notice, row["queued_at"], follows))
    return posts


async def waiting_since(tx: Transaction, lanes: Sequence[str]) -> int | None:
    """When the oldest post in any of these lanes was queued."""
    sql = "SELECT min(queued_at) FROM outbox WHERE lane IN (SELECT value FROM json_each(?))"
    since: int | None = (await tx.run(sql, json.dumps(lanes)))[0][0]
    return since


async def take_out(tx: Transaction, number: int) -> tuple[ServerId, str, str] | None:
    """Returns its server, its lane and its notice as stored, unless it has already gone."""
    sql = "DELETE FROM outbox WHERE id = ? RETURNING server, lane, notice"
    return (row[0], row[1], row[2]) if (row := await tx.first(sql, number)) else None


def read_notice(stored: str) -> Notice:
    return _NOTICE.validate_json(stored)


async def strike_off(
    tx: Transaction, post: Post, battle: Battle | None, place: Mapping[str, object]
) -> None:
    """Deletes the post, and writes the named parts of the battle's place.

    `delivered` is a view whose trigger does both.
    """
    patch = to_json(place).decode()
    await tx.insert("INSERT INTO delivered", [(post.id, battle.id if battle else None, patch)])
