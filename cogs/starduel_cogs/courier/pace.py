"""The bot's requests a second, which the servers take in turns."""

import asyncio
from contextvars import ContextVar
from weakref import WeakValueDictionary

from aiolimiter import AsyncLimiter

from starduel_rules.core.ids import ServerId

FOR_SERVER: ContextVar[ServerId | None] = ContextVar("for server", default=None)
"""Whose post this task is making."""


class Pace:
    """discord.py only reacts to a 429, and too many of those get the host's address banned."""

    def __init__(self, requests_per_second: int) -> None:
        self._limiter = AsyncLimiter(requests_per_second / 10, 0.1)
        self._lines: WeakValueDictionary[ServerId | None, asyncio.Lock] = WeakValueDictionary()

    async def wait(self) -> None:
        """Each server has one request at the limiter, however many of its posts are under way."""
        async with self._lines.setdefault(FOR_SERVER.get(), asyncio.Lock()):
            await self._limiter.acquire()
