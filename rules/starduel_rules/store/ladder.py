"""Captains' ratings, and their designs' records."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from starduel_rules.store.database import Transaction

_SELECT = "SELECT player, design, name, mu, sigma, won, drawn, lost FROM ladder"


@dataclass(frozen=True)
class Rung:
    player: int
    design: str
    """Empty on the captain's own rung."""
    name: str
    mu: float = 25
    sigma: float = 25 / 3
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate, which starts at 1000 and firms up with play."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


async def of_player(tx: Transaction, server: int, game: str, player: int) -> dict[str, Rung]:
    """By design."""
    sql = f"{_SELECT} WHERE server = ? AND game = ? AND player = ?"
    return {row["design"]: Rung(*row) for row in await tx.run(sql, server, game, player)}


async def save(tx: Transaction, server: int, game: str, rungs: Sequence[Rung]) -> None:
    await tx.insert("REPLACE INTO ladder", [(server, game, *astuple(rung)) for rung in rungs])


async def top_captains(
    tx: Transaction, server: int, game: str, limit: int, skip: int
) -> list[Rung]:
    sql = (
        f"{_SELECT} WHERE server = ? AND game = ? AND design = ''"
        " ORDER BY mu - 3 * sigma DESC LIMIT ? OFFSET ?"
    )
    return [Rung(*row) for row in await tx.run(sql, server, game, limit, skip)]


async def top_designs(tx: Transaction, server: int, game: str, limit: int) -> list[Rung]:
    sql = f"{_SELECT} WHERE server = ? AND game = ? AND design != '' ORDER BY won DESC LIMIT ?"
    return [Rung(*row) for row in await tx.run(sql, server, game, limit)]
