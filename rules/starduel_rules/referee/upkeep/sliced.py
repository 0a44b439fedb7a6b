"""One piece of work on a thread of its own, which is run a slice of processor time at a time."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue
from typing import Generic, TypeVar

from starduel_rules.core.pauses import IN_HASTE, PAUSE

Answer = TypeVar("Answer")

SLICE_SECONDS = 0.02


class _Abandoned(BaseException):
    """Not an Exception, so that the work cannot catch it by accident."""


class Sliced(Generic[Answer]):
    """The work stops at its first `allow_pause` after each slice, until it is told to go on."""

    def __init__(self, work: Callable[[], Answer], *, in_haste: bool = False) -> None:
        self._loop, self._work = asyncio.get_running_loop(), work
        self._orders: SimpleQueue[bool] = SimpleQueue()
        self._slice: asyncio.Future[float] = self._loop.create_future()
        self._slice_began = 0.0
        self._answer: list[Answer] = []
        # In a shared pool, this could be left waiting behind work that is paused or abandoned.
        thread = ThreadPoolExecutor(1, "slow_work")
        self._loop.run_in_executor(thread, copy_context().run, self._run, in_haste)
        thread.shutdown(wait=False)

    @property
    def is_done(self) -> bool:
        return bool(self._answer)

    @property
    def answer(self) -> Answer:
        return self._answer[0]

    def go_on(self) -> asyncio.Future[float]:
        """Gives the processor's seconds that the slice took, or else whatever the work raised."""
        self._slice = self._loop.create_future()
        self._orders.put(True)
        return self._slice

    def abandon(self) -> None:
        """It ends at its next pause, unless it has already ended."""
        self._slice.cancel()
        self._orders.put(False)

    # What follows runs on the thread.

    def _run(self, in_haste: bool) -> None:
        IN_HASTE.set(in_haste)
        PAUSE.set(self._pause)
        with suppress(_Abandoned):
            self._await_order()
            try:
                self._answer.append(self._work())
            except Exception as error:
                self._loop.call_soon_threadsafe(self._end_slice, error)
            else:
                self._report()

    def _pause(self) -> None:
        if time.thread_time() - self._slice_began >= SLICE_SECONDS:
            self._report()
            self._await_order()

    def _await_order(self) -> None:
        if not self._orders.get():
            raise _Abandoned
        self._slice_began = time.thread_time()

    def _report(self) -> None:
        self._loop.call_soon_threadsafe(self._end_slice, time.thread_time() - self._slice_began)

    # And this is called back on the event loop.

    def _end_slice(self, outcome: float | Exception) -> None:
        if self._slice.done():
            return
        if isinstance(outcome, Exception):
            self._slice.set_exception(outcome)
        else:
            self._slice.set_result(outcome)
