"""What every use case works with: who is asking, the time, and one transaction."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Protocol, TypeVar

from starduel_rules.core.ids import (
    DIRECT_MESSAGES,
    ChannelId,
    MemberId,
    MessageId,
    RoleId,
    ServerId,
)
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.time.gaps import GapDetector
from starduel_rules.referee.upkeep.fair_queue import Claim, FairQueue
from starduel_rules.referee.upkeep.slow_work import AnswerNeeded, SlowWork
from starduel_rules.store import chores, outbox, timers
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.chores import Chore
from starduel_rules.store.database import Database, Transaction
from starduel_rules.store.notices import Notice
from starduel_rules.store.timers import Timer

Answer = TypeVar("Answer")

RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 60
"""It doubles with each try, or a thousand that wait in the queue would do nothing but try."""


@dataclass(frozen=True)
class Asker:
    user: MemberId
    name: str
    channel: ChannelId
    server_or_none: ServerId | None
    """None in a DM."""
    roles: frozenset[RoleId] = frozenset()
    manages: bool = False
    """Whether they have Manage Server."""
    pressed: MessageId | None = None
    """The message whose control they used, if they used one."""
    gone_from: frozenset[ServerId] = frozenset()
    """In a DM, the servers of their battles that they, or the bot, have left."""

    @property
    def server(self) -> ServerId:
        if self.server_or_none is None:
            raise Refusal(
                tr("Use this in a server's channel: ships and battles belong to a server.")
            )
        return self.server_or_none

    @property
    def home(self) -> ServerId:
        """For what can be done in a DM too."""
        return self.server_or_none or DIRECT_MESSAGES

    def within(self, server: ServerId) -> "Asker":
        """The same member, for what they may do in a server from outside it."""
        return Asker(self.user, self.name, self.channel, server)


class Listener(Protocol):
    """Told of new work once it is safely committed."""

    def posted(self, lane: str) -> None: ...

    def changed(self, battle: Battle) -> None:
        """The battle's live card no longer shows it as it now is: who is due, or until when."""


@dataclass
class Sitting:
    """One write transaction, and whom to tell when it commits."""

    tx: Transaction
    now: int
    lanes: set[str] = field(default_factory=set)
    changed: list[Battle] = field(default_factory=list)

    soonest: float = float("inf")
    scales: object = None
    """A released argument, which nothing uses."""

    async def announce(
        self,
        about: Battle | Campaign,
        notice: Notice,
        lane: str | None = None,
        follows: Sequence[str] = (),
    ) -> None:
        await self.post(about.server, lane or about.lane, notice, follows)

    async def tell_feed(self, server: ServerId, notice: Notice) -> None:
        await self.post(server, f"feed {server}", notice)

    async def post(
        self, server: ServerId, lane: str, notice: Notice, follows: Sequence[str] = ()
    ) -> None:
        await outbox.add(self.tx, server, lane, notice, self.now, follows)
        self.lanes.add(lane)

    async def set_timers(self, *new: Timer) -> None:
        await timers.put(self.tx, new, self.now)
        self.soonest = min(self.soonest, *(timer.due_at for timer in new))

    async def set_chore(self, chore: Chore) -> None:
        await chores.put(self.tx, chore)
        self.soonest = min(self.soonest, chore.due_at)


@dataclass
class RetriedSitting(Sitting):
    """One that can be undone and run again, and so is the only kind that may ask for slow work."""

    slow_work: SlowWork = field(kw_only=True)


class Desk:
    def __init__(
        self, database: Database, clock: Callable[[], datetime], listener: Listener
    ) -> None:
        self.reading = database.reading
        self.glancing = database.glancing
        self.jotting = database.jotting
        self._database = database
        self.clock = clock
        self._listener = listener
        self.on_timer: Callable[[float], None] = lambda moment: None
        self.gaps = GapDetector()
        self.queue = FairQueue()
        self._slow_work = SlowWork(self.queue)
        self.has_courier = False
        """With nobody to post cards, a clock does not wait for its card to be out."""
        self.knows_servers = False
        """Until the bot has seen which servers it is in, no chore is done, lest one be a purge."""

    def now(self) -> int:
        return int(self.clock().timestamp())

    @asynccontextmanager
    async def sitting(self) -> AsyncIterator[Sitting]:
        async with self._database.writing() as tx:
            sitting = Sitting(tx, self.now())
            yield sitting
        self._tell_of(sitting)

    async def trying(self, act: Callable[[RetriedSitting], Awaitable[Answer]]) -> Answer:
        """One try at a sitting that may need slow work. If it does, this raises AnswerNeeded."""
        async with self._database.writing() as tx:
            sitting = RetriedSitting(tx, self.now(), slow_work=self._slow_work)
            answer = await act(sitting)
        self._tell_of(sitting)
        return answer

    async def retrying(
        self,
        act: Callable[[RetriedSitting], Awaitable[Answer]],
        behind: asyncio.Lock | None = None,
        member: MemberId | None = None,
    ) -> Answer:
        """A sitting that may need slow work, as to begin a battle. It is run again after that.

        It is also tried again meanwhile, so that work which it no longer needs is dropped. Each try
        first queues `behind` any lock. The work counts against the `member`.
        """
        work: dict[bytes, asyncio.Task[None]] = {}
        patience = RETRY_SECONDS
        try:
            while True:
                try:
                    async with behind or nullcontext():
                        return await self.trying(act)
                except AnswerNeeded as needed:
                    key = needed.key
                    if key not in work:
                        _drop(work)
                        work[key] = asyncio.create_task(self._slow_work.work_out(needed, member))
                await asyncio.wait(work.values(), timeout=patience)
                patience = min(2 * patience, LONGEST_RETRY_SECONDS)
                if work[key].done():
                    work.pop(key).result()
        finally:
            _drop(work)

    async def studying(self, claim: Claim, read: Callable[[], Awaitable[Answer]]) -> Answer:
        """Runs use cases that only read, and whatever is made of them, as one job in the queue."""
        return await self.queue.run(claim, partial(self._database.study, read))

    def _tell_of(self, committed: Sitting) -> None:
        for lane in committed.lanes:
            self._listener.posted(lane)
        for battle in committed.changed:
            self._listener.changed(battle)
        self.on_timer(committed.soonest)


class Subject:
    """A group of use cases. Whatever a member asks for is one transaction."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk


def _drop(work: dict[bytes, asyncio.Task[None]]) -> None:
    while work:
        work.popitem()[1].cancel()
