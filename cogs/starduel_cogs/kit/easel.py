"""Where pictures are drawn, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PIL import Image

Drawing = TypeVar("Drawing")
_BLOCK_BYTES = 2**19
_THREADS = 2
"""Each competes with the event loop, and keeps the memory of the largest thing it has drawn."""


class Easel:
    def __init__(self) -> None:
        # Small blocks of one size are used again, where whole pictures would fragment the heap.
        Image.core.set_block_size(_BLOCK_BYTES)  # type: ignore[attr-defined]
        self._threads = ThreadPoolExecutor(_THREADS, "easel")
        self._posts = asyncio.Semaphore(_THREADS)

    async def draw(self, work: Callable[[], Drawing]) -> Drawing:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def draw_post(self, work: Callable[[], Drawing]) -> Drawing:
        """However many posts are due, they do not fill the queue ahead of a player's panel."""
        async with self._posts:
            return await self.draw(work)
