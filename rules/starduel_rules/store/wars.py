"""Wars: their states, their secrets, their rounds and their clashes."""

import json
from dataclasses import dataclass, field

from pydantic import Field, TypeAdapter

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import seal
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import CampaignId, EntrantId
from starduel_rules.core.pauses import pausing
from starduel_rules.records import Reseed, reseeds_of, seed_at
from starduel_rules.store.battle_rows import seeds_of
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.database import Transaction
from starduel_rules.store.war import WarCampaign, WarFixture, WarState
from starduel_rules.war.pacts import Offer
from starduel_rules.war.state import Chapter, Moves

_MOVES = TypeAdapter(Moves)


class Intentions(Frozen):
    """What its factions mean to do, beside their moves."""

    offers: tuple[Offer, ...] = ()
    traitors: tuple[EntrantId, ...] = ()
    """The players who have ordered a betrayal this round."""
    plans: dict[EntrantId, BattlePlan] = Field(default_factory=dict)

    def plan_of(self, entrant: Entrant) -> BattlePlan:
        return self.plans.get(entrant.number, BattlePlan())


@dataclass(frozen=True)
class WarSecrets:
    """Never leaves the referee."""

    first_seed: str = field(repr=False)
    reseeds: list[Reseed] = field(repr=False)
    orders: Moves = field(repr=False)
    intentions: Intentions = field(repr=False)

    def seed_of(self, number: int) -> str:
        """The one that rolls that round."""
        return seed_at(number, self.first_seed, self.reseeds)

    @property
    def newest_seal(self) -> str:
        return self.reseeds[-1].seed_hash if self.reseeds else seal(self.first_seed)


async def add(tx: Transaction, campaign: WarCampaign, state: WarState, seed: str) -> None:
    campaign.started = state
    sql = "INSERT INTO wars (campaign, state, seed) VALUES (?, ?, ?)"
    await tx.run(sql, campaign.id, state.model_dump_json(), seed)


async def state_of(tx: Transaction, campaign: CampaignId) -> WarState | None:
    row = await tx.first("SELECT state FROM wars WHERE campaign = ?", campaign)
    return WarState.model_validate_json(row[0]) if row else None


async def update(tx: Transaction, campaign: WarCampaign, **changes: object) -> None:
    campaign.started = campaign.state.but(**changes)
    sql = "UPDATE wars SET state = ? WHERE campaign = ?"
    await tx.run(sql, campaign.state.model_dump_json(), campaign.id)


async def secrets_of(tx: Transaction, campaign: WarCampaign) -> WarSecrets:
    [row] = await tx.run("SELECT * FROM wars WHERE campaign = ?", campaign.id)
    first, later = seeds_of(row)
    assert first is not None
    intentions = Intentions.model_validate_json(row["intentions"])
    return WarSecrets(first, reseeds_of(later), _MOVES.validate_json(row["orders"]), intentions)


async def change_intentions(tx: Transaction, campaign: WarCampaign, **changes: object) -> None:
    changed = (await secrets_of(tx, campaign)).intentions.but(**changes)
    sql = "UPDATE wars SET intentions = ? WHERE campaign = ?"
    await tx.run(sql, changed.model_dump_json(), campaign.id)


async def save_orders(tx: Transaction, campaign: WarCampaign, orders: Moves) -> None:
    sql = "UPDATE wars SET orders = ? WHERE campaign = ?"
    await tx.run(sql, _MOVES.dump_json(orders).decode(), campaign.id)


async def save_chapter(tx: Transaction, campaign: WarCampaign, chapter: Chapter) -> None:
    row = campaign.id, chapter.before.round, chapter.model_dump_json()
    await tx.insert("REPLACE INTO chapters", [row])


async def chapters(
    tx: Transaction, campaign: CampaignId, first: int = 1, last: int = 100
) -> list[Chapter]:
    sql = "SELECT chapter FROM chapters WHERE campaign = ? AND round BETWEEN ? AND ? ORDER BY round"
    rows = await tx.run(sql, campaign, first, last)
    return [Chapter.model_validate_json(row[0]) for row in pausing(rows)]


async def save_fixture(tx: Transaction, campaign: WarCampaign, fixture: WarFixture) -> None:
    by_key = {(each.round, each.world): each for each in [*campaign.fixtures, fixture]}
    campaign.fixtures = list(by_key.values())
    row = (
        *(campaign.id, fixture.round, fixture.world, fixture.battle),
        *(json.dumps(fixture.commanders), *(fixture.points or (None, None))),
    )
    await tx.insert("REPLACE INTO clashes", [row])


async def fixtures_of(tx: Transaction, campaign: CampaignId) -> list[WarFixture]:
    rows = await tx.run("SELECT * FROM clashes WHERE campaign = ?", campaign)
    return [
        WarFixture(
            number, world, battle, tuple(json.loads(commanders)), None if a is None else (a, b)
        )
        for _, number, world, battle, commanders, a, b in rows
    ]
