"""Removing all that is kept of a member, and the words that they typed wherever those are."""

import json

from starduel_rules.core.ids import DIRECT_MESSAGES, MemberId, ServerId
from starduel_rules.core.pieces import Design
from starduel_rules.games import GAMES
from starduel_rules.store import members
from starduel_rules.store.database import Transaction

NAMELESS = "Nameless"

_LORE = "'$.faction', '$.description'"
_TYPED = (
    "json_valid(design) AND json_extract(design, '$.name') NOT IN (SELECT value FROM json_each(?3))"
)


async def erase(tx: Transaction, server: ServerId, user: MemberId) -> None:
    """Battles and campaigns stay, for their other players, without this one's id or words.

    No step of a battle holds a name, so its record still verifies.
    """
    await _unname_designs(tx, server, user)
    await _unname_rosters(tx, server, "(author = ?2 OR (player = ?2 AND author IS NULL))", user)
    await _unshelve(tx, server, user)
    await _unname_war_battles(tx, server, user)
    if server == DIRECT_MESSAGES:
        # The id of their DM's channel would still tell who they were.
        await tx.run(
            """UPDATE battles SET place = '{"channel": 0}' WHERE challenger = ? AND server = ?""",
            *(user, server),
        )
    await members.forget(tx, server, user)
    for sql in (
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


async def _unname_war_battles(tx: Transaction, server: ServerId, user: MemberId) -> None:
    """A battle that people flew has copies of its war's own names."""
    theirs = (
        "SELECT battle, name FROM war_names JOIN clashes USING (campaign)"
        " JOIN campaigns ON id = campaign WHERE author = ?2 AND server = ?1"
    )
    for sql in (
        "UPDATE battles SET terms = json_remove(terms, '$.war.own_names')"
        f" WHERE id IN (SELECT battle FROM ({theirs})) AND json_valid(terms)",
        f"UPDATE seats SET captain_name = '{NAMELESS}'"
        f" WHERE captain IS NULL AND (battle, captain_name) IN ({theirs})",
        f"UPDATE seats SET design = json_set(design, '$.name', '{NAMELESS}')"
        f" WHERE battle IN (SELECT battle FROM ({theirs})) AND json_valid(design)"
        f" AND (battle, json_extract(design, '$.name')) IN ({theirs})",
    ):
        await tx.run(sql, server, user)


def _names_any(column: str) -> str:
    """Whether the JSON there has, at any depth, a name from the list in the second parameter."""
    return (
        f"EXISTS (SELECT 1 FROM json_tree(iif(json_valid({column}), {column}, '0'))"
        " WHERE key = 'name' AND atom IN (SELECT value FROM json_each(?2)))"
    )
