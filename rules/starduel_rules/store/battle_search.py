"""Finding and counting the battles of a member, a channel or a server."""

import json
from collections.abc import Sequence

from starduel_rules.core.ids import (
    DIRECT_MESSAGES,
    BattleId,
    CampaignId,
    ChannelId,
    MemberId,
    ServerId,
)
from starduel_rules.core.pauses import pausing
from starduel_rules.store.battle import Battle, Status
from starduel_rules.store.battle_rows import SELECT, load
from starduel_rules.store.database import Transaction
from starduel_rules.store.troubles import Unreadable

_NEWS = (
    "server = ?1 AND iif(json_valid(terms), json_extract(terms, '$.practice') IS NULL, 0)"
    " AND 2 = (SELECT count(DISTINCT side) FROM seats"
    "  WHERE battle = battles.id AND +captain NOT NULL)"
)
_ENDED_BETWEEN = f"{_NEWS} AND ended_at >= ?2 AND ended_at < ?3"
_LIVE = f"{_NEWS} AND status = 'live'"


async def of_captain(
    tx: Transaction, server: ServerId | None, captain: MemberId, status: Status, limit: int = 100
) -> list[Battle]:
    """Newest first. With no server, as in a DM, the captain's battles in all servers."""
    in_server = "AND server = ?3" if server else ""
    return await _many(
        tx,
        "b.id IN (SELECT DISTINCT battle FROM seats WHERE captain = ?1 AND status = ?2"
        f" {in_server} ORDER BY battle DESC LIMIT ?4)",
        captain,
        status,
        server,
        limit,
    )


async def numbers_of_captain(
    tx: Transaction, server: ServerId, captain: MemberId, status: Status
) -> list[BattleId]:
    """All of them, newest first."""
    rows = await tx.run(
        "SELECT DISTINCT battle FROM seats WHERE captain = ? AND status = ? AND server = ?"
        " ORDER BY battle DESC",
        *(captain, status, server),
    )
    return [row[0] for row in rows]


async def numbered(tx: Transaction, numbers: Sequence[BattleId]) -> list[Battle]:
    return await _many(tx, "b.id IN (SELECT value FROM json_each(?))", json.dumps(numbers))


async def of_server(
    tx: Transaction, server: ServerId, status: Status, limit: int, skip: int = 0
) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT id FROM battles WHERE server = ? AND status = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?)",
        server,
        status,
        limit,
        skip,
        skip_unreadable=True,
    )


async def open_to_prediction(
    tx: Transaction, server: ServerId, member: MemberId
) -> dict[BattleId, CampaignId | None]:
    """Those in which the member has no seat and no design, oldest first, each with its war."""
    rows = await tx.run(
        "SELECT id, iif(json_extract(terms, '$.war') NOT NULL, json_extract(terms, '$.campaign'),"
        " NULL) FROM battles WHERE server = ?1 AND status = 'live' AND step = 0"
        " AND iif(json_valid(terms), json_extract(terms, '$.practice') IS NULL, 0) AND NOT EXISTS"
        " (SELECT 1 FROM seats WHERE battle = battles.id AND ?2 IN (+captain, +author))"
        " ORDER BY id",
        *(server, member),
    )
    return {row[0]: row[1] for row in rows}


async def news(
    tx: Transaction, server: ServerId, since: int, until: int, limit: int
) -> tuple[list[Battle], list[Battle]]:
    """Those that ended between the two times, and those that are live. See `Battle.is_news`."""
    where = "b.id IN (SELECT id FROM battles WHERE {} ORDER BY id DESC LIMIT ?4)"
    values = server, since, until, limit
    return (
        await _many(tx, where.format(_ENDED_BETWEEN), *values, skip_unreadable=True),
        await _many(tx, where.format(_LIVE), *values, skip_unreadable=True),
    )


async def any_news(tx: Transaction, server: ServerId, since: int, until: int) -> bool:
    """Whether a battle ended between the two times, or one that is live was made then."""
    found = await tx.first(
        f"SELECT 1 FROM battles WHERE {_ENDED_BETWEEN} UNION ALL"
        f" SELECT 1 FROM battles WHERE {_LIVE} AND created_at >= ?2 AND created_at < ?3 LIMIT 1",
        *(server, since, until),
    )
    return found is not None


