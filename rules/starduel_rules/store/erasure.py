"""Removing all that is kept of a member, or of a server."""

import json

from starduel_rules.core.ids import DIRECT_MESSAGES, MemberId, ServerId
from starduel_rules.core.pieces import Design
from starduel_rules.games import GAMES
from starduel_rules.store.database import Transaction

ERASED_NAME = "A former captain"
NAMELESS = "Nameless"

_BATTLES_AT_ONCE = 50
_LORE = "'$.faction', '$.description'"
_BY_SERVER = ("designs", "drafts", "fans", "forecasters", "ladder", "library", "panels", "players")
_TYPED = (
    "json_valid(design) AND json_extract(design, '$.name') NOT IN (SELECT value FROM json_each(?3))"
)


async def servers_of(tx: Transaction, user: MemberId) -> list[ServerId]:
    """Those in which anything is kept of them."""
    rows = await tx.run(
        "SELECT server FROM players WHERE id = ?1"
        " UNION SELECT server FROM designs WHERE owner = ?1"
        " UNION SELECT server FROM drafts WHERE owner = ?1"
        " UNION SELECT server FROM panels WHERE owner = ?1"
        " UNION SELECT server FROM ladder WHERE player = ?1"
        " UNION SELECT server FROM library WHERE author = ?1"
        " UNION SELECT server FROM forecasters WHERE member = ?1"
        " UNION SELECT server FROM fans WHERE fan = ?1"
        " UNION SELECT server FROM fans WHERE kind = 'captain' AND subject = ?1"
        " UNION SELECT server FROM seats WHERE captain = ?1"
        " UNION SELECT server FROM seats WHERE author = ?1"
        " UNION SELECT server FROM battles WHERE challenger = ?1"
        " UNION SELECT server FROM battles WHERE invited = ?1"
        " UNION SELECT server FROM campaigns WHERE master = ?1"
        " UNION SELECT server FROM followers JOIN battles ON id = battle WHERE follower = ?1"
        " UNION SELECT server FROM entrants JOIN campaigns ON id = campaign"
        "  WHERE player = ?1 OR author = ?1",
        user,
    )
    return [row[0] for row in rows]


async def erase(tx: Transaction, server: ServerId, user: MemberId) -> None:
    """Battles and campaigns stay, for their other players, without this one's id or words.

    No step of a battle holds a name, so its record still verifies.
    """
    await _unname_designs(tx, server, user)
    await _unname_rosters(tx, server, "(author = ?2 OR (player = ?2 AND author IS NULL))", user)
    await _unshelve(tx, server, user)
    if server == DIRECT_MESSAGES:
        # The id of their DM's channel would still tell who they were.
        await tx.run(
            """UPDATE battles SET place = '{"channel": 0}' WHERE challenger = ? AND server = ?""",
            *(user, server),
        )
    in_server = "(SELECT server FROM campaigns WHERE id = campaign) = ?1"
    for sql in (
        "DELETE FROM players WHERE server = ?1 AND id = ?2",
        "DELETE FROM designs WHERE server = ?1 AND owner = ?2",
        "DELETE FROM drafts WHERE server = ?1 AND owner = ?2",
        "DELETE FROM panels WHERE server = ?1 AND owner = ?2",
        "DELETE FROM ladder WHERE server = ?1 AND player = ?2",
        "DELETE FROM forecasters WHERE server = ?1 AND member = ?2",
        "DELETE FROM predictions WHERE member = ?2"
        " AND (SELECT server FROM battles WHERE id = battle) = ?1",
        "DELETE FROM fans WHERE server = ?1 AND fan = ?2",
        "DELETE FROM fans WHERE server = ?1 AND kind = 'captain' AND subject = ?2",
        f"UPDATE entrants SET player = NULL, name = '{ERASED_NAME}', plan = NULL"
        f" WHERE player = ?2 AND {in_server}",
        f"UPDATE entrants SET author = NULL WHERE author = ?2 AND {in_server}",
        "UPDATE campaigns SET master = NULL, folded_name = 'campaign' || id,"
        " charter = iif(json_valid(charter), json_set(charter, '$.name', 'Campaign ' || id), '')"
        " WHERE server = ?1 AND master = ?2",
        "DELETE FROM timers WHERE server = ?1 AND captain = ?2",
        "DELETE FROM followers WHERE follower = ?2"
        " AND (SELECT server FROM battles WHERE id = battle) = ?1",
        f"UPDATE seats SET captain = NULL, captain_name = '{ERASED_NAME}'"
        " WHERE captain = ?2 AND server = ?1",
        "UPDATE seats SET author = NULL WHERE author = ?2 AND server = ?1",
        "UPDATE battles SET challenger = NULL WHERE challenger = ?2 AND server = ?1",
        "UPDATE battles SET invited = NULL WHERE invited = ?2 AND server = ?1",
        "DELETE FROM outbox WHERE lane = 'dm ' || ?2 AND server = ?1",
        # A dropped post may name them by id, and a decree by name.
        "DELETE FROM troubles WHERE server = ?1 AND kind = 'post'"
        " AND (instr(kept, ?2) OR instr(kept, '\"decree\"'))",
    ):
        await tx.run(sql, server, user)


