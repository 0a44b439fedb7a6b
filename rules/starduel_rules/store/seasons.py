"""The ladder's seasons. A champion is never stored, but read from that season's ratings."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import NamedTuple, Self

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.skill import Skill
from starduel_rules.store.transactions import Transaction

BATTLES_FOR_A_TITLE = 3
_SELECT = "SELECT player, name, mu, sigma, battles FROM season_ladder"
_OF_SEASON = "server = ? AND season = ? AND game = ?"


class Season(NamedTuple):
    """A quarter of a year, by UTC."""

    year: int
    quarter: int
    """From 0."""

    @classmethod
    def at(cls, moment: int) -> Self:
        day = datetime.fromtimestamp(moment, UTC)
        return cls(day.year, (day.month - 1) // 3)

    @property
    def number(self) -> int:
        return 4 * self.year + self.quarter

    @property
    def ends_at(self) -> int:
        year, quarter = divmod(self.number + 1, 4)
        return int(datetime(year, 3 * quarter + 1, 1, tzinfo=UTC).timestamp())


@dataclass(frozen=True)
class SeasonRung:
    player: MemberId | None
    name: str
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    battles: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


async def of_player(
    tx: Transaction, server: ServerId, season: Season, game: str, player: MemberId
) -> SeasonRung | None:
    row = await tx.first(
        f"{_SELECT} WHERE {_OF_SEASON} AND player = ?", server, season.number, game, player
    )
    return SeasonRung(*row) if row else None


async def save(
    tx: Transaction, server: ServerId, season: Season, game: str, rungs: Sequence[SeasonRung]
) -> None:
    await tx.insert(
        "REPLACE INTO season_ladder",
        [(server, season.number, game, *astuple(each)) for each in rungs],
    )


async def leaders(
    tx: Transaction, server: ServerId, season: Season, game: str, limit: int
) -> list[SeasonRung]:
    """Among those who have played enough for its title."""
    rows = await tx.run(
        f"{_SELECT} WHERE {_OF_SEASON} AND battles >= ? ORDER BY mu - 3 * sigma DESC LIMIT ?",
        *(server, season.number, game, BATTLES_FOR_A_TITLE, limit),
    )
    return [SeasonRung(*row) for row in rows]


async def before(tx: Transaction, server: ServerId, limit: Season) -> list[Season]:
    """From the first in which the server played, newest first."""
    sql = "SELECT season FROM season_ladder WHERE server = ? ORDER BY season LIMIT 1"
    first = row[0] if (row := await tx.first(sql, server)) else limit.number
    return [Season(*divmod(number, 4)) for number in range(limit.number - 1, first - 1, -1)]


async def of_member(tx: Transaction, server: ServerId, member: MemberId) -> object:
    sql = (
        "SELECT season, game, mu, sigma, battles FROM season_ladder WHERE player = ? AND server = ?"
    )
    return [
        {
            "year": n // 4,
            "quarter": n % 4 + 1,
            "game": game,
            "rating": Skill(mu, sigma).rating,
            "battles": battles,
        }
        for n, game, mu, sigma, battles in await tx.run(sql, member, server)
    ]
