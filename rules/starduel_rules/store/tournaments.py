"""A tournament's fixtures."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.ids import CampaignId
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.database import Transaction
from starduel_rules.store.tournament import Fixture, Tournament


async def save_fixtures(tx: Transaction, campaign: Tournament, fixtures: Sequence[Fixture]) -> None:
    by_key = {(each.round, each.first): each for each in [*campaign.fixtures, *fixtures]}
    campaign.fixtures = list(by_key.values())
    await tx.insert(
        "REPLACE INTO fixtures",
        [
            (
                campaign.id,
                f.round,
                f.first,
                f.second,
                f.battle,
                *(f.points or (None, None)),
                f.forfeited,
            )
            for f in fixtures
        ],
    )


async def hand_fixture_over(
    tx: Transaction, campaign: Tournament, fixture: Fixture, old: Entrant, new: Entrant
) -> None:
    sql = "DELETE FROM fixtures WHERE campaign = ? AND round = ? AND first = ?"
    await tx.run(sql, campaign.id, fixture.round, fixture.first)
    campaign.fixtures.remove(fixture)
    if fixture.first == old.number:
        await save_fixtures(tx, campaign, [replace(fixture, first=new.number)])
    else:
        await save_fixtures(tx, campaign, [replace(fixture, second=new.number)])


async def fixtures_of(tx: Transaction, campaign: CampaignId) -> list[Fixture]:
    rows = await tx.run("SELECT * FROM fixtures WHERE campaign = ?", campaign)
    return [
        Fixture(number, first, second, battle, None if a is None else (a, b), bool(forfeited))
        for _, number, first, second, battle, a, b, forfeited in rows
    ]