async def _unname_designs(tx: Transaction, server: ServerId, user: MemberId) -> None:
    """Built-in names were not typed by anybody, and are kept."""
    built_in = json.dumps([design.name for rules in GAMES.values() for design in rules.stock()])
    await tx.run(
        "DELETE FROM ladder WHERE server = ?1 AND (player, design) IN ("
        " SELECT captain, json_extract(design, '$.name') FROM seats"
        f" WHERE author = ?2 AND server = ?1 AND {_TYPED})",
        *(server, user, built_in),
    )
    for theirs in ("author = ?2", "captain = ?2 AND author IS NULL"):
        await tx.run(
            f"UPDATE seats SET design = json_set(design, '$.name', '{NAMELESS}')"
            f" WHERE {theirs} AND server = ?1 AND {_TYPED}",
            *(server, user, built_in),
        )
        await _remove_lore(tx, f"{theirs} AND server = ?1", server, user)


async def _remove_lore(tx: Transaction, seats: str, *values: object) -> None:
    """All the words in those seats' designs, but for the design's own name."""
    await tx.run(
        f"UPDATE seats SET design = json_remove(design, {_LORE})"
        f" WHERE {seats} AND json_valid(design)",
        *values,
    )
    await tx.run(
        "UPDATE seats SET design = json_set(design, '$.ships', json((SELECT"
        "  json_group_array(json_remove(value, '$.name')) FROM json_each(design, '$.ships'))))"
        f" WHERE {seats} AND iif(json_valid(design), json_type(design, '$.ships'), '') = 'array'",
        *values,
    )


async def _unname_rosters(tx: Transaction, server: ServerId, entrants: str, value: object) -> None:
    await tx.run(
        f"UPDATE entrants SET holdings = json_set(holdings, '$.name', '{NAMELESS}', '$.berths',"
        " json((SELECT json_group_array(json_remove("
        f"  json_replace(value, '$.sheet.name', '{NAMELESS}'),"
        "  '$.sheet.faction', '$.sheet.description')) FROM json_each(holdings, '$.berths'))))"
        f" WHERE json_valid(holdings) AND {entrants}"
        " AND campaign IN (SELECT id FROM campaigns WHERE server = ?1)",
        *(server, value),
    )


async def _unshelve(tx: Transaction, server: ServerId, user: MemberId) -> None:
    """What they put in the library goes, and its words go from wherever anybody has flown it."""
    sql = "DELETE FROM library WHERE author = ?2 AND +server = ?1 RETURNING name"
    if not (names := [row[0] for row in await tx.run(sql, server, user)]):
        return
    typed = json.dumps([*names, *(Design(name=name).mirrored().name for name in names)])
    is_typed = "IN (SELECT value FROM json_each(?2))"
    flown = (
        "battle IN (SELECT id FROM battles WHERE server = ?1)"
        f" AND iif(json_valid(design), json_extract(design, '$.name'), '') {is_typed}"
    )
    await _remove_lore(tx, flown, server, typed)
    for sql in (
        f"UPDATE seats SET design = json_set(design, '$.name', '{NAMELESS}') WHERE {flown}",
        f"DELETE FROM ladder WHERE server = ?1 AND design {is_typed}",
        f"DELETE FROM panels WHERE server = ?1 AND {_names_any('content')}",
    ):
        await tx.run(sql, server, typed)
    await _unname_rosters(tx, server, _names_any("holdings"), typed)


def _names_any(column: str) -> str:
    """Whether the JSON there has, at any depth, a name from the list in the second parameter."""
    return (
        f"EXISTS (SELECT 1 FROM json_tree(iif(json_valid({column}), {column}, '0'))"
        " WHERE key = 'name' AND atom IN (SELECT value FROM json_each(?2)))"
    )


async def known_servers(tx: Transaction) -> list[ServerId]:
    tables = ("battles", "campaigns", *_BY_SERVER)
    others = "".join(f" UNION SELECT DISTINCT server FROM {table}" for table in tables)
    return [row[0] for row in await tx.run(f"SELECT id FROM servers{others}")]


async def purge_some(tx: Transaction, server: ServerId) -> bool:
    """As much of a server as one short transaction can take. True once nothing is left."""
    campaigns = "campaign IN (SELECT id FROM campaigns WHERE server = ?)"
    for table in ("fixtures", "clashes", "entrants", "chapters", "wars"):
        await tx.run(f"DELETE FROM {table} WHERE {campaigns}", server)
    for table in ("campaigns", "chores", "outbox", "timers", "troubles"):
        await tx.run(f"DELETE FROM {table} WHERE server = ?", server)
    # Newest first, because a rematch refers to the battle before it.
    deleted = await tx.run(
        "DELETE FROM battles WHERE id IN"
        " (SELECT id FROM battles WHERE server = ? ORDER BY id DESC LIMIT ?) RETURNING 1",
        server,
        _BATTLES_AT_ONCE,
    )
    if len(deleted) == _BATTLES_AT_ONCE:
        return False
    for table in (*_BY_SERVER, "out_of_reach"):
        await tx.run(f"DELETE FROM {table} WHERE server = ?", server)
    await tx.run("DELETE FROM servers WHERE id = ?", server)
    return True
