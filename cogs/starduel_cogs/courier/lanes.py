"""The order in which posts go out, and what happens when one fails."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from starduel_cogs.courier.delivery import Delivered, Deliveries, Made
from starduel_cogs.courier.vans import Van, Vans
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit.faults import (
    CLOSED_DOOR,
    DISCORD_FAULTS,
    NOTHING_TO_DO,
    is_passing,
    is_puzzling,
)
from starduel_cogs.kit.rate_limits import Blocked
from starduel_rules.core.ids import ServerId
from starduel_rules.core.language import speak
from starduel_rules.referee.public import Battle, Post, SetAside, StoreUnavailable
from starduel_rules.referee.upkeep.dispatch import Dispatch

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 600
PATIENCE_SECONDS = 90
TRIES_WHEN_PUZZLED = 7
"""About ten minutes' worth, for a refusal whose reason we do not know."""
CATCH_UP_SECONDS = 3


@dataclass
class _Lane:
    """Exists only while the lane has work, so an idle battle costs nothing."""

    server: ServerId | None = None
    has_posts: bool = False
    stale: Battle | None = None
    overtaken: bool = False
    """Whether a post may have changed things since `stale` was committed."""
    failures: int = 0
    sent: tuple[int, Delivered] | None = None
    """A post that Discord has taken but that the store could not yet strike off."""
    worker: asyncio.Task[None] | asyncio.TimerHandle | None = None
    reached: float = 0
    """The id of the post in hand. It is infinite once the lane has finished or is backing off."""
    moved: asyncio.Event = field(default_factory=asyncio.Event)

    def reach(self, post: float) -> None:
        self.reached = post
        self.moved.set()
        self.moved.clear()


