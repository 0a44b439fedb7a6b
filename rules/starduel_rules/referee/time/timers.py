"""What happens when a timer comes due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from starduel_rules.core.durations import DAY
from starduel_rules.core.ids import BattleId, CampaignId, MemberId
from starduel_rules.referee.battles import challenges, play
from starduel_rules.referee.campaigns import runners, schedule
from starduel_rules.referee.desk import Desk, RetriedSitting, Sitting, Subject
from starduel_rules.referee.time import deadlines, late_cards, outages
from starduel_rules.referee.upkeep import housekeeping, troubles
from starduel_rules.referee.upkeep.slow_work import AnswerNeeded
from starduel_rules.store import battles, campaigns, chores, timers
from starduel_rules.store.chores import Chore
from starduel_rules.store.database import StoreUnavailable, Transaction
from starduel_rules.store.timers import Timer
from starduel_rules.store.troubles import SetAside

log = logging.getLogger(__name__)

MOST_SERVERS_PUT_BY = 16
"""With more, campaigns would only wait in the queue, and in memory, rather than in the store."""

_Ring = Callable[[RetriedSitting], Awaitable[int | None]]
_Attempt = Callable[[_Ring], Awaitable[int | None]]
_Find = Callable[[Transaction], Awaitable[Timer | None]]


class Timers(Subject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._put_by: dict[Timer, asyncio.Task[None]] = {}
        """What rings each of these campaigns' timers, once the slow work that it needs is done."""
        self._in_turn = asyncio.Lock()
        """However many are put by, only one of them stands ahead of a player's press."""

    async def ring_one(self, *, wait: bool = True) -> int | None:
        """Handles the soonest timer if it is due, or else a chore. Returns when to look again.

        Unless it is to `wait` for slow work, a campaign that needs some is put by meanwhile.
        """
        attempt = self._desk.retrying if wait else self._desk.trying
        timer_due = await self._ring_timer(attempt, self._next_to_ring)
        if not self._desk.knows_servers or (timer_due and timer_due <= self._desk.now()):
            return timer_due
        async with self._desk.glancing() as tx:
            chore = await chores.soonest(tx)
        if chore and chore.due_at <= self._desk.now():
            await self._do(chore)
        return min(filter(None, [timer_due, chore.due_at if chore else None]), default=None)

    async def soonest(self) -> int | None:
        async with self._desk.reading() as tx:
            return timer.due_at if (timer := await timers.soonest(tx)) else None

    async def close(self) -> None:
        tasks = list(self._put_by.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _next_to_ring(self, tx: Transaction) -> Timer | None:
        """Servers are counted, so that no one of them can hold up the others' campaigns."""
        if len({timer.server for timer in self._put_by}) >= MOST_SERVERS_PUT_BY:
            return await timers.soonest_of_a_battle(tx)
        return await timers.soonest(tx, [timer.subject for timer in self._put_by])

    async def _ring_when_able(self, timer: Timer) -> None:
        try:
            # If the store is in trouble, the alarm meets that too, and knows how long to wait.
            with suppress(StoreUnavailable):
                attempt = partial(self._desk.retrying, behind=self._in_turn)
                await self._ring_timer(attempt, lambda tx: timers.as_now(tx, timer))
        finally:
            del self._put_by[timer]
            self._desk.on_timer(self._desk.now())

    async def _ring_timer(self, attempt: _Attempt, find: _Find) -> int | None:
        """Returns when the next may be due."""
        timer: Timer | None = None
        was_away = False

        async def ring_if_due(sitting: RetriedSitting) -> int | None:
            nonlocal timer, was_away
            timer = await find(sitting.tx)
            if timer is None or timer.due_at > sitting.now:
                return None
            if was_away := self._desk.gaps.was_away(sitting.now, timer.due_at):
                await outages.give_time_back(sitting)
            else:
                await self._ring(sitting, timer)
            return sitting.now

        try:
            if (rung_at := await attempt(ring_if_due)) is None:
                return timer.due_at if timer else None
        except AnswerNeeded:
            assert timer is not None
            self._put_by[timer] = asyncio.create_task(self._ring_when_able(timer))
            rung_at = self._desk.now()
        except Exception as error:
            if timer is None or isinstance(error, StoreUnavailable):
                raise
            # One broken battle must not stop every other clock.
            log.exception("server %d, %s %d: set aside", timer.server, timer.about, timer.subject)
            async with self._desk.sitting() as sitting:
                await timers.remove(sitting.tx, timer)
                await troubles.set_aside(sitting, timer.server, timer.about, timer.subject, error)
            rung_at = sitting.now
        self._desk.gaps.note_ring(rung_at, gave_time_back=was_away)
        return rung_at

    async def _do(self, chore: Chore) -> None:
        try:
            async with self._desk.sitting() as sitting:
                await housekeeping.do(sitting, chore)
        except StoreUnavailable:
            raise
        except Exception:
            # Nor must one chore stop the others.
            log.exception("server %d: the chore to %s failed", chore.server, chore.kind)
            async with self._desk.sitting() as sitting:
                await sitting.set_chore(replace(chore, due_at=sitting.now + DAY))

    async def _ring(self, sitting: RetriedSitting, timer: Timer) -> None:
        await timers.remove(sitting.tx, timer)
        with suppress(SetAside):
            if timer.about == "campaign":
                await self._ring_campaign(sitting, timer)
            else:
                await self._ring_battle(sitting, timer)

    async def _ring_campaign(self, sitting: RetriedSitting, timer: Timer) -> None:
        campaign = await campaigns.get(sitting.tx, timer.server, CampaignId(timer.subject))
        if campaign is None:
            return
        if campaign.progress.restored:
            await runners.runner_of(sitting, campaign).recap()
        is_a_date = timer.kind in {"muster", "round"}
        if timer.kind == "muster_call":
            await schedule.call(sitting, campaign, *await _called_together(sitting, timer))
        elif (
            is_a_date
            and self._desk.has_courier
            and await late_cards.round_is_unseen(sitting, campaign)
        ):
            later = sitting.now + campaign.charter.terms.pace
            await sitting.set_timers(replace(timer, due_at=later))
        else:
            await runners.move_on(sitting, campaign)

    async def _ring_battle(self, sitting: Sitting, timer: Timer) -> None:
        found = await battles.get_with_secrets(sitting.tx, timer.server, BattleId(timer.subject))
        if found is None:
            return
        battle, secrets = found
        is_turns_clock = timer.kind in {"deadline", "reminder"} and battle.status == "live"
        if (
            is_turns_clock
            and self._desk.has_courier
            and await late_cards.is_unseen(sitting, battle)
        ):
            await late_cards.hold_clock(sitting, battle)
            return
        match timer.kind:
            case "expiry" if battle.status == "draft":
                await battles.remove(sitting.tx, battle)
            case "expiry":
                await challenges.expire(sitting, battle)
            case "deadline":
                await play.time_out(sitting, battle, secrets)
            case "reminder" if battle.status == "open":
                await challenges.tell_unanswered(sitting, battle)
            case "reminder":
                await deadlines.call(sitting, battle, battle.due, reminder=True)
            case "call":
                called = await _called_together(sitting, timer)
                wanted = [each for each in called if battle.status == "ended" or each in battle.due]
                await deadlines.call(sitting, battle, wanted, reminder=False)
            case "refit":
                sitting.changed.append(await deadlines.refit(sitting, battle))
            case "play_on" if battle.deadline is None:
                await play.carry_on(sitting, battle, secrets)
            case "restored":
                await troubles.show_restored(sitting, battle, secrets)


async def _called_together(sitting: Sitting, timer: Timer) -> list[MemberId]:
    """Those whose quiet hours end at the same time share one post."""
    return [timer.captain, *await timers.take_due_calls(sitting.tx, timer, sitting.now)]
