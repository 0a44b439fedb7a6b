"""The private threads in which a war's factions talk."""

import json
from dataclasses import dataclass

from starduel_rules.core.ids import CampaignId, ChannelId, EntrantId, FactionId
from starduel_rules.store.transactions import Transaction

Between = tuple[FactionId, FactionId]
"""The lower number first. A team's own thread has its faction twice."""
_ONE = "campaign = ? AND first = ? AND second = ?"


@dataclass(frozen=True)
class Talk:
    between: Between
    thread: ChannelId | None = None
    entrants: tuple[EntrantId, ...] = ()


async def of_campaign(tx: Transaction, campaign: CampaignId) -> dict[Between, Talk]:
    sql = "SELECT first, second, thread, entrants FROM talks WHERE campaign = ?"
    return {
        (first, second): Talk((first, second), thread, tuple(json.loads(entrants)))
        for first, second, thread, entrants in await tx.run(sql, campaign)
    }


async def save(tx: Transaction, campaign: CampaignId, talk: Talk) -> None:
    row = campaign, *talk.between, talk.thread, json.dumps(talk.entrants)
    await tx.insert("REPLACE INTO talks", [row])


async def note_thread(
    tx: Transaction, campaign: CampaignId, between: Between, thread: ChannelId | None
) -> None:
    """With none, the talk is forgotten, so that asking again starts afresh."""
    if thread is None:
        await tx.run(f"DELETE FROM talks WHERE {_ONE}", campaign, *between)
    else:
        await tx.run(f"UPDATE talks SET thread = ? WHERE {_ONE}", thread, campaign, *between)
