"""The SQLite file, and who holds it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    closing,
    nullcontext,
)
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar, cast

from filelock import BaseFileLock, FileLock, Timeout

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, schema
from starduel_rules.store.transactions import (
    Reader,
    Row,
    StoreUnavailable,
    Transaction,
    connect,
    connected,
    glance,
    own_snapshot,
)
from starduel_rules.store.writer import Writer

__all__ = ["Database", "Row", "StoreUnavailable", "Transaction", "claim"]

Answer = TypeVar("Answer")

_STUDIED: ContextVar[Transaction | None] = ContextVar("studied", default=None)
"""The snapshot of the study that this thread is making, if it is making one."""


class Database:
    """Each way of using it has a connection of its own, so that none holds up another."""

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
            self._writer = Writer(
                self.path, *await resources.enter_async_context(connected(self.path))
            )
            self._reader = Reader(*await resources.enter_async_context(connected(self.path)))
            self._glancer = resources.enter_context(closing(connect(self.path)))
            for connection in (self._reader, self._writer):
                resources.push_async_callback(connection.finish)
            self._resources = resources.pop_all()

    async def close(self) -> None:
        await self._resources.aclose()

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        """On the event loop, so it must not read much. It is on disk when the block ends."""
        if _STUDIED.get():
            raise RuntimeError("A study may only read.")
        return self._writer.transaction()

    async def empty_log(self) -> None:
        """SQLite's write-ahead log holds old pages, and with them names that are since erased."""
        await self._writer.empty_log()

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """One snapshot, off the event loop. What reads a great deal must be part of a `study`."""
        studied = _STUDIED.get()
        return nullcontext(studied) if studied else self._reader.snapshot()

    @asynccontextmanager
    async def glancing(self) -> AsyncIterator[Transaction]:
        """On the event loop, for a few searches by key that need not see the same snapshot."""
        studied = _STUDIED.get()
        with nullcontext(studied) if studied else glance(self._glancer) as tx:
            yield tx

    def study(self, read: Callable[[], Awaitable[Answer]]) -> Answer:
        """Runs `read` to its end on this thread, where all its reading sees one snapshot.

        No event loop is needed, since none of those reads waits.
        """
        with own_snapshot(self.path) as tx, closing(read().__await__()) as steps:
            before = _STUDIED.set(tx)
            try:
                next(steps)
            except StopIteration as end:
                return cast(Answer, end.value)
            finally:
                _STUDIED.reset(before)
        raise RuntimeError("A study may wait for nothing but its own reading.")

    jotting = writing
    """A released name."""


def claim(path: Path) -> BaseFileLock:
    """Two bots on one file would both post every card. The lock dies with its process."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name a file in it, such as {path / 'starduel.db'}.")
    lock = FileLock(f"{path.resolve()}{backups.RUNNING_SUFFIX}", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(f"Another running Starduel holds {path}. Stop that one first.") from None
    except OSError as error:
        raise Refusal(f"Cannot keep a database at {path}: {error.strerror}.") from None
    return lock
