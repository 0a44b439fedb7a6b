"""The designs that a server's referees keep for everybody."""

from collections.abc import Iterable, Mapping

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Design
from starduel_rules.store.database import Transaction
from starduel_rules.store.designs import from_sheet
from starduel_rules.war.worldfile import MOST_WORLDS, LibraryWorld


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


async def authors(tx: Transaction, server: ServerId, game: str) -> dict[str, MemberId]:
    """By the name of the design."""
    sql = "SELECT name, author FROM library WHERE server = ? AND game = ?"
    return {row[0]: row[1] for row in await tx.run(sql, server, game)}


async def worlds(tx: Transaction, server: ServerId) -> dict[LibraryWorld, MemberId]:
    """In order, each with its author."""
    sql = "SELECT name, faction, author FROM worlds WHERE server = ? ORDER BY rowid LIMIT ?"
    return {
        LibraryWorld(world=row[0], faction=row[1]): row[2]
        for row in await tx.run(sql, server, MOST_WORLDS)
    }


async def set_worlds(
    tx: Transaction, server: ServerId, named: Mapping[LibraryWorld, MemberId]
) -> None:
    await tx.run("DELETE FROM worlds WHERE server = ?", server)
    rows = [(server, each.world, each.faction, author) for each, author in named.items()]
    if rows:
        await tx.insert("INSERT INTO worlds", rows)


async def worlds_added_by(tx: Transaction, server: ServerId, author: MemberId) -> object:
    return [each for each, who in (await worlds(tx, server)).items() if who == author]
