"""What is due when, and the stopping and restarting of clocks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from starduel_rules.core.durations import MINUTE
from starduel_rules.core.ids import BattleId, CampaignId, MemberId, ServerId
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction

CampaignKind = Literal["muster", "muster_call", "round", "tally"]
BattleKind = Literal["expiry", "deadline", "reminder", "call", "refit", "play_on", "restored"]
"""The last three are due at once. They are timers so that each gets a transaction of its own."""
Kind = Literal[BattleKind, CampaignKind]
CAMPAIGN_KINDS = get_args(CampaignKind)

NOBODY = MemberId(0)

LEAST_AFTER_AN_OUTAGE = MINUTE
"""A player who was shut out just before a deadline needs a moment to try again."""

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
    def about(self) -> Literal["battle", "campaign"]:
        return "campaign" if self.kind in CAMPAIGN_KINDS else "battle"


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
    """In a server that is out of reach, the trigger `timer_starts_parked` parks them."""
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


async def soonest(tx: Transaction, but_for_campaigns: Sequence[int] = ()) -> Timer | None:
    row = await tx.first(
        f"SELECT {_COLUMNS} FROM timers WHERE parked_at IS NULL"
        f" AND NOT (kind IN {CAMPAIGN_KINDS} AND subject IN (SELECT value FROM json_each(?)))"
        " ORDER BY due_at LIMIT 1",
        json.dumps(but_for_campaigns),
    )
    return Timer(*row) if row else None


async def soonest_of_a_battle(tx: Transaction) -> Timer | None:
    row = await tx.first(
        f"SELECT {_COLUMNS} FROM timers WHERE parked_at IS NULL AND kind IN {_BATTLE_KINDS}"
        " ORDER BY due_at LIMIT 1"
    )
    return Timer(*row) if row else None


async def as_now(tx: Transaction, timer: Timer) -> Timer | None:
    """None if it has since been cleared or parked."""
    row = await tx.first(
        f"SELECT {_COLUMNS} FROM timers"
        " WHERE subject = ? AND kind = ? AND captain = ? AND parked_at IS NULL",
        *(timer.subject, timer.kind, timer.captain),
    )
    return Timer(*row) if row else None


async def park(tx: Transaction, servers: Sequence[ServerId], now: int) -> None:
    await tx.run("REPLACE INTO out_of_reach SELECT value FROM json_each(?)", json.dumps(servers))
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


async def running_in(tx: Transaction) -> list[ServerId]:
    rows = await tx.run("SELECT DISTINCT server FROM timers WHERE parked_at IS NULL")
    return [row[0] for row in rows]


async def unpark(tx: Transaction, servers: Sequence[ServerId], now: int) -> None:
    """Gives back the time that they stood still.

    A battle gets a `refit` timer if its deadline needs another look: the one on its card has
    passed, or a captain has quiet hours that the new one might fall in. A daily war gets a
    `tally`, to go back to its hour.
    """
    parked = "parked_at IS NOT NULL AND server IN (SELECT value FROM json_each(?1))"
    values = json.dumps(servers), now
    sql = "DELETE FROM out_of_reach WHERE server IN (SELECT value FROM json_each(?))"
    await tx.run(sql, json.dumps(servers))
    await tx.run(
        f"REPLACE INTO timers ({_COLUMNS}, set_at) SELECT subject, 'refit', 0, server, ?2, ?2, ?2"
        f" FROM timers t WHERE {parked} AND parked_at < ?2"
        " AND kind IN ('deadline', 'expiry') AND (due_at <= ?2 OR EXISTS ("
        "   SELECT 1 FROM seats s JOIN players p ON p.server = s.server AND p.id = s.captain"
        "   WHERE s.battle = t.subject AND json_valid(preferences)"
        "   AND json_extract(preferences, '$.quiet_hours') NOT NULL))",
        *values,
    )
    await tx.run(
        f"REPLACE INTO timers ({_COLUMNS}, set_at) SELECT subject, 'tally', 0, server, ?2, ?2, ?2"
        f" FROM timers WHERE {parked} AND parked_at < ?2 AND kind = 'muster' AND ("
        "   SELECT iif(json_valid(charter), json_extract(charter, '$.daily_at'), NULL)"
        "   FROM campaigns WHERE id = subject) NOT NULL",
        *values,
    )
    await tx.run(
        f"UPDATE timers SET due_at = parked_at + ?3 WHERE {parked} AND parked_at < ?2"
        " AND kind IN ('deadline', 'muster', 'round') AND due_at < parked_at + ?3",
        *values,
        LEAST_AFTER_AN_OUTAGE,
    )
    await tx.run(
        "UPDATE timers SET due_at = due_at + max(0, ?2 - parked_at),"
        " bare_at = bare_at + max(0, ?2 - parked_at), set_at = ?2, parked_at = NULL"
        f" WHERE {parked}",
        *values,
    )


async def hold_round(tx: Transaction, campaign: CampaignId, until: int) -> None:
    sql = "UPDATE timers SET due_at = max(due_at, ?) WHERE subject = ? AND kind = 'round'"
    await tx.run(sql, until, campaign)


async def give_round_back(tx: Transaction, campaign: CampaignId, since: int, now: int) -> None:
    """Adds the time since then to its muster and its round, but for what they have had back."""
    await tx.run(
        "UPDATE timers SET due_at = due_at + max(0, ?3 - max(set_at, ?2)), set_at = ?3"
        " WHERE subject = ?1 AND kind IN ('muster', 'round') AND parked_at IS NULL",
        campaign,
        since,
        now,
    )


async def beat(tx: Transaction, started_at: int, now: int, connected: bool) -> None:
    await tx.run("REPLACE INTO pulse VALUES (1, ?, ?, ?)", started_at, now, connected)


async def take_due_calls(tx: Transaction, like: Timer, now: int) -> list[MemberId]:
    """Removes its battle's or campaign's other calls that are due. Returns whom they are for."""
    rows = await tx.run(
        "DELETE FROM timers WHERE subject = ? AND kind = ? AND +due_at <= ? AND parked_at IS NULL"
        " RETURNING captain",
        *(like.subject, like.kind, now),
    )
    return sorted(row[0] for row in rows)
