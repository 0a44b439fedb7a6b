"""Work that a transaction needs, but that takes too long to do inside one.

A use case asks for the answer. If it is not yet known, the transaction is undone, the work is done
off the event loop, and the use case is run again.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from pydantic_core import to_json

from starduel_rules.core.ids import ServerId
from starduel_rules.store.battle import Battle

Answer = TypeVar("Answer")

_REMEMBERED = 512


class AnswerNeeded(Exception):
    def __init__(self, server: ServerId, key: bytes, work: Callable[[], object]) -> None:
        super().__init__()
        self.server, self.key, self.work = server, key, work


class SlowWork:
    def __init__(self) -> None:
        self._known: dict[bytes, object] = {}
        self._in_use = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "slow_work")
        self._queues: WeakValueDictionary[ServerId, asyncio.Lock] = WeakValueDictionary()

    def answer(self, server: ServerId, question: object, work: Callable[[], Answer]) -> Answer:
        """`question` is all that the answer depends on."""
        if (key := to_json(question)) not in self._known:
            raise AnswerNeeded(server, key, work)
        return cast(Answer, self._known[key])

    def worth(self, battle: Battle) -> float:
        """Side A's expected points, with the seats and terms that it now has."""
        terms, entries = battle.terms, [(seat.side, seat.design) for seat in battle.seats]
        designs = [(side, design.figures().model_dump()) for side, design in entries]
        work = partial(battle.rules.worth, entries, battle.options, terms.damage)
        question = terms.game, terms.options, terms.damage, designs
        return round(self.answer(battle.server, question, work), 3)

    async def work_out(self, waiting: AnswerNeeded) -> None:
        """However much a server asks for, it has one place in the queue."""
        async with self._queues.setdefault(waiting.server, asyncio.Lock()), self._in_use:
            if waiting.key not in self._known:
                loop = asyncio.get_running_loop()
                self._known[waiting.key] = await loop.run_in_executor(self._thread, waiting.work)
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
