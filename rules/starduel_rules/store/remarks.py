"""The lines that a war's players add to their orders."""

from dataclasses import dataclass

from starduel_rules.core.ids import CampaignId, EntrantId, MemberId, ServerId
from starduel_rules.store.transactions import Transaction

_IS_TOLD = (
    "EXISTS (SELECT 1 FROM chapters c WHERE (c.campaign, c.round) = (r.campaign, r.round)"
    " AND json_extract(chapter, '$.after') NOT NULL)"
)


@dataclass(frozen=True)
class Remark:
    round: int
    entrant: EntrantId
    words: str


async def put(tx: Transaction, campaign: CampaignId, author: MemberId, remark: Remark) -> None:
    row = campaign, remark.round, remark.entrant, author, remark.words
    await tx.insert("REPLACE INTO remarks", [row])


async def remove(tx: Transaction, campaign: CampaignId, number: int, entrant: EntrantId) -> bool:
    sql = "DELETE FROM remarks WHERE campaign = ? AND round = ? AND entrant = ? RETURNING 1"
    return bool(await tx.run(sql, campaign, number, entrant))


async def words_of(tx: Transaction, campaign: CampaignId, number: int, entrant: EntrantId) -> str:
    """They may still be secret."""
    sql = "SELECT words FROM remarks WHERE campaign = ? AND round = ? AND entrant = ?"
    return str(row[0]) if (row := await tx.first(sql, campaign, number, entrant)) else ""


async def before(tx: Transaction, campaign: CampaignId, number: int) -> list[Remark]:
    sql = "SELECT round, entrant, words FROM remarks WHERE campaign = ? AND round < ?"
    return [
        Remark(*row) for row in await tx.run(f"{sql} ORDER BY round, entrant", campaign, number)
    ]


async def of_member(tx: Transaction, server: ServerId, member: MemberId) -> object:
    rows = await tx.run(
        "SELECT campaign, round, words FROM remarks r CROSS JOIN campaigns ON id = campaign"
        f" WHERE author = ? AND server = ? AND {_IS_TOLD}",
        *(member, server),
    )
    return [dict(row) for row in rows]
