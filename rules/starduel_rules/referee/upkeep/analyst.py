"""Heavy thinking, off the event loop and shared fairly."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starduel_rules.core.ids import MemberId
from starduel_rules.core.refusal import Refusal

Answer = TypeVar("Answer")


class Analyst:
    """One question at a time, in the order asked, and one place in the queue for each player."""

    def __init__(self) -> None:
        # Always the same thread, because each keeps the memory of its largest answer.
        self._thread = ThreadPoolExecutor(1, "analyst")
        self._asking: set[MemberId] = set()

    async def ask(self, user: MemberId, question: Callable[[], Answer]) -> Answer:
        if user in self._asking:
            raise Refusal("I am still working on your last question. Ask again in a moment.")
        self._asking.add(user)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, question)
        finally:
            self._asking.remove(user)
