"""Wars: their books, their secrets and their rounds."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from starduel_rules.core.ids import CampaignId
from starduel_rules.store.database import Transaction
from starduel_rules.store.war import WarCampaign, WarState
from starduel_rules.war.state import Chapter, Moves

_MOVES = TypeAdapter(Moves)


@dataclass(frozen=True)
class WarSecrets:
    """Never leaves the referee."""

    seed: str = field(repr=False)
    orders: Moves = field(repr=False)


async def add(tx: Transaction, campaign: WarCampaign, book: WarState, seed: str) -> None:
    campaign.started = book
    sql = "INSERT INTO wars (campaign, book, seed) VALUES (?, ?, ?)"
    await tx.run(sql, campaign.id, book.model_dump_json(), seed)


async def state_of(tx: Transaction, campaign: CampaignId) -> WarState | None:
    row = await tx.first("SELECT book FROM wars WHERE campaign = ?", campaign)
    return WarState.model_validate_json(row[0]) if row else None


async def update(tx: Transaction, campaign: WarCampaign, **changes: object) -> None:
    campaign.started = campaign.state.but(**changes)
    sql = "UPDATE wars SET book = ? WHERE campaign = ?"
    await tx.run(sql, campaign.state.model_dump_json(), campaign.id)


async def secrets_of(tx: Transaction, campaign: WarCampaign) -> WarSecrets:
    [(seed, orders)] = await tx.run("SELECT seed, orders FROM wars WHERE campaign = ?", campaign.id)
    return WarSecrets(seed, _MOVES.validate_json(orders))


async def save_orders(tx: Transaction, campaign: WarCampaign, orders: Moves) -> None:
    sql = "UPDATE wars SET orders = ? WHERE campaign = ?"
    await tx.run(sql, _MOVES.dump_json(orders).decode(), campaign.id)


async def save_chapter(tx: Transaction, campaign: WarCampaign, chapter: Chapter) -> None:
    row = campaign.id, chapter.before.round, chapter.model_dump_json()
    await tx.insert("REPLACE INTO chapters", [row])


async def chapters(tx: Transaction, campaign: CampaignId, first: int = 1) -> list[Chapter]:
    sql = "SELECT chapter FROM chapters WHERE campaign = ? AND round >= ? ORDER BY round"
    return [Chapter.model_validate_json(row[0]) for row in await tx.run(sql, campaign, first)]
