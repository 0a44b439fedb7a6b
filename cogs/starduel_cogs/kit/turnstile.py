"""One member's actions go in one at a time, so that a flood of them weighs no more than one."""

import asyncio
import time
from collections import Counter
from collections.abc import Hashable
from typing import Literal

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal

MOST_WAITING = 10
ORDERS_AT_ONCE = 4
"""So that a change of mind does not wait for the first order's answer, and get overtaken."""
LONGEST_HOLD = 0.9
"""Seconds, after which a slow action no longer keeps the member's next one waiting."""
HEAP = 3
"""With so many in a line, each is followed by a rest as long as itself. A double tap has none."""


class Turnstile:
    def __init__(self, *, has_rests: bool) -> None:
        """A simulated Discord's clock stands still, so there a rest would never end."""
        self._has_rests = has_rests
        self._locks: dict[Hashable, asyncio.Semaphore] = {}
        self._present: Counter[Hashable] = Counter()

    async def enter(self, member: int, kind: Literal["order", "typing", "other"]) -> None:
        """Returns once it is this task's turn, which ends when the task does.

        Each kind has a line of its own, so nothing else that a member asks can delay an order.
        """
        line = member, kind
        if kind != "order" and self._present[line] > MOST_WAITING:
            raise Refusal(
                tr(
                    "That did not count, because {most} of your commands and presses are "
                    "already waiting. Try it again when they are answered.",
                    most=MOST_WAITING,
                )
            )
        at_once = ORDERS_AT_ONCE if kind == "order" else 1
        lock = self._locks.setdefault(line, asyncio.Semaphore(at_once))
        self._present[line] += 1
        try:
            await lock.acquire()
        except asyncio.CancelledError:
            self._leave(line)
            raise
        task = asyncio.current_task()
        assert task is not None
        loop, began = asyncio.get_running_loop(), time.perf_counter()

        def end_turn(_: object = None) -> None:
            # The task may end just as its time does.
            if too_long.cancelled():
                return
            too_long.cancel()
            lock.release()
            self._leave(line)

        def end_turn_after_any_rest(_: object) -> None:
            if self._has_rests and kind != "order" and self._present[line] >= HEAP:
                loop.call_later(time.perf_counter() - began, end_turn)
            else:
                end_turn()

        too_long = loop.call_later(LONGEST_HOLD, end_turn)
        task.add_done_callback(end_turn_after_any_rest)

    def _leave(self, line: Hashable) -> None:
        self._present[line] -= 1
        if not self._present[line]:
            del self._present[line], self._locks[line]
