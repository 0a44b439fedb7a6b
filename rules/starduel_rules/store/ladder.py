"""Captains' ratings, and their designs' records."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Self

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Result
from starduel_rules.skill import Skill
from starduel_rules.store.database import Transaction

OWN = ""
"""In place of a design's name, on the captain's own rung."""

_COLUMNS = "player, design, name, mu, sigma, won, drawn, lost"
_SELECT = f"SELECT {_COLUMNS} FROM ladder"


@dataclass(frozen=True)
class Rung:
    player: MemberId
    design: str
    name: str
    mu: float = 25
    sigma: float = 25 / 3
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def rating(self) -> int:
        return self.skill.rating

    def after(self, result: Result) -> Self:
        match result:
            case "won":
                return replace(self, won=self.won + 1)
            case "drawn":
                return replace(self, drawn=self.drawn + 1)
            case "lost":
                return replace(self, lost=self.lost + 1)


async def of_player(
    tx: Transaction, server: ServerId, game: str, player: MemberId
) -> dict[str, Rung]:
    """By design."""
    sql = f"{_SELECT} WHERE server = ? AND game = ? AND player = ?"
    return {row["design"]: Rung(*row) for row in await tx.run(sql, server, game, player)}


async def save(tx: Transaction, server: ServerId, game: str, rungs: Sequence[Rung]) -> None:
    rows = [(server, game, *astuple(rung)) for rung in rungs]
    await tx.insert(f"REPLACE INTO ladder (server, game, {_COLUMNS})", rows)


async def note_played(
    tx: Transaction, server: ServerId, game: str, players: Sequence[MemberId], now: int
) -> None:
    await tx.run(
        "UPDATE ladder SET played_at = ? WHERE server = ? AND game = ?"
        " AND player IN (SELECT value FROM json_each(?))",
        *(now, server, game, json.dumps(players)),
    )


async def has_played_since(
    tx: Transaction, server: ServerId, game: str, player: MemberId, since: int
) -> bool:
    sql = "SELECT 1 FROM ladder WHERE server = ? AND game = ? AND player = ? AND played_at > ?"
    return await tx.first(sql, server, game, player, since) is not None


async def top_captains(
    tx: Transaction, server: ServerId, game: str, since: int, limit: int, skip: int
) -> list[Rung]:
    """Among those who have played since then, as with the designs."""
    sql = (
        f"{_SELECT} WHERE server = ? AND game = ? AND design = '' AND played_at > ?"
        " ORDER BY mu - 3 * sigma DESC LIMIT ? OFFSET ?"
    )
    return [Rung(*row) for row in await tx.run(sql, server, game, since, limit, skip)]


async def top_designs(
    tx: Transaction, server: ServerId, game: str, since: int, limit: int
) -> list[Rung]:
    sql = (
        f"{_SELECT} WHERE server = ? AND game = ? AND design != '' AND won > 0 AND played_at > ?"
        " ORDER BY won DESC LIMIT ?"
    )
    return [Rung(*row) for row in await tx.run(sql, server, game, since, limit)]


async def meetings(
    tx: Transaction, server: ServerId, game: str, pair: tuple[MemberId, MemberId], since: int
) -> int:
    """How many battles against each other have counted since then."""
    return await tx.number(
        "SELECT count(DISTINCT b.id) FROM seats one CROSS JOIN seats two CROSS JOIN battles b"
        " WHERE one.captain = ?1 AND one.status = 'ended' AND one.server = ?3"
        " AND two.battle = one.battle AND +two.captain = ?2 AND two.side != one.side"
        " AND b.id = one.battle AND b.ended_at > ?4 AND json_valid(b.terms)"
        " AND json_extract(b.terms, '$.game') = ?5 AND json_extract(b.rated, '$.changes') != '{}'",
        *(*pair, server, since, game),
    )