async def logged_in(
    tx: Transaction, server: ServerId, channel: ChannelId, status: Status, limit: int
) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT id FROM battles WHERE server = ? AND json_extract(place, '$.log') = ?"
        " AND status = ? ORDER BY id DESC LIMIT ?)",
        server,
        channel,
        status,
        limit,
    )


async def inviting(tx: Transaction, server: ServerId, user: MemberId) -> list[Battle]:
    return await _many(tx, "b.invited = ? AND b.server = ? AND +b.status = 'open'", user, server)


async def followed_by(tx: Transaction, server: ServerId, user: MemberId) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT battle FROM followers WHERE follower = ?)"
        " AND +b.server = ? AND +b.status = 'live'",
        user,
        server,
    )


async def rematches(tx: Transaction, battle: Battle) -> list[Battle]:
    return await _many(tx, "b.rematch_of = ? AND b.status IN ('open', 'live', 'ended')", battle.id)


async def count_unfinished(tx: Transaction, server: ServerId, captain: MemberId) -> int:
    """A draft counts, though its author may have no seat in it yet."""
    return await tx.number(
        "SELECT (SELECT count(DISTINCT battle) FROM seats"
        "  WHERE captain = ?1 AND status IN ('open', 'live') AND server = ?2)"
        " + (SELECT count(*) FROM battles WHERE server = ?2 AND status = 'draft'"
        "  AND +challenger = ?1)",
        captain,
        server,
    )


async def called_off(
    tx: Transaction, server: ServerId, challenger: MemberId, since: int
) -> list[MemberId | None]:
    """Who was invited to each of the member's recent challenges that was cancelled or declined."""
    rows = await tx.run(
        "SELECT invited FROM battles WHERE challenger = ? AND server = ?"
        " AND +status IN ('cancelled', 'declined') AND created_at > ?",
        challenger,
        server,
        since,
    )
    return [row[0] for row in rows]


async def role_calls(
    tx: Transaction, server: ServerId, since: int
) -> list[tuple[MemberId | None, int]]:
    """Whose challenges have mentioned the server's role since then, and when."""
    rows = await tx.run(
        "SELECT challenger, called_at FROM role_calls r CROSS JOIN battles ON id = battle"
        " WHERE r.server = ? AND called_at > ?",
        *(server, since),
    )
    return [tuple(row) for row in rows]


async def servers_playing(tx: Transaction, captain: MemberId) -> list[ServerId]:
    sql = "SELECT DISTINCT server FROM seats WHERE captain = ? AND status = 'live'"
    return [row[0] for row in await tx.run(sql, captain) if row[0] != DIRECT_MESSAGES]


async def live_among(tx: Transaction, numbers: Sequence[BattleId]) -> list[Battle]:
    """Oldest first."""
    where = "b.id IN (SELECT value FROM json_each(?)) AND +b.status = 'live'"
    return (await _many(tx, where, json.dumps(numbers), skip_unreadable=True))[::-1]


async def has_practised(tx: Transaction, server: ServerId, user: MemberId, game: str) -> bool:
    found = await tx.first(
        "SELECT 1 FROM battles WHERE challenger = ? AND server = ? AND step > 0"
        " AND json_extract(terms, '$.game') = ? AND json_extract(terms, '$.practice') NOT NULL"
        " LIMIT 1",
        user,
        server,
        game,
    )
    return found is not None


async def _many(
    tx: Transaction, where: str, *values: object, skip_unreadable: bool = False
) -> list[Battle]:
    """A list for a whole server skips a spoilt battle. Its own captains are told of the fault."""
    found = []
    for row in pausing(await tx.run(f"{SELECT} WHERE {where} ORDER BY b.id DESC", *values)):
        try:
            found.append(load(row)[0])
        except Unreadable:
            if not skip_unreadable:
                raise
    return found
