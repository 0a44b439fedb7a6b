"""Onlookers' predictions of a campaign's winner. They score in the table of forecasters."""

from dataclasses import dataclass

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.store import predictions
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.predictions import STAKE
from starduel_rules.store.transactions import Transaction


@dataclass(frozen=True)
class Backing:
    member: MemberId
    name: str
    backed: int
    """A war's faction, or a knockout's place."""
    chance: int
    score: int | None = None


async def put(tx: Transaction, campaign: Campaign, backing: Backing) -> None:
    row = campaign.id, backing.member, backing.backed, backing.chance, None
    await tx.insert("REPLACE INTO backings", [row])
    await predictions.enrol(tx, campaign.server, backing.member, backing.name)


async def backed_by(tx: Transaction, campaign: Campaign, member: MemberId) -> int | None:
    sql = "SELECT backed FROM backings WHERE campaign = ? AND member = ?"
    return row[0] if (row := await tx.first(sql, campaign.id, member)) else None


async def backers(tx: Transaction, campaign: Campaign) -> dict[int, int]:
    sql = "SELECT backed, count(*) FROM backings WHERE campaign = ? GROUP BY backed"
    return {row[0]: row[1] for row in await tx.run(sql, campaign.id)}


async def scored(tx: Transaction, campaign: Campaign) -> list[Backing]:
    """The best forecasters' first."""
    rows = await tx.run(
        "SELECT b.member, name, backed, chance, b.score FROM backings b"
        " CROSS JOIN forecasters f ON f.server = ? AND f.member = b.member"
        " WHERE campaign = ? AND b.score NOT NULL ORDER BY f.score DESC",
        *(campaign.server, campaign.id),
    )
    return [Backing(*row) for row in rows]


async def of_member(tx: Transaction, server: ServerId, member: MemberId) -> object:
    rows = await tx.run(
        "SELECT campaign, backed, chance, score FROM backings CROSS JOIN campaigns ON id = campaign"
        " WHERE member = ? AND server = ?",
        *(member, server),
    )
    return [dict(row) for row in rows]


async def settle(tx: Transaction, campaign: Campaign, winner: int | None) -> None:
    """In place of any earlier settlement. Nobody scores who has played in the campaign."""
    await _add_to_forecasters(tx, campaign, -1)
    await tx.run(
        f"UPDATE backings SET score = iif(?2 NOT NULL AND NOT EXISTS ("
        " SELECT 1 FROM entrants WHERE campaign = ?1 AND player = member),"
        f" iif(backed = ?2, {STAKE}, 0) - chance, NULL) WHERE campaign = ?1",
        *(campaign.id, winner),
    )
    await _add_to_forecasters(tx, campaign, 1)


async def _add_to_forecasters(tx: Transaction, campaign: Campaign, sign: int) -> None:
    await tx.run(
        "UPDATE forecasters SET (score, hits, misses) = (SELECT forecasters.score + ?3 * b.score,"
        " hits + ?3 * (b.score > 0), misses + ?3 * (b.score < 0)"
        " FROM backings b WHERE campaign = ?2 AND b.member = forecasters.member) WHERE server = ?1"
        " AND member IN (SELECT member FROM backings WHERE campaign = ?2 AND score NOT NULL)",
        *(campaign.server, campaign.id, sign),
    )
