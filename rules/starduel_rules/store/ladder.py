"""Captains' ratings, and their designs' records."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Self

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Result
from starduel_rules.skill import Skill
from starduel_rules.store.database import Transaction

OWN = ""
"""In place of a design's name, on the captain's own rung."""

_SELECT = "SELECT player, design, name, mu, sigma, won, drawn, lost FROM ladder"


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
    await tx.insert("REPLACE INTO ladder", [(server, game, *astuple(rung)) for rung in rungs])


async def top_captains(
    tx: Transaction, server: ServerId, game: str, limit: int, skip: int
) -> list[Rung]:
    sql = (
        f"{_SELECT} WHERE server = ? AND game = ? AND design = ''"
        " ORDER BY mu - 3 * sigma DESC LIMIT ? OFFSET ?"
    )
    return [Rung(*row) for row in await tx.run(sql, server, game, limit, skip)]


async def top_designs(tx: Transaction, server: ServerId, game: str, limit: int) -> list[Rung]:
    sql = (
        f"{_SELECT} WHERE server = ? AND game = ? AND design != '' AND won > 0"
        " ORDER BY won DESC LIMIT ?"
    )
    return [Rung(*row) for row in await tx.run(sql, server, game, limit)]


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
