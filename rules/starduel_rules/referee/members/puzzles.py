"""Time Loop: a member's one try at each day's puzzle."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from starduel_rules.core.durations import DAY
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Choice
from starduel_rules.core.refusal import Refusal
from starduel_rules.puzzle import Loop, Puzzle, for_day
from starduel_rules.referee.desk import Asker, RetriedSitting, Subject
from starduel_rules.referee.members.puzzle_calls import today_of
from starduel_rules.store import chores, puzzles
from starduel_rules.store.chores import Chore
from starduel_rules.store.notices import PuzzleShared
from starduel_rules.store.puzzles import Share

SHARES_SHOWN = 20


@dataclass(frozen=True)
class Attempt:
    """For its member's eyes only."""

    puzzle: Puzzle
    loops: list[Loop]
    today: date
    streak: int = 0
    is_reminded: bool = False
    """These two are looked up only once it is over."""

    @property
    def is_over(self) -> bool:
        return self.loops[-1].is_over

    @property
    def orders_given(self) -> int:
        return sum(len(loop.turns) for loop in self.loops)

    def share(self, asker: Asker) -> Share:
        return Share(
            asker.user, asker.name, tuple(each.nearness for each in self.loops), self.streak
        )


class Puzzles(Subject):
    async def open(self, asker: Asker, day: date | None = None) -> tuple[Attempt, bool]:
        """Today's, unless another is named. Also whether yesterday's was left in mid-play."""

        async def act(sitting: RetriedSitting) -> tuple[Attempt, bool]:
            today = await today_of(sitting.tx, asker.home, asker.user, sitting.now)
            await puzzles.begin(sitting.tx, asker.home, asker.user, today)
            attempt, yesterday = await _attempt(sitting, asker, day or today), today - timedelta(1)
            if (
                day
                or attempt.orders_given
                or not await puzzles.orders_of(sitting.tx, asker.user, yesterday)
            ):
                return attempt, False
            return attempt, not (await _attempt(sitting, asker, yesterday)).is_over

        return await self._desk.retrying(act, member=asker.user)

    async def order(
        self, asker: Asker, day: date, orders_given: int, order: Choice
    ) -> tuple[Attempt, bool]:
        """Also whether it counted. It does only if it was pressed on the newest turn."""

        async def act(sitting: RetriedSitting) -> tuple[Attempt, bool]:
            attempt = await _attempt(sitting, asker, day)
            if attempt.is_over or attempt.orders_given != orders_given:
                return attempt, False
            solves = attempt.puzzle.play_on(attempt.loops[-1], order).won
            await puzzles.add_order(sitting.tx, asker.user, day, order, solves=solves)
            return await _attempt(sitting, asker, day), True

        return await self._desk.retrying(act, member=asker.user)

    async def share(self, asker: Asker, day: date) -> Attempt:
        """In a server, it is posted once and joins the day's table."""

        async def act(sitting: RetriedSitting) -> Attempt:
            if not (attempt := await _attempt(sitting, asker, day)).is_over:
                raise Refusal(tr("First finish the puzzle."))
            server = asker.server_or_none
            if server and await puzzles.add_share(sitting.tx, server, day, attempt.share(asker)):
                notice = PuzzleShared(channel=asker.channel, day=day, user=asker.user)
                await sitting.post(server, f"puzzle {asker.channel}", notice)
            return attempt

        return await self._desk.retrying(act, member=asker.user)

    async def table(self, asker: Asker, day: date) -> list[Share]:
        async with self._desk.reading() as tx:
            return await puzzles.table(tx, asker.server, day, SHARES_SHOWN)

    async def set_reminder(self, asker: Asker, *, is_wanted: bool) -> None:
        """It comes by DM, at the time of day at which it was asked for."""
        async with self._desk.sitting() as sitting:
            if not is_wanted:
                await chores.cancel(sitting.tx, "nudge", asker.user)
            elif not await puzzles.is_reminded(sitting.tx, asker.home, asker.user):
                await sitting.set_chore(Chore("nudge", asker.user, asker.home, sitting.now + DAY))


async def _attempt(sitting: RetriedSitting, asker: Asker, day: date) -> Attempt:
    """One that was opened before midnight can be finished during the next day."""
    tx, today = sitting.tx, await today_of(sitting.tx, asker.home, asker.user, sitting.now)
    orders = await puzzles.orders_of(tx, asker.user, day)
    if orders is None or day < today - timedelta(1):
        raise Refusal(tr("That day's puzzle has closed. Use /puzzle for today's."))
    puzzle = sitting.slow_work.answer(asker.home, ("puzzle", day), partial(for_day, day))
    loops = puzzle.loops(orders)
    if not loops[-1].is_over:
        return Attempt(puzzle, loops, today)
    streak = await puzzles.streak(tx, asker.user, day) if loops[-1].won else 0
    return Attempt(
        puzzle, loops, today, streak, await puzzles.is_reminded(tx, asker.home, asker.user)
    )
