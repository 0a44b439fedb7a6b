"""Onlookers' predictions, and the table of forecasters."""

from dataclasses import dataclass

from starduel_rules.core.ids import BattleId, MemberId, ServerId
from starduel_rules.core.pieces import Side
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction

STAKE = 100
"""What a right call gains and a wrong one loses add up to this."""

_FORECASTER = "member, name, score, hits, misses"
_RANKED = "server = ?1 AND hits + misses > 0"


@dataclass(frozen=True)
class Prediction:
    battle: BattleId
    member: MemberId
    name: str
    side: Side
    chance: int
    """That side's, in percent. A wrong call loses this, and a right one gains the rest of 100."""
    score: int | None = None


@dataclass(frozen=True)
class Forecaster:
    member: MemberId
    name: str
    score: int
    hits: int
    misses: int


@dataclass(frozen=True)
class Placing:
    place: int
    """Equal scores share one, which is common: all who back a side gain or lose the same."""
    forecaster: Forecaster


async def put(tx: Transaction, server: ServerId, call: Prediction) -> None:
    await tx.insert(
        "REPLACE INTO predictions", [(call.battle, call.member, call.side, call.chance, None)]
    )
    await enrol(tx, server, call.member, call.name)


async def enrol(tx: Transaction, server: ServerId, member: MemberId, name: str) -> None:
    sql = "INSERT OR IGNORE INTO forecasters (server, member, name) VALUES (?, ?, ?)"
    await tx.run(sql, server, member, name)


async def withdraw(tx: Transaction, battle: BattleId, member: MemberId) -> None:
    await tx.run("DELETE FROM predictions WHERE battle = ? AND member = ?", battle, member)


async def backed_by(tx: Transaction, battle: BattleId, member: MemberId) -> Side | None:
    sql = "SELECT side FROM predictions WHERE battle = ? AND member = ?"
    return row[0] if (row := await tx.first(sql, battle, member)) else None


async def backers(tx: Transaction, battle: BattleId) -> tuple[int, int]:
    """By side."""
    sql = "SELECT count(*), total(side) FROM predictions WHERE battle = ?"
    [(both, for_b)] = await tx.run(sql, battle)
    return both - int(for_b), int(for_b)


async def of_battle(tx: Transaction, battle: Battle) -> list[Prediction]:
    """The best forecasters' first."""
    rows = await tx.run(
        "SELECT battle, p.member, name, side, chance, p.score FROM predictions p"
        " CROSS JOIN forecasters f ON f.server = ? AND f.member = p.member"
        " WHERE battle = ? ORDER BY f.score DESC",
        *(battle.server, battle.id),
    )
    return [Prediction(*row) for row in rows]


async def of_member(tx: Transaction, server: ServerId, member: MemberId) -> list[Prediction]:
    rows = await tx.run(
        "SELECT battle, p.member, name, side, chance, p.score FROM predictions p"
        " CROSS JOIN battles b ON b.id = battle"
        " CROSS JOIN forecasters f ON f.server = b.server AND f.member = p.member"
        " WHERE p.member = ? AND b.server = ?",
        *(member, server),
    )
    return [Prediction(*row) for row in rows]


async def settle(tx: Transaction, battle: Battle, winner: Side) -> None:
    """Whoever has had a hand in it scores nothing."""
    scored = await tx.run(
        f"UPDATE predictions SET score = iif(side = ?2, {STAKE}, 0) - chance WHERE battle = ?1"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE battle = ?1 AND member IN (+captain, +author))"
        " RETURNING 1",
        *(battle.id, winner),
    )
    if scored:
        await tx.run(
            "UPDATE forecasters SET (score, hits, misses) = ("
            " SELECT forecasters.score + p.score, hits + (side = ?3), misses + (side != ?3)"
            " FROM predictions p WHERE battle = ?2 AND p.member = forecasters.member)"
            " WHERE server = ?1"
            " AND member IN (SELECT member FROM predictions WHERE battle = ?2 AND score NOT NULL)",
            *(battle.server, battle.id, winner),
        )


async def top_forecasters(
    tx: Transaction, server: ServerId, limit: int, skip: int
) -> list[Placing]:
    rows = await tx.run(
        f"SELECT 1 + (SELECT count(*) FROM forecasters WHERE {_RANKED} AND score > f.score),"
        f" {_FORECASTER} FROM forecasters f WHERE {_RANKED} ORDER BY score DESC LIMIT ?2 OFFSET ?3",
        *(server, limit, skip),
    )
    return [Placing(place, Forecaster(*rest)) for place, *rest in rows]


async def forecaster(tx: Transaction, server: ServerId, member: MemberId) -> Forecaster | None:
    sql = f"SELECT {_FORECASTER} FROM forecasters WHERE server = ? AND member = ?"
    return Forecaster(*row) if (row := await tx.first(sql, server, member)) else None
