"""The order in which posts go out, and what happens when one fails."""

import asyncio
import logging
from dataclasses import dataclass

import discord

from starduel_cogs.courier.delivery import Delivered, Deliveries
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit.faults import is_passing
from starduel_rules.core.ids import ServerId
from starduel_rules.referee.dispatch import Dispatch
from starduel_rules.referee.public import Battle, Post, StoreUnavailable

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 600
PATIENCE_SECONDS = 90
LANES_AT_ONCE = 32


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


class Courier:
    """Each lane goes out in order, in a task of its own, so a failing one holds up no other."""

    def __init__(self, client: discord.Client, requests_per_second: int | None) -> None:
        self.wire = Wire(client, requests_per_second)
        # With thousands of lanes due together, the rest wait here and hold nothing but a task.
        self._vans = asyncio.Semaphore(LANES_AT_ONCE)
        self._lanes: dict[str, _Lane] = {}
        self._running = False

    async def start(self, dispatch: Dispatch, deliveries: Deliveries) -> None:
        self._dispatch, self._deliveries = dispatch, deliveries
        self._running = True
        for name, lane in self._lanes.items():
            if lane.worker is None:
                self._resume(name)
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
                async with self._vans:
                    await self._catch_up(name, lane)
        except Exception as fault:
            delay = min(FIRST_RETRY_SECONDS * 2**lane.failures, LONGEST_RETRY_SECONDS)
            expected = is_passing(fault) or isinstance(fault, StoreUnavailable)
            level, trace = (logging.WARNING, None) if expected else (logging.ERROR, fault)
            words = "server %s, %s: retrying in %d s after %r"
            log.log(level, words, lane.server, name, delay, fault, exc_info=trace)
            lane.has_posts, lane.failures = True, lane.failures + 1
            lane.worker = asyncio.get_running_loop().call_later(delay, self._resume, name)
        else:
            del self._lanes[name]

    async def _catch_up(self, name: str, lane: _Lane) -> None:
        if lane.has_posts:
            lane.has_posts = False
            for post in await self._dispatch.waiting(name):
                lane.server = post.server
                if lane.sent is None or lane.sent[0] != post.id:
                    lane.sent = post.id, await self._deliver(post)
                await self._dispatch.done(post, *lane.sent[1])
                lane.sent, lane.failures = None, 0
        elif battle := lane.stale:
            lane.stale = None
            if lane.overtaken:
                battle, _ = await self._dispatch.battle(battle.server, battle.id)
            await self._deliveries.refresh(battle)

    async def _deliver(self, post: Post) -> Delivered:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._deliveries.deliver(post)
        except StoreUnavailable:
            raise
        except discord.HTTPException as refusal:
            if is_passing(refusal):
                raise
            log.warning("server %d, %s: Discord refused: %s", post.server, post.lane, refusal)
        except Exception as error:
            if is_passing(error):
                raise
            # Trying again would fail again, and block the rest of the battle's log.
            log.exception("server %d, %s: dropped a %s", post.server, post.lane, post.notice.kind)
        return Delivered()
