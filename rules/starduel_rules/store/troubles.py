"""What the bot has set aside or given up on."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ValidationError

from starduel_rules.core.ids import BattleId, CampaignId, ChannelId, ServerId
from starduel_rules.core.language import ENGLISH, speaking, tr
from starduel_rules.core.refusal import Refusal, problems_in
from starduel_rules.store.database import Transaction

Shelvable = Literal["battle", "campaign"]
Kind = Literal[Shelvable, "post", "turn"]
"""A battle or campaign is set aside, a post is dropped, and a turn's card has reached nobody."""

ASIDE = "aside"
"""The status of a battle or campaign that is set aside. No list and no clock looks at those."""

# A held turn stops being a trouble once its card is out, or its battle has moved on.
SELECT = """
    SELECT * FROM troubles t WHERE (kind != 'turn' OR EXISTS (
        SELECT 1 FROM battles WHERE id = CAST(substr(t.lane, length('battle ')) AS INTEGER)
        AND status = 'live' AND step = CAST(t.kept AS INTEGER)
        AND json_extract(place, '$.card.step') IS NOT step))
"""

_TABLES = {"battle": "battles", "campaign": "campaigns"}


class Unreadable(Exception):
    """A stored row is not what was written. The text holds nothing of the row, which is secret."""

    def __init__(self, server: ServerId, kind: Shelvable, subject: int, cause: Exception) -> None:
        super().__init__(f"{kind} {subject} cannot be read: {reason_for(cause)}")
        self.server, self.kind, self.subject = server, kind, subject


class SetAside(Refusal):
    def __init__(self, what: str) -> None:
        """`what` is "That campaign", or such as "Battle 12"."""
        if what.startswith("Battle "):
            lead = tr(
                "Battle {battle} is set aside, because of a fault on my side. No clock runs in it.",
                battle=what.removeprefix("Battle "),
            )
        else:
            lead = tr(
                "That campaign is set aside, because of a fault on my side. No clock runs in it."
            )
        advice = tr("Please tell the bot's host, who can see why with: starduel troubles")
        super().__init__(f"{lead} {advice}")


@dataclass(frozen=True)
class Trouble:
    id: int
    server: ServerId
    kind: Kind
    lane: str
    """Such as "battle 12"."""
    kept: str
    reason: str
    since: int

    @property
    def subject(self) -> int:
        return int(self.lane.split()[-1])


def reason_for(error: Exception) -> str:
    """Fit for the host to read. An error's own words might quote a secret order."""
    if isinstance(error, Unreadable):
        return str(error)
    if isinstance(error, ValidationError):
        with speaking(ENGLISH):
            return f"ValidationError ({problems_in(error)[0]})"
    return type(error).__name__


async def add(
    tx: Transaction, server: ServerId, kind: Kind, lane: str, kept: str, reason: str, now: int
) -> int:
    """Returns its id. One that has happened before keeps the id that it had."""
    return await tx.number(
        "INSERT INTO troubles VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET reason = ?5 RETURNING id",
        *(server, kind, lane, kept, reason, now),
    )


async def get(tx: Transaction, number: int) -> Trouble | None:
    row = await tx.first(f"{SELECT} AND t.id = ?", number)
    return Trouble(*row) if row else None


async def remove(tx: Transaction, number: int) -> None:
    await tx.run("DELETE FROM troubles WHERE id = ?", number)


async def swap_status(tx: Transaction, kind: Kind, subject: int, status: str) -> str | None:
    """Without reading the rest of the row. Returns the status that it had, if it exists."""
    row = await tx.first(f"SELECT status FROM {_TABLES[kind]} WHERE id = ?", subject)
    await tx.run(f"UPDATE {_TABLES[kind]} SET status = ? WHERE id = ?", status, subject)
    return str(row[0]) if row else None


async def log_of(tx: Transaction, number: BattleId) -> ChannelId | None:
    """Where its cards go, without reading the rest of the row."""
    sql = "SELECT json_extract(place, '$.log') FROM battles WHERE id = ? AND json_valid(place)"
    row = await tx.first(sql, number)
    return ChannelId(row[0]) if row and isinstance(row[0], int) else None


async def discard_battle(tx: Transaction, number: BattleId) -> CampaignId | None:
    """Its fixture, if it has one, is left with no points. Returns that fixture's campaign."""
    arranged_by = []
    for table in ("fixtures", "clashes"):
        arranged_by += await tx.run(
            f"UPDATE {table} SET battle = NULL, first_points = coalesce(first_points, 0),"
            " second_points = coalesce(second_points, 0) WHERE battle = ? RETURNING campaign",
            number,
        )
    await tx.run("UPDATE battles SET rematch_of = NULL WHERE rematch_of = ?", number)
    await tx.run("DELETE FROM battles WHERE id = ?", number)
    return CampaignId(arranged_by[0][0]) if arranged_by else None
