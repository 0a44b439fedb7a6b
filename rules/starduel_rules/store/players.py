"""Players' preferences, and the battles that they follow."""

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import BattleId, MemberId, ServerId
from starduel_rules.store.database import Transaction

Pings = Literal["mention", "dm", "none"]


class Preferences(Frozen):
    time_zone: str = "UTC"
    quiet_hours: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    pings: Pings = "mention"
    leave_until: int = 0
    leave_taken: tuple[tuple[int, int], ...] = ()
    """When each recent leave began, and its days."""
    plain: bool = unless(False)
    """Whether they want answers that suit a screen reader. One wish holds in all their servers."""
    language: str | None = unless(None)
    """Their own choice, as one of Discord's locale codes. It too holds in all their servers."""
    discords_language: str | None = unless(None)
    """As Discord last gave it, which a DM must go by. None for English."""


class Languages(NamedTuple):
    chosen: str | None
    discords: str | None


_USUAL = Preferences()


async def preferences(
    tx: Transaction, server: ServerId, users: Sequence[MemberId]
) -> dict[MemberId, Preferences]:
    rows = await tx.run(
        "SELECT id, preferences FROM players"
        " WHERE server = ? AND id IN (SELECT value FROM json_each(?))",
        server,
        json.dumps(users),
    )
    saved = {row[0]: Preferences.model_validate_json(row[1]) for row in rows}
    return {user: saved.get(user, _USUAL) for user in users}


async def preferences_of(tx: Transaction, server: ServerId, user: MemberId) -> Preferences:
    return (await preferences(tx, server, [user]))[user]


async def save(tx: Transaction, server: ServerId, user: MemberId, chosen: Preferences) -> None:
    await tx.run("REPLACE INTO players VALUES (?, ?, ?)", server, user, chosen.model_dump_json())


async def time_zone_of(tx: Transaction, server: ServerId, user: MemberId) -> str:
    """The one that they have set in this server, or else in any other."""
    row = await tx.first(
        "SELECT json_extract(preferences, '$.time_zone') AS zone FROM players"
        " WHERE id = ? AND zone != 'UTC' ORDER BY server = ? DESC LIMIT 1",
        *(user, server),
    )
    return str(row[0]) if row else "UTC"


async def wants_plain(tx: Transaction, user: MemberId) -> bool:
    sql = "SELECT 1 FROM players WHERE id = ? AND json_extract(preferences, '$.plain') LIMIT 1"
    return await tx.first(sql, user) is not None


async def languages(tx: Transaction, user: MemberId) -> Languages:
    [row] = await tx.run(
        "SELECT max(json_extract(preferences, '$.language')),"
        " max(json_extract(preferences, '$.discords_language'))"
        " FROM players WHERE id = ? AND json_valid(preferences)",
        user,
    )
    return Languages(*row)


async def save_for_everywhere(
    tx: Transaction, server: ServerId, user: MemberId, wish: str, value: object
) -> None:
    """It is kept with the one server in which they asked, and so goes if they erase that."""
    sql = "UPDATE players SET preferences = json_remove(preferences, ?) WHERE id = ?"
    await tx.run(sql, f"$.{wish}", user)
    if value:
        await save(tx, server, user, (await preferences_of(tx, server, user)).but(**{wish: value}))


async def with_those_for_everywhere(
    tx: Transaction, user: MemberId, chosen: Preferences
) -> Preferences:
    language = (await languages(tx, user)).chosen
    return chosen.but(plain=await wants_plain(tx, user), language=language)


async def followers(tx: Transaction, battle: BattleId) -> list[MemberId]:
    rows = await tx.run("SELECT follower FROM followers WHERE battle = ?", battle)
    return [row[0] for row in rows]


async def add_followers(tx: Transaction, battle: BattleId, users: Sequence[MemberId]) -> None:
    sql = "INSERT OR IGNORE INTO followers SELECT ?, value FROM json_each(?)"
    await tx.run(sql, battle, json.dumps(users))


async def toggle_following(tx: Transaction, battle: BattleId, user: MemberId) -> bool:
    """Whether the user now follows it."""
    sql = "DELETE FROM followers WHERE battle = ? AND follower = ? RETURNING 1"
    if await tx.run(sql, battle, user):
        return False
    await tx.run("INSERT INTO followers VALUES (?, ?)", battle, user)
    return True
