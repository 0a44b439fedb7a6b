"""This round's votes in a war's Gallery. They are secret."""

from starduel_rules.core.ids import CampaignId, MemberId
from starduel_rules.store.transactions import Transaction
from starduel_rules.war.gallery import Ballot


async def put(tx: Transaction, campaign: CampaignId, member: MemberId, ballot: Ballot) -> None:
    await tx.insert("REPLACE INTO votes", [(campaign, member, ballot.model_dump_json())])


async def of_member(tx: Transaction, campaign: CampaignId, member: MemberId) -> Ballot:
    sql = "SELECT ballot FROM votes WHERE campaign = ? AND member = ?"
    row = await tx.first(sql, campaign, member)
    return Ballot.model_validate_json(row[0]) if row else Ballot()


async def counted(tx: Transaction, campaign: CampaignId) -> dict[Ballot, int]:
    """Not those of anybody who has joined the war since they voted."""
    rows = await tx.run(
        "SELECT ballot, count(*) FROM votes WHERE campaign = ?1 AND NOT EXISTS"
        " (SELECT 1 FROM entrants WHERE campaign = ?1 AND player = member) GROUP BY ballot",
        campaign,
    )
    return {Ballot.model_validate_json(ballot): count for ballot, count in rows}


async def clear(tx: Transaction, campaign: CampaignId) -> None:
    await tx.run("DELETE FROM votes WHERE campaign = ?", campaign)
