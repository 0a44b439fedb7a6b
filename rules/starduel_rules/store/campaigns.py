"""Campaigns of any kind, and their entrants."""

import json

from starduel_rules.campaign.carry_over import Holdings, Plan
from starduel_rules.campaign.formats.war import WarFormat
from starduel_rules.core.ids import CampaignId, ChannelId, MemberId, ServerId
from starduel_rules.core.spelling import folded
from starduel_rules.store import tournaments, war_names, wars
from starduel_rules.store.campaign import Campaign, Charter, Entrant, Progress, Stage
from starduel_rules.store.database import Row, Transaction
from starduel_rules.store.tournament import Tournament
from starduel_rules.store.troubles import ASIDE, SetAside
from starduel_rules.store.war import WarCampaign

UNFINISHED = "('signup', 'running', 'paused')"
_ENTRANT = (
    "number, player, name, status, ready, holdings, author, place, succeeds, untried, absences,"
    " is_computer"
)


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
    return _kind(charter)(CampaignId(number), server, charter, master, "signup", progress, {}, [])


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
    """Its plan is left as it is."""
    campaign.entrants[entrant.number] = entrant
    values = ", ".join(f"?{number}" for number in range(2, len(_ENTRANT.split(",")) + 2))
    await tx.run(
        f"INSERT INTO entrants (campaign, {_ENTRANT}) VALUES (?1, {values})"
        f" ON CONFLICT DO UPDATE SET ({_ENTRANT}) = ({values})",
        *(campaign.id, entrant.number, entrant.player, entrant.name),
        *(entrant.status, entrant.ready, entrant.holdings.model_dump_json(), entrant.author),
        *(entrant.inherited_place, entrant.succeeds, entrant.untried, entrant.absences),
        entrant.is_computer,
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
        f"SELECT {_ENTRANT} FROM entrants WHERE campaign = ? ORDER BY number", number
    )
    charter = Charter.model_validate_json(row["charter"])
    campaign = _kind(charter)(
        number,
        server,
        charter,
        row["master"],
        row["status"],
        Progress.model_validate_json(row["progress"]),
        {each["number"]: _entrant(each) for each in entrants},
        [],
        row["muster"],
        row["round"],
    )
    if isinstance(campaign, WarCampaign):
        campaign.started = await wars.state_of(tx, number)
        campaign.fixtures = await wars.fixtures_of(tx, number)
        if campaign.started:
            campaign.named = await war_names.atlas_of(tx, number, campaign.started.seal)
        else:
            campaign.flags = await war_names.flags_of(tx, number)
    else:
        campaign.fixtures = await tournaments.fixtures_of(tx, number)
    return campaign


def _kind(charter: Charter) -> type[Tournament | WarCampaign]:
    return WarCampaign if charter.format == WarFormat.name else Tournament


def _entrant(row: Row) -> Entrant:
    return Entrant(
        row["number"],
        row["player"],
        row["name"],
        row["status"],
        bool(row["ready"]),
        Holdings.model_validate_json(row["holdings"]),
        row["author"],
        row["place"],
        row["succeeds"],
        bool(row["untried"]),
        row["absences"],
        bool(row["is_computer"]),
    )


async def alike(tx: Transaction, server: ServerId, name: str) -> dict[CampaignId, str]:
    """The names that might be meant, newest first."""
    rows = await tx.run(
        "SELECT id, json_extract(charter, '$.name') FROM campaigns"
        " WHERE server = ? AND folded_name = ? AND json_valid(charter) ORDER BY id DESC",
        server,
        folded(name),
    )
    return {row[0]: row[1] for row in rows}


async def listing(tx: Transaction, server: ServerId) -> list[tuple[CampaignId, str, Stage]]:
    """Each one's id, name and status: the unfinished ones, and then the latest others."""
    columns = (
        "SELECT id, json_extract(charter, '$.name'), status FROM campaigns"
        " WHERE server = ? AND json_valid(charter)"
    )
    rows = await tx.run(f"{columns} AND status IN {UNFINISHED} ORDER BY id DESC", server)
    rows += await tx.run(f"{columns} AND status = 'finished' ORDER BY id DESC LIMIT 10", server)
    return [tuple(row) for row in rows]


async def note_tried(tx: Transaction, campaign: CampaignId, player: MemberId) -> None:
    """A substitute has played, and so can no longer refuse their place."""
    await tx.run(
        "UPDATE entrants SET untried = 0 WHERE campaign = ? AND player = ?", campaign, player
    )


async def newest_unfinished(tx: Transaction, server: ServerId, limit: int) -> list[Campaign]:
    rows = await tx.run(
        f"SELECT id FROM campaigns WHERE server = ? AND status IN {UNFINISHED}"
        " ORDER BY id DESC LIMIT ?",
        server,
        limit,
    )
    return [campaign for row in rows if (campaign := await get(tx, server, row[0]))]


async def finished(tx: Transaction, server: ServerId, limit: int, skip: int) -> list[Campaign]:
    """Newest first, but for solo wars."""
    rows = await tx.run(
        "SELECT id FROM campaigns WHERE server = ? AND status = 'finished' AND json_valid(charter)"
        " AND json_extract(charter, '$.solo') IS NULL ORDER BY id DESC LIMIT ? OFFSET ?",
        *(server, limit, skip),
    )
    return [campaign for row in rows if (campaign := await get(tx, server, row[0]))]


async def posting_in(tx: Transaction, server: ServerId, channel: ChannelId) -> list[CampaignId]:
    """The unfinished ones."""
    rows = await tx.run(
        f"SELECT id FROM campaigns WHERE server = ? AND status IN {UNFINISHED}"
        " AND iif(json_valid(progress), json_extract(progress, '$.channel') = ?, 0)",
        server,
        channel,
    )
    return [row[0] for row in rows]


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


async def numbers_of(
    tx: Transaction, server: ServerId, member: MemberId
) -> tuple[set[CampaignId], set[CampaignId]]:
    """Those that they have entered, and those that they run."""
    entered = await tx.run("SELECT campaign FROM entrants WHERE player = ?", member)
    run = await tx.run("SELECT id FROM campaigns WHERE master = ? AND +server = ?", member, server)
    return {row[0] for row in entered}, {row[0] for row in run}


async def solo(tx: Transaction, server: ServerId) -> set[CampaignId]:
    """Among those in its `listing`."""
    rows = await tx.run(
        "SELECT id FROM campaigns WHERE id IN (SELECT value FROM json_each(?))"
        " AND json_extract(charter, '$.solo')",
        json.dumps([number for number, _, _ in await listing(tx, server)]),
    )
    return {row[0] for row in rows}


async def count_mastered(tx: Transaction, server: ServerId, master: MemberId) -> int:
    sql = f"SELECT count(*) FROM campaigns WHERE server = ? AND status IN {UNFINISHED}"
    return await tx.number(f"{sql} AND master = ?", server, master)


async def mastered_by(tx: Transaction, server: ServerId, master: MemberId) -> list[str]:
    """Their names."""
    sql = "SELECT json_extract(charter, '$.name') FROM campaigns WHERE server = ? AND master = ?"
    return [row[0] for row in await tx.run(f"{sql} AND json_valid(charter)", server, master)]
