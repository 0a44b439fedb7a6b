"""The designs that a server's referees keep for everybody."""

from collections.abc import Iterable

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Design
from starduel_rules.store.database import Transaction
from starduel_rules.store.designs import from_sheet


async def shelved(tx: Transaction, server: ServerId, game: str) -> list[Design]:
    """By faction, and then by name."""
    sql = "SELECT sheet FROM library WHERE server = ? AND game = ? AND sheet NOT NULL"
    found = [from_sheet(game, row[0]) for row in await tx.run(sql, server, game)]
    return sorted(found, key=lambda each: (each.faction.casefold(), each.name.casefold()))


async def add(
    tx: Transaction, server: ServerId, author: MemberId, game: str, designs: Iterable[Design]
) -> None:
    await tx.insert(
        "REPLACE INTO library",
        [(server, game, each.name, author, each.model_dump_json()) for each in designs],
    )


async def retire(tx: Transaction, server: ServerId, game: str, name: str) -> None:
    sql = "UPDATE library SET sheet = NULL WHERE server = ? AND game = ? AND name = ?"
    await tx.run(sql, server, game, name)


async def added_by(tx: Transaction, server: ServerId, author: MemberId) -> list[Design | str]:
    """Of one that is retired, only the name is left."""
    sql = "SELECT game, name, sheet FROM library WHERE author = ? AND server = ?"
    rows = await tx.run(sql, author, server)
    return [from_sheet(game, sheet) if sheet else name for game, name, sheet in rows]
