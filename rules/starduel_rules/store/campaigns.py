"""Campaigns, their entrants and their fixtures."""

from collections.abc import Sequence

from starduel_rules.campaign.carry_over import Holdings, Plan
from starduel_rules.core.ids import CampaignId, ChannelId, MemberId, ServerId
from starduel_rules.core.spelling import folded
from starduel_rules.store.campaign import Campaign, Charter, Entrant, Fixture, Progress, Stage
from starduel_rules.store.database import Row, Transaction
from starduel_rules.store.troubles import ASIDE, SetAside

UNFINISHED = "('signup', 'running', 'paused')"


async def add(
    tx: Transaction, server: ServerId, charter: Charter, master: MemberId, channel: ChannelId
) -> Campaign:
    progress = Progress(channel=channel)
    number = await tx.number(
        "INSERT INTO campaigns VALUES (NULL, ?, ?, ?, ?, 'signup', ?) RETURNING id",
        server,
        folded(charter.name),
        charter.model_dump_json(),
        master,
        progress.model_dump_json(),
    )
    return Campaign(CampaignId(number), server, charter, master, "signup", progress, {}, [])


async def update(
    tx: Transaction, campaign: Campaign, status: Stage | None = None, **progress: object
) -> None:
    campaign.status = status or campaign.status
    campaign.progress = campaign.progress.but(**progress)
    await tx.run(
        "UPDATE campaigns SET status = ?, progress = ? WHERE id = ?",
        campaign.status,
        campaign.progress.model_dump_json(),
        campaign.id,
    )


async def save_entrant(tx: Transaction, campaign: Campaign, entrant: Entrant) -> None:
    campaign.entrants[entrant.number] = entrant
    await tx.run(
        "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL, ?8) ON CONFLICT DO UPDATE"
        " SET player = ?3, name = ?4, status = ?5, ready = ?6, holdings = ?7, author = ?8",
        *(campaign.id, entrant.number, entrant.player, entrant.name),
        *(entrant.status, entrant.ready, entrant.holdings.model_dump_json(), entrant.author),
    )


async def remove_entrant(tx: Transaction, campaign: Campaign, entrant: Entrant) -> None:
    del campaign.entrants[entrant.number]
    sql = "DELETE FROM entrants WHERE campaign = ? AND number = ?"
    await tx.run(sql, campaign.id, entrant.number)


async def plan_of(tx: Transaction, campaign: Campaign, entrant: Entrant) -> Plan:
    sql = "SELECT plan FROM entrants WHERE campaign = ? AND number = ? AND plan NOT NULL"
    if row := await tx.first(sql, campaign.id, entrant.number):
        return Plan.model_validate_json(row[0])
    return campaign.quartermaster.usual_plan(entrant.holdings)


async def save_plan(
    tx: Transaction, campaign: Campaign, entrant: Entrant, plan: Plan | None
) -> None:
    sql = "UPDATE entrants SET plan = ? WHERE campaign = ? AND number = ?"
    await tx.run(sql, plan.model_dump_json() if plan else None, campaign.id, entrant.number)


async def save_fixtures(tx: Transaction, campaign: Campaign, fixtures: Sequence[Fixture]) -> None:
    by_key = {(each.round, each.first): each for each in [*campaign.fixtures, *fixtures]}
    campaign.fixtures = list(by_key.values())
    await tx.insert(
        "REPLACE INTO fixtures",
        [
            (campaign.id, f.round, f.first, f.second, f.battle, *(f.points or (None, None)))
            for f in fixtures
        ],
    )


async def get(tx: Transaction, server: ServerId, number: CampaignId) -> Campaign | None:
    row = await tx.first(
        "SELECT *, (SELECT due_at FROM timers WHERE subject = id AND kind = 'muster') AS muster,"
        " (SELECT due_at FROM timers WHERE subject = id AND kind = 'round') AS round"
        " FROM campaigns WHERE id = ? AND server = ?",
        number,
        server,
    )
    if row is None:
        return None
    if row["status"] == ASIDE:
        raise SetAside("That campaign")
    entrants = await tx.run(
        "SELECT number, player, name, status, ready, holdings, author FROM entrants"
        " WHERE campaign = ? ORDER BY number",
        number,
    )
    fixtures = await tx.run("SELECT * FROM fixtures WHERE campaign = ?", number)
    return Campaign(
        number,
        server,
        Charter.model_validate_json(row["charter"]),
        row["master"],
        row["status"],
        Progress.model_validate_json(row["progress"]),
        {each["number"]: _entrant(each) for each in entrants},
        [
            Fixture(round_, first, second, battle, None if own is None else (own, theirs))
            for _, round_, first, second, battle, own, theirs in fixtures
        ],
        row["muster"],
        row["round"],
    )


def _entrant(row: Row) -> Entrant:
    number, player, name, status, ready, holdings, author = row
    owned = Holdings.model_validate_json(holdings)
    return Entrant(number, player, name, status, bool(ready), owned, author)


async def named(tx: Transaction, server: ServerId, name: str) -> CampaignId | None:
    """The newest of that name."""
    sql = "SELECT max(id) FROM campaigns WHERE server = ? AND folded_name = ?"
    number: CampaignId | None = (await tx.run(sql, server, folded(name)))[0][0]
    return number


async def listing(tx: Transaction, server: ServerId) -> list[tuple[CampaignId, str, Stage]]:
    """Each one's id, name and status: the unfinished ones, and then the latest others."""
    columns = (
        "SELECT id, json_extract(charter, '$.name'), status FROM campaigns"
        " WHERE server = ? AND json_valid(charter)"
    )
    rows = await tx.run(f"{columns} AND status IN {UNFINISHED} ORDER BY id DESC", server)
    rows += await tx.run(f"{columns} AND status = 'finished' ORDER BY id DESC LIMIT 10", server)
    return [tuple(row) for row in rows]


async def entered_by(
    tx: Transaction, server: ServerId, player: MemberId, *, unfinished: bool = True
) -> list[Campaign]:
    only = f"AND c.status IN {UNFINISHED}" if unfinished else f"AND c.status != '{ASIDE}'"
    rows = await tx.run(
        "SELECT id FROM entrants CROSS JOIN campaigns c ON id = campaign"
        f" WHERE player = ? AND server = ? {only}",
        player,
        server,
    )
    return [campaign for row in rows if (campaign := await get(tx, server, row[0]))]


async def count_mastered(tx: Transaction, server: ServerId, master: MemberId) -> int:
    sql = f"SELECT count(*) FROM campaigns WHERE server = ? AND status IN {UNFINISHED}"
    return await tx.number(f"{sql} AND master = ?", server, master)


async def mastered_by(tx: Transaction, server: ServerId, master: MemberId) -> list[str]:
    """Their names."""
    sql = "SELECT json_extract(charter, '$.name') FROM campaigns WHERE server = ? AND master = ?"
    return [row[0] for row in await tx.run(f"{sql} AND json_valid(charter)", server, master)]
