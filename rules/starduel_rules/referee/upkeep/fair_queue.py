"""The one queue for slow work, which shares out the processor by the time that each has used.

Work runs a slice at a time, and only one slice at once, since each competes with the event loop.
After each slice, the next goes to whichever job has the best `_rank`. Work must be fit to be
abandoned at any pause and begun again, so it may change nothing.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.upkeep.sliced import SLICE_SECONDS, Sliced

Answer = TypeVar("Answer")

LONG_SECONDS = 0.5
"""A job that has used this much is a long one."""
MOST_BEGUN, MOST_LONG_BEGUN = 4, 2
"""A job that has begun keeps its memory while it waits. Some places are left for short ones."""
CROWD = 20
"""With more jobs than this, each is begun in haste."""
PATIENCE_SECONDS = 10.0
"""How long a question, a long job or a flooded server's job lets others go first."""

_HALF_LIFE_SECONDS = 1.0
"""Of the time that somebody has used. Nobody is passed over for much longer than this."""
_GRAIN_SECONDS = 0.15
"""Those whose use differs by less are equals, and a job that has begun is finished first."""
_OVERRUN_SECONDS = 0.25
"""How long the others wait for a job that allows no pause."""


@dataclass(frozen=True)
class Claim:
    """On whose behalf work is done."""

    server: ServerId
    member: MemberId | None = None
    """None for the server's own posts and clocks."""
    is_question: bool = False
    """Whether play can go on without it. A question goes after other work, and may be refused."""


class StillWorking(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("I am still working on your last question. Ask again in a moment."))


@dataclass(eq=False)
class _Job:
    claim: Claim
    task: asyncio.Task[object] | None
    turn: asyncio.Event = field(default_factory=asyncio.Event)
    is_running: bool = False
    is_begun: bool = False
    spent: float = 0
    came_at: float = field(default_factory=time.perf_counter)

    @property
    def is_long(self) -> bool:
        return self.spent >= LONG_SECONDS


class _Usage:
    """For how long each has had the queue lately.

    It goes by the clock, because a flood of presses draws out each slice that others wait for.
    """

    def __init__(self) -> None:
        self._seconds: dict[object, float] = {}
        self._as_of = time.perf_counter()

    def add(self, seconds: float, *users: object) -> None:
        self.fade()
        for user in users:
            self._seconds[user] = self._seconds.get(user, 0) + seconds

    def grains(self, user: object) -> int:
        return int(self._seconds.get(user, 0) / _GRAIN_SECONDS)

    def fade(self) -> None:
        """It goes through them all, so it is not done at each press of a rush."""
        now = time.perf_counter()
        if now - self._as_of < SLICE_SECONDS:
            return
        kept, self._as_of = 0.5 ** ((now - self._as_of) / _HALF_LIFE_SECONDS), now
        self._seconds = {user: s * kept for user, s in self._seconds.items() if s * kept > 0.001}


class FairQueue:
    def __init__(self) -> None:
        self._jobs: list[_Job] = []
        """In the order that they came."""
        self._holder: _Job | None = None
        self._usage, self._presses = _Usage(), _Usage()

    async def run(self, claim: Claim, work: Callable[[], Answer]) -> Answer:
        """If this is cancelled, the work is dropped, even in mid-course."""
        if claim.is_question and any(_is_same_askers(job.claim, claim) for job in self._jobs):
            raise StillWorking
        job = _Job(claim, asyncio.current_task())
        self._jobs.append(job)
        try:
            while not (sliced := await self._attempt(job, work)).is_done:
                pass
            return sliced.answer
        finally:
            self._jobs.remove(job)
            self._pass_on(job)

    def note_press(self, server: ServerId) -> None:
        """It counts as a slice, or a flood would have the event loop and half the queue too."""
        self._presses.add(SLICE_SECONDS, server)

    async def stop(self) -> None:
        """Cancels whatever is waiting on it."""
        tasks = [job.task for job in self._jobs if job.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attempt(self, job: _Job, work: Callable[[], Answer]) -> Sliced[Answer]:
        """Until the work is done, or has turned out long when there is no room for a long job."""
        await self._await_turn(job)
        sliced = Sliced(work, in_haste=len(self._jobs) > CROWD)
        try:
            while True:
                await self._run_slice(job, sliced.go_on())
                if sliced.is_done or (job.is_long and not self._has_room_for_long(job)):
                    return sliced
                await self._await_turn(job)
        finally:
            job.is_begun = False
            sliced.abandon()

    async def _run_slice(self, job: _Job, running: asyncio.Future[float]) -> None:
        overrun = asyncio.get_running_loop().call_later(_OVERRUN_SECONDS, self._pass_on, job)
        began = time.perf_counter()
        try:
            job.spent += await running
        finally:
            overrun.cancel()
        server, member = job.claim.server, job.claim.member
        self._usage.add(time.perf_counter() - began, server, (server, member))

    async def _await_turn(self, job: _Job) -> None:
        job.is_running = False
        job.turn.clear()
        self._pass_on(job)
        await job.turn.wait()

    def _pass_on(self, job: _Job) -> None:
        """Gives the next slice, unless some other job has the present one."""
        if self._holder not in {None, job}:
            return
        self._usage.fade()
        self._presses.fade()
        has_room = sum(each.is_begun for each in self._jobs) < MOST_BEGUN
        ready = [
            each
            for each in self._jobs
            if not each.is_running
            if each.is_begun or (has_room and (not each.is_long or self._has_room_for_long(each)))
        ]
        self._holder = min(ready, key=self._rank, default=None)
        if self._holder:
            self._holder.is_running = self._holder.is_begun = True
            self._holder.turn.set()

    def _has_room_for_long(self, job: _Job) -> bool:
        """One server cannot take all the places."""
        others = [each for each in self._jobs if each.is_begun and each.is_long and each is not job]
        is_servers_first = all(each.claim.server != job.claim.server for each in others)
        return is_servers_first and len(others) < MOST_LONG_BEGUN

    def _rank(self, job: _Job) -> tuple[int, bool, int, bool]:
        """The least goes first."""
        server, member = job.claim.server, job.claim.member
        is_patient = time.perf_counter() - job.came_at < PATIENCE_SECONDS
        can_wait = is_patient and (job.claim.is_question or job.is_long)
        used = self._usage.grains
        pressed = self._presses.grains(server) if is_patient else 0
        return used(server) + pressed, can_wait, used((server, member)), not job.is_begun


def _is_same_askers(waiting: Claim, new: Claim) -> bool:
    return waiting.is_question and waiting.member == new.member
