"""Wakes the referee when a timer is due. In between it holds one callback and no task."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from starduel_rules.core.language import ENGLISH, speak
from starduel_rules.store.database import StoreUnavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 30
_SECONDS_WITHOUT_REST = 0.5


class Alarm:
    def __init__(
        self, ring_one: Callable[[], Awaitable[int | None]], now: Callable[[], float]
    ) -> None:
        self._ring_one, self._now = ring_one, now
        self._task: asyncio.Task[None] | None = None
        self._handle: asyncio.TimerHandle | None = None
        self._set_for = float("inf")
        self._stopped = False

    def look_at(self, moment: float) -> None:
        """Also catches up with a clock that has jumped, which the event loop's own does not."""
        moment, now = min(moment, self._set_for), self._now()
        if self._stopped or (moment == self._set_for and moment > now):
            return
        if self._handle:
            self._handle.cancel()
        self._set_for = moment
        if moment <= now:
            self._wake()
        else:
            self._handle = asyncio.get_running_loop().call_later(moment - now, self._wake)

    async def stop(self) -> None:
        self._stopped = True
        if self._handle:
            self._handle.cancel()
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def _wake(self) -> None:
        self._set_for = float("inf")
        # A task that is under way reads the timers again before it ends.
        if self._task is None:
            self._task = asyncio.create_task(self._ring_all())

    async def _ring_all(self) -> None:
        # This task may have been started by a press, and would otherwise have its language.
        speak(ENGLISH)
        again: float | None
        try:
            again = await self._ring_until_none_is_due()
        except StoreUnavailable as trouble:
            log.warning("Deadlines wait, because %s.", trouble)
            again = self._now() + RETRY_SECONDS
        except Exception:
            log.exception("Cannot read the timers.")
            again = self._now() + RETRY_SECONDS
        self._task = None
        if again is not None:
            self.look_at(again)

    async def _ring_until_none_is_due(self) -> int | None:
        """In a long run it rests for as long as it works, to leave room for players' presses."""
        began = rested = time.thread_time()
        while (again := await self._ring_one()) is not None and again <= self._now():
            if rested - began > _SECONDS_WITHOUT_REST:
                await asyncio.sleep(time.thread_time() - rested)
            rested = time.thread_time()
        return again
