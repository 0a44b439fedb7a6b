"""The names that members gave to a war's factions, worlds and ships. Each has its author.

A war falls back on built-in names, so deleting a row is all that erasure has to do here.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from starduel_rules.core.ids import CampaignId, EntrantId, MemberId, ServerId
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import Flag
from starduel_rules.war.names import Atlas


class OwnName(NamedTuple):
    kind: Literal["factions", "worlds", "ships"]
    number: int
    name: str
    author: MemberId


async def add(tx: Transaction, campaign: CampaignId, names: Sequence[OwnName]) -> None:
    """As the war starts. They take the place of its flags."""
    await tx.run("DELETE FROM flags WHERE campaign = ?", campaign)
    if names:
        await tx.insert("INSERT INTO war_names", [(campaign, *each) for each in names])


async def atlas_of(tx: Transaction, campaign: CampaignId, seal: str) -> Atlas:
    names: dict[str, dict[int, str]] = {}
    sql = "SELECT kind, number, name FROM war_names WHERE campaign = ?"
    for kind, number, name in await tx.run(sql, campaign):
        names.setdefault(kind, {})[number] = name
    return Atlas.model_validate({"seal": seal, **names})


async def flags_of(tx: Transaction, campaign: CampaignId) -> dict[EntrantId, Flag]:
    sql = "SELECT entrant, name, is_from_library, author FROM flags WHERE campaign = ?"
    return {row[0]: Flag(row[1], bool(row[2]), row[3]) for row in await tx.run(sql, campaign)}


async def set_flag(
    tx: Transaction, campaign: CampaignId, entrant: EntrantId, flag: Flag | None
) -> None:
    if flag is None:
        await tx.run("DELETE FROM flags WHERE campaign = ? AND entrant = ?", campaign, entrant)
    else:
        await tx.insert("REPLACE INTO flags", [(campaign, entrant, *flag)])


async def typed_by(tx: Transaction, server: ServerId, author: MemberId) -> object:
    theirs = "CROSS JOIN campaigns ON id = campaign WHERE author = ?1 AND server = ?2"
    selects = (f"SELECT campaign, name FROM {table} {theirs}" for table in ("war_names", "flags"))
    return [dict(row) for row in await tx.run(" UNION ALL ".join(selects), author, server)]
