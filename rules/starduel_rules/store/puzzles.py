"""Members' tries at the daily puzzle, and the results that they share."""

from dataclasses import dataclass
from datetime import date

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Choice
from starduel_rules.puzzle import WHOLE_ROW
from starduel_rules.store import chores
from starduel_rules.store.transactions import Transaction

_ORDERS: dict[str, Choice] = {"f": "fight", "o": "overload", "e": "evade"}
_SHARE = "SELECT member, name, grid, streak FROM shares WHERE server = ? AND day = ?"


@dataclass(frozen=True)
class Share:
    member: MemberId
    name: str
    grid: tuple[int, ...]
    """How near each loop came."""
    streak: int

    @property
    def is_solved(self) -> bool:
        return self.grid[-1] == WHOLE_ROW


async def begin(tx: Transaction, server: ServerId, member: MemberId, day: date) -> None:
    await tx.run(
        "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, '', 0)", member, day.toordinal(), server
    )


async def orders_of(tx: Transaction, member: MemberId, day: date) -> list[Choice] | None:
    """None if they have not opened that day's."""
    row = await tx.first(
        "SELECT orders FROM attempts WHERE member = ? AND day = ?", member, day.toordinal()
    )
    return [_ORDERS[letter] for letter in row[0]] if row else None


async def add_order(
    tx: Transaction, member: MemberId, day: date, order: Choice, *, solves: bool
) -> None:
    await tx.run(
        "UPDATE attempts SET orders = orders || ?, is_solved = ? WHERE member = ? AND day = ?",
        *(order[0], solves, member, day.toordinal()),
    )


async def streak(tx: Transaction, member: MemberId, today: date) -> int:
    """The days in a row that they have solved. Today's does not break it until the day is over."""
    rows = await tx.run("SELECT day FROM attempts WHERE member = ? AND is_solved", member)
    solved, day = {row[0] for row in rows}, today.toordinal()
    last = day if day in solved else day - 1
    return next(length for length in range(len(solved) + 1) if last - length not in solved)


async def has_played_since(tx: Transaction, member: MemberId, day: date) -> bool:
    sql = "SELECT 1 FROM attempts WHERE member = ? AND day >= ? AND orders != '' LIMIT 1"
    return await tx.first(sql, member, day.toordinal()) is not None


async def add_share(tx: Transaction, server: ServerId, day: date, share: Share) -> bool:
    """False if they had shared it there already."""
    grid = "".join(map(str, share.grid))
    row = server, day.toordinal(), share.member, share.name, grid, share.streak
    return bool(
        await tx.run("INSERT OR IGNORE INTO shares VALUES (?, ?, ?, ?, ?, ?) RETURNING 1", *row)
    )


async def share_of(tx: Transaction, server: ServerId, day: date, member: MemberId) -> Share | None:
    row = await tx.first(f"{_SHARE} AND member = ?", server, day.toordinal(), member)
    return _share(*row) if row else None


async def table(tx: Transaction, server: ServerId, day: date, limit: int) -> list[Share]:
    """Those who solved it, in the fewest loops, and then whoever shared it first."""
    order = f"ORDER BY grid NOT LIKE '%{WHOLE_ROW}', length(grid), rowid LIMIT ?"
    return [
        _share(*row) for row in await tx.run(f"{_SHARE} {order}", server, day.toordinal(), limit)
    ]


async def attempts_of(tx: Transaction, server: ServerId, member: MemberId) -> object:
    sql = "SELECT day, orders, is_solved FROM attempts WHERE member = ? AND +server = ?"
    return [
        {
            "day": date.fromordinal(day),
            "orders": [_ORDERS[each] for each in orders],
            "solved": bool(solved),
        }
        for day, orders, solved in await tx.run(sql, member, server)
    ]


async def days_shared_by(tx: Transaction, server: ServerId, member: MemberId) -> object:
    rows = await tx.run("SELECT day FROM shares WHERE member = ? AND +server = ?", member, server)
    return [date.fromordinal(row[0]) for row in rows]


async def is_reminded(tx: Transaction, server: ServerId, member: MemberId) -> bool:
    """Wherever they asked for it."""
    return await chores.find(tx, "nudge", member) is not None


def _share(member: MemberId, name: str, grid: str, streak: int) -> Share:
    return Share(member, name, tuple(map(int, grid)), streak)
