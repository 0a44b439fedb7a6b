"""Deleting a server, or a campaign, with all that `tables` says is its own."""

from starduel_rules.core.ids import CampaignId, ServerId
from starduel_rules.store.database import Transaction
from starduel_rules.store.tables import TABLES

_BATTLES_AT_ONCE = 50


async def known_servers(tx: Transaction) -> list[ServerId]:
    others = "".join(f" UNION SELECT DISTINCT server FROM {table}" for table in TABLES["server"])
    return [row[0] for row in await tx.run(f"SELECT id FROM servers{others}")]


async def purge_some(tx: Transaction, server: ServerId) -> bool:
    """As much of a server as one short transaction can take. True once nothing is left."""
    campaigns = "campaign IN (SELECT id FROM campaigns WHERE server = ?)"
    for table in TABLES["campaign"]:
        await tx.run(f"DELETE FROM {table} WHERE {campaigns}", server)
    for table in TABLES["server"]:
        if table != "battles":
            await tx.run(f"DELETE FROM {table} WHERE server = ?", server)
    await tx.run("DELETE FROM servers WHERE id = ?", server)
    # Newest first, because a rematch refers to the battle before it.
    deleted = await tx.run(
        "DELETE FROM battles WHERE id IN"
        " (SELECT id FROM battles WHERE server = ? ORDER BY id DESC LIMIT ?) RETURNING 1",
        server,
        _BATTLES_AT_ONCE,
    )
    return len(deleted) < _BATTLES_AT_ONCE


async def discard_campaign(tx: Transaction, number: CampaignId) -> None:
    """Its battles stay."""
    for table in TABLES["campaign"]:
        await tx.run(f"DELETE FROM {table} WHERE campaign = ?", number)
    await tx.run("DELETE FROM campaigns WHERE id = ?", number)
