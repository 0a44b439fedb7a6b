"""One of Discord's rate limits: a route, in one channel or server."""

import asyncio
from contextlib import suppress

import aiohttp

from starduel_cogs.kit.rate_limits import Limited

LONGEST_WAIT = 10
"""For an empty bucket that refills later than this, a request raises `Limited`."""

_KEPT_SECONDS = 300


class Bucket:
    """Takes the place of discord.py's `Ratelimit`, whose public members it has.

    That one can be set up in two ways, and neither will do. Given a longest wait, it refuses every
    request while the reset is further off, however much room is left. Given none, it sits on the
    answer to a bucket's last request until the reset.
    """

    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        # One request at a time, until Discord has said how many it allows.
        self._limit = self.remaining = 1
        self._resets_at = self._now()
        self._unanswered = 0
        self._overlapping = False
        self._queue = asyncio.Lock()
        self._answered = asyncio.Event()

    async def __aenter__(self) -> None:
        async with self._queue:
            while self._unanswered >= self._room():
                await self._wait()
            self._unanswered += 1

    async def __aexit__(self, *_: object) -> None:
        self._unanswered -= 1
        self._overlapping = self._unanswered > 0
        self._answered.set()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        headers = response.headers
        left = int(headers["X-RateLimit-Remaining"])
        # Answers to overlapping requests come in any order, so the lowest count is the latest.
        self.remaining = min(left, self._room()) if self._overlapping else left
        self._limit = max(1, int(headers.get("X-RateLimit-Limit", 1)))
        self._resets_at = self._now() + float(headers.get("X-RateLimit-Reset-After", 0))

    def is_inactive(self) -> bool:
        return not self._unanswered and self._now() > self._resets_at + _KEPT_SECONDS

    def _room(self) -> int:
        return self.remaining if self._now() < self._resets_at else self._limit

    async def _wait(self) -> None:
        """For an answer or the reset, whichever comes first."""
        wait = self._resets_at - self._now()
        if wait > LONGEST_WAIT and not self.remaining:
            raise Limited(wait, everywhere=False)
        self._answered.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(None if wait <= 0 and self._unanswered else wait):
                await self._answered.wait()
