"""Players' own designs."""

from collections.abc import Iterable
from functools import lru_cache

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Design
from starduel_rules.core.ruleset import Game
from starduel_rules.games import GAMES
from starduel_rules.store.database import Transaction


@lru_cache(maxsize=2048)
def from_sheet(game: str, sheet: str) -> Design:
    """Cached, because every press loads the same few sheets and checking spellings is slow."""
    rules: Game = GAMES[game]
    return rules.design_type.model_validate_json(sheet)


async def owned(tx: Transaction, server: ServerId, owner: MemberId, game: str) -> list[Design]:
    rows = await tx.run(
        "SELECT sheet FROM designs WHERE server = ? AND owner = ? AND game = ?"
        " ORDER BY name COLLATE NOCASE",
        server,
        owner,
        game,
    )
    return [from_sheet(game, row[0]) for row in rows]


async def owned_anywhere(tx: Transaction, owner: MemberId, game: str) -> list[Design]:
    """One of each name."""
    rows = await tx.run(
        "SELECT sheet, min(server) FROM designs WHERE owner = ? AND game = ?"
        " GROUP BY name ORDER BY name COLLATE NOCASE",
        *(owner, game),
    )
    return [from_sheet(game, row[0]) for row in rows]


async def save(
    tx: Transaction, server: ServerId, owner: MemberId, game: str, designs: Iterable[Design]
) -> None:
    await tx.insert(
        "REPLACE INTO designs",
        [(server, owner, game, each.name, each.model_dump_json()) for each in designs],
    )


async def remove(tx: Transaction, server: ServerId, owner: MemberId, game: str, name: str) -> None:
    await tx.run(
        "DELETE FROM designs WHERE server = ? AND owner = ? AND game = ? AND name = ?",
        server,
        owner,
        game,
        name,
    )


async def draft(tx: Transaction, server: ServerId, owner: MemberId, game: str) -> Design | None:
    """The design on the player's drawing board, or None."""
    sql = "SELECT draft FROM drafts WHERE server = ? AND owner = ? AND game = ?"
    return from_sheet(game, row[0]) if (row := await tx.first(sql, server, owner, game)) else None


async def save_draft(
    tx: Transaction, server: ServerId, owner: MemberId, game: str, design: Design
) -> None:
    await tx.insert("REPLACE INTO drafts", [(server, owner, game, design.model_dump_json())])


async def clear_draft(tx: Transaction, server: ServerId, owner: MemberId, game: str) -> None:
    sql = "DELETE FROM drafts WHERE server = ? AND owner = ? AND game = ?"
    await tx.run(sql, server, owner, game)
