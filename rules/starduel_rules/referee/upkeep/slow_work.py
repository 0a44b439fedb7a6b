"""Work that a transaction needs, but that takes too long to do inside one.

A use case asks for the answer. If it is not yet known, the transaction is undone, the work goes to
the fair queue, and the use case is run again.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, MutableMapping
from functools import partial
from typing import TypeVar, cast

from cachetools import LRUCache
from pydantic_core import to_json

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.referee.upkeep.fair_queue import Claim, FairQueue
from starduel_rules.store.battle import Battle

Answer = TypeVar("Answer")

_REMEMBERED = 512


class AnswerNeeded(Exception):
    def __init__(self, server: ServerId, key: bytes, work: Callable[[], object]) -> None:
        super().__init__()
        self.server, self.key, self.work = server, key, work


class SlowWork:
    def __init__(self, queue: FairQueue | None = None) -> None:
        self._queue = queue or FairQueue()
        self._known: MutableMapping[bytes, object] = LRUCache(_REMEMBERED)
        self._jobs: dict[bytes, asyncio.Task[object]] = {}
        self._wanted_by: Counter[bytes] = Counter()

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
        question = terms.game, battle.rules.version, terms.options, terms.damage, designs
        return round(self.answer(battle.server, question, work), 3)

    async def work_out(self, waiting: AnswerNeeded, member: MemberId | None = None) -> None:
        """All who want one answer share one job, which is dropped when the last of them leaves."""
        key = waiting.key
        if key in self._known:
            return
        if key not in self._jobs:
            job = self._queue.run(Claim(waiting.server, member), waiting.work)
            self._jobs[key] = asyncio.create_task(job)
        self._wanted_by[key] += 1
        try:
            self._known[key] = await asyncio.shield(self._jobs[key])
        finally:
            self._wanted_by[key] -= 1
            if not self._wanted_by[key]:
                del self._wanted_by[key]
                self._jobs.pop(key).cancel()