class Courier:
    """Each lane goes out in order, in a task of its own, so a failing one holds up no other."""

    def __init__(self, client: discord.Client, requests_per_second: int | None) -> None:
        self.wire = Wire(client, requests_per_second)
        self._vans = Vans()
        self._lanes: dict[str, _Lane] = {}
        self._running = False

    async def start(self, dispatch: Dispatch, deliveries: Deliveries) -> None:
        self._dispatch, self._deliveries = dispatch, deliveries
        self._running = True
        for name, lane in self._lanes.items():
            if lane.worker is None:
                self._resume(name)
        await self.look_for_posts()

    async def look_for_posts(self) -> None:
        """Those left from before a restart, and any that a host's command has added."""
        if self._running:
            for name in await self._dispatch.lanes():
                self.posted(name)

    async def stop(self) -> None:
        """Whatever is cut short stays in the outbox."""
        self._running = False
        workers = [lane.worker for lane in self._lanes.values() if lane.worker]
        for worker in workers:
            worker.cancel()
        tasks = [worker for worker in workers if isinstance(worker, asyncio.Task)]
        await asyncio.gather(*tasks, return_exceptions=True)

    def borrow(self, press: discord.Interaction) -> None:
        self.wire.borrow(press)

    async def catch_up(self, lane: str) -> None:
        worker = self._lanes[lane].worker if lane in self._lanes else None
        if isinstance(worker, asyncio.Task):
            await asyncio.wait([worker], timeout=CATCH_UP_SECONDS)

    def posted(self, lane: str) -> None:
        woken = self._wake(lane)
        woken.has_posts = woken.overtaken = True

    def changed(self, battle: Battle) -> None:
        self._wake(battle.lane).stale = battle

    def _wake(self, name: str) -> _Lane:
        if name not in self._lanes:
            self._lanes[name] = _Lane()
            self._resume(name)
        return self._lanes[name]

    def _resume(self, name: str) -> None:
        if self._running:
            self._lanes[name].worker = asyncio.create_task(self._work(name))

    async def _work(self, name: str) -> None:
        lane = self._lanes[name]
        try:
            while lane.has_posts or lane.stale:
                if lane.has_posts:
                    await self._post_all(name, lane)
                else:
                    await self._refresh(lane)
        except Exception as fault:
            # A post that is itself what Cloudflare blocks must not renew the hold at every chance.
            if isinstance(fault, discord.RateLimited) and not isinstance(fault, Blocked):
                delay = fault.retry_after
            else:
                delay = min(FIRST_RETRY_SECONDS * 2**lane.failures, LONGEST_RETRY_SECONDS)
                lane.failures += 1
            expected = isinstance(fault, (*DISCORD_FAULTS, StoreUnavailable))
            level, trace = (logging.WARNING, None) if expected else (logging.ERROR, fault)
            words = "server %s, %s: retrying in %d s after %r"
            log.log(level, words, lane.server, name, delay, fault, exc_info=trace)
            lane.has_posts = True
            lane.worker = asyncio.get_running_loop().call_later(delay, self._resume, name)
        else:
            del self._lanes[name]
        lane.reach(math.inf)

    async def _let_earlier_pass(self, post: Post) -> None:
        """A post waits only for older ones, so no two lanes can wait for each other."""
        for name in post.follows:
            while (other := self._lanes.get(name)) and other.reached < post.id:
                await other.moved.wait()

    async def _post_all(self, name: str, lane: _Lane) -> None:
        lane.has_posts = False
        for post in await self._dispatch.waiting(name):
            lane.server = post.server
            lane.reach(post.id)
            await self._let_earlier_pass(post)
            if lane.sent is None or lane.sent[0] != post.id:
                async with self._vans.take(post.server) as van:
                    lane.sent = post.id, await self._deliver(post, van, lane.failures)
            _, delivered = lane.sent
            await self._dispatch.done(post, delivered.battle, delivered.place)
            lane.sent, lane.failures = None, 0

    async def _refresh(self, lane: _Lane) -> None:
        assert lane.stale is not None
        async with self._vans.take(lane.stale.server):
            battle, lane.stale = lane.stale, None
            # The battle may have been set aside or purged since.
            with suppress(SetAside, LookupError):
                step = battle.step
                speak(await self._dispatch.language_in(battle.server, battle.lane))
                if lane.overtaken:
                    battle, _ = await self._dispatch.battle(battle.server, battle.id)
                # A later turn's card was drawn after the change, and already shows it.
                if battle.step == step:
                    await self._deliveries.refresh(battle)

    async def _deliver(self, post: Post, van: Van, failures: int) -> Delivered:
        """Raises if it should be tried again. One that never can be must not block its lane."""
        about = f"server {post.server}, {post.lane}"
        try:
            speak(await self._dispatch.language_in(post.server, post.lane))
            async with asyncio.timeout(PATIENCE_SECONDS) as patience:
                study = partial(self._study, post, van, patience)
                return await self._deliveries.deliver(post, study)
        except discord.HTTPException as refusal:
            if is_passing(refusal) or (is_puzzling(refusal) and failures + 1 < TRIES_WHEN_PUZZLED):
                raise
            log.warning("%s: Discord refused: %s", about, refusal)
            # A closed channel or DM is its owner's choice, and nothing that the host could mend.
            if refusal.code not in CLOSED_DOOR | NOTHING_TO_DO:
                reason = f"Discord refused it with status {refusal.status}, code {refusal.code}"
                await self._dispatch.give_up(post, reason)
        except SetAside:
            await self._dispatch.give_up(post, "what it is about is set aside")
        except (*DISCORD_FAULTS, StoreUnavailable):
            raise
        except Exception as error:
            log.exception("%s: dropped a %s", about, post.notice.kind)
            await self._dispatch.give_up(post, error)
        return Delivered()

    async def _study(
        self, post: Post, van: Van, patience: asyncio.Timeout, make: Callable[[], Awaitable[Made]]
    ) -> Made:
        """The wait for the queue holds no van, and is no sign that Discord has hung."""
        patience.reschedule(None)
        await van.leave()
        made = await self._dispatch.studying(post.server, make)
        await van.board()
        patience.reschedule(asyncio.get_running_loop().time() + PATIENCE_SECONDS)
        return made
