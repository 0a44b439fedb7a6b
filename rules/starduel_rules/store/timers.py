"""What is due when, and the stopping and restarting of clocks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from starduel_rules.core.ids import BattleId, CampaignId, MemberId, ServerId
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction

CampaignKind = Literal["muster", "muster_call", "round", "tally"]
BattleKind = Literal["expiry", "deadline", "reminder", "call"]
Kind = Literal[BattleKind, CampaignKind]
CAMPAIGN_KINDS = get_args(CampaignKind)

NOBODY = MemberId(0)

# The trigger `step_moves_battle_on` lists these too.
_BATTLE_KINDS = get_args(BattleKind)
_COLUMNS = "subject, kind, captain, server, due_at, bare_at"


@dataclass(frozen=True)
class Timer:
    subject: BattleId | CampaignId
    kind: Kind
    captain: MemberId
    """Whom a call is for."""
    server: ServerId
    due_at: int
    bare_at: int
    """When it would be due but for quiet hours and leave."""

    @property
    def about(self) -> str:
        return f"{'campaign' if self.kind in CAMPAIGN_KINDS else 'battle'} {self.subject}"


def for_battle(battle: Battle, kind: BattleKind, due_at: int, captain: MemberId = NOBODY) -> Timer:
    return Timer(battle.id, kind, captain, battle.server, due_at, due_at)


def for_campaign(
    server: ServerId,
    campaign: CampaignId,
    kind: CampaignKind,
    due_at: int,
    player: MemberId = NOBODY,
) -> Timer:
    return Timer(campaign, kind, player, server, due_at, due_at)


async def put(tx: Transaction, timers: Sequence[Timer], now: int) -> None:
    await tx.insert(
        f"REPLACE INTO timers ({_COLUMNS}, set_at)",
        [(t.subject, t.kind, t.captain, t.server, t.due_at, t.bare_at, now) for t in timers],
    )


async def clear(tx: Transaction, battle: BattleId) -> None:
    await tx.run(f"DELETE FROM timers WHERE subject = ? AND kind IN {_BATTLE_KINDS}", battle)


async def clear_campaign(tx: Transaction, campaign: CampaignId) -> None:
    await tx.run(f"DELETE FROM timers WHERE subject = ? AND kind IN {CAMPAIGN_KINDS}", campaign)


async def remove(tx: Transaction, timer: Timer) -> None:
    await tx.run(
        "DELETE FROM timers WHERE subject = ? AND kind = ? AND captain = ?",
        timer.subject,
        timer.kind,
        timer.captain,
    )


async def find(tx: Transaction, subject: BattleId | CampaignId, kind: Kind) -> Timer | None:
    sql = f"SELECT {_COLUMNS} FROM timers WHERE subject = ? AND kind = ?"
    return Timer(*row) if (row := await tx.first(sql, subject, kind)) else None


async def soonest(tx: Transaction) -> Timer | None:
    sql = f"SELECT {_COLUMNS} FROM timers WHERE parked_at IS NULL ORDER BY due_at LIMIT 1"
    return Timer(*row) if (row := await tx.first(sql)) else None


async def park(tx: Transaction, servers: Sequence[ServerId], now: int) -> None:
    await tx.run(
        "UPDATE timers SET parked_at = ? WHERE parked_at IS NULL"
        " AND server IN (SELECT value FROM json_each(?))",
        now,
        json.dumps(servers),
    )


async def park_all_since_last_seen(tx: Transaction, now: int) -> None:
    await tx.run(
        "UPDATE timers SET parked_at = max(set_at, coalesce("
        " (SELECT seen_at FROM pulse WHERE seen_at <= ?), 0)) WHERE parked_at IS NULL",
        now,
    )


async def unpark(
    tx: Transaction, servers: Sequence[ServerId], now: int
) -> list[tuple[ServerId, BattleId]]:
    """Gives back the time that they stood still.

    Returns the server and number of each battle whose deadline needs another look: the one on its
    card has passed, or a captain has quiet hours that the new one might fall in.
    """
    parked = "parked_at IS NOT NULL AND server IN (SELECT value FROM json_each(?1))"
    doubtful = await tx.run(
        f"SELECT server, subject FROM timers t WHERE {parked} AND parked_at < ?2"
        " AND kind IN ('deadline', 'expiry') AND (due_at <= ?2 OR EXISTS ("
        "   SELECT 1 FROM seats s JOIN players p ON p.server = s.server AND p.id = s.captain"
        "   WHERE s.battle = t.subject AND json_extract(preferences, '$.quiet_hours') NOT NULL))",
        json.dumps(servers),
        now,
    )
    await tx.run(
        "UPDATE timers SET due_at = due_at + max(0, ?2 - parked_at),"
        " bare_at = bare_at + max(0, ?2 - parked_at), set_at = ?2, parked_at = NULL"
        f" WHERE {parked}",
        json.dumps(servers),
        now,
    )
    return [tuple(row) for row in doubtful]


async def beat(tx: Transaction, started_at: int, now: int, connected: bool) -> None:
    await tx.run("REPLACE INTO pulse VALUES (1, ?, ?, ?)", started_at, now, connected)
