"""How many posts are on their way at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from starduel_cogs.courier.pace import FOR_SERVER
from starduel_rules.core.ids import ServerId

POSTS_AT_ONCE = 64
POSTS_AT_ONCE_FOR_A_SERVER = 8


class Van:
    """One post's place among those on their way."""

    def __init__(self, *limits: asyncio.Semaphore) -> None:
        self._limits, self._held = limits, AsyncExitStack()

    async def board(self) -> None:
        for limit in self._limits:
            await self._held.enter_async_context(limit)

    async def leave(self) -> None:
        await self._held.aclose()


class Vans:
    """With thousands of lanes due together, the rest wait here and hold nothing but a task."""

    def __init__(self) -> None:
        self._all = asyncio.Semaphore(POSTS_AT_ONCE)
        self._shares: WeakValueDictionary[ServerId, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, server: ServerId) -> AsyncIterator[Van]:
        """However many of one server's posts are stuck, they hold only its share of the vans."""
        share = self._shares.setdefault(server, asyncio.Semaphore(POSTS_AT_ONCE_FOR_A_SERVER))
        van = Van(share, self._all)
        FOR_SERVER.set(server)
        try:
            await van.board()
            yield van
        finally:
            await van.leave()
