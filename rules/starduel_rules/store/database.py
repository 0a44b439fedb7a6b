"""The SQLite file, and who holds it."""

import asyncio
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import schema
from starduel_rules.store.transactions import (
    Reader,
    Row,
    StoreUnavailable,
    Transaction,
    Writer,
    connected,
)

__all__ = ["Database", "Row", "StoreUnavailable", "Transaction", "claim"]


class Database:
    """One connection writes and one reads, so that a blocked write never holds up a look."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = AsyncExitStack()

    async def open(self, *, beside_bot: bool = False) -> None:
        """With `beside_bot`, a host's command can change the file while a bot is running on it."""
        async with AsyncExitStack() as resources:
            if not (beside_bot and schema.is_current(self.path)):
                resources.callback(claim(self.path).release)
                if not self.path.exists():
                    # It holds secret orders. SQLite gives its other files the same mode.
                    self.path.touch(0o600)
                await asyncio.to_thread(schema.upgrade, self.path)
            self._writer = Writer(*await resources.enter_async_context(connected(self.path)))
            self._reader = Reader(*await resources.enter_async_context(connected(self.path)))
            for connection in (self._reader, self._writer):
                resources.push_async_callback(connection.finish)
            self._resources = resources.pop_all()

    async def close(self) -> None:
        await self._resources.aclose()

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        """On the event loop, so it must not read much. It is on disk when the block ends."""
        return self._writer.transaction()

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """One snapshot, off the event loop, so it may read a great deal."""
        return self._reader.snapshot()

    def glancing(self) -> AbstractAsyncContextManager[Transaction]:
        """On the event loop, for a few searches by key that need not see the same snapshot."""
        return self._reader.glance()

    jotting = writing
    """A released name."""


def claim(path: Path) -> BaseFileLock:
    """Two bots on one file would both post every card. The lock dies with its process."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name a file in it, such as {path / 'starduel.db'}.")
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(f"Another running Starduel holds {path}. Stop that one first.") from None
    except OSError as error:
        raise Refusal(f"Cannot keep a database at {path}: {error.strerror}.") from None
    return lock
