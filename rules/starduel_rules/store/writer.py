"""The one connection that writes."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiosqlite

from starduel_rules.store.transactions import (
    TROUBLES,
    OnTheSpot,
    StoreUnavailable,
    Transaction,
    code_of,
    troubles_named,
)

PATIENCE_SECONDS = 8
"""How long a write waits for another program's lock."""
MOST_IN_A_COMMIT = 64
_RETRY_SECONDS = 0.02


class Writer:
    """Transactions take turns, and those that were waiting together share one commit.

    Each is a savepoint, so one that fails undoes only itself. None returns until it is on disk.
    Only the commit goes to the connection's thread, in a task of its own. So a caller that is
    cancelled never leaves work behind there, to run in the middle of somebody else's turn.
    """

    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self.direct, self._threaded = direct, threaded
        self._turn = asyncio.Lock()
        self._room = asyncio.Semaphore(MOST_IN_A_COMMIT)
        self._commit: asyncio.Task[Exception | None] | None = None
        self._locked_since: float | None = None
        # SQLite's own wait for a lock would stop the event loop.
        direct.execute("PRAGMA busy_timeout = 0")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        asked_at = time.monotonic()
        with troubles_named():
            async with self._room:
                async with self._turn:
                    commit = await self._join(asked_at)
                    with self._savepoint():
                        yield OnTheSpot(self.direct)
                if failure := await asyncio.shield(commit):
                    raise failure

    async def finish(self) -> None:
        """Waits for those that are already in the queue."""
        for _ in range(MOST_IN_A_COMMIT):
            await self._room.acquire()
        if self._commit:
            await self._commit
        for _ in range(MOST_IN_A_COMMIT):
            self._room.release()

    async def _join(self, asked_at: float) -> asyncio.Task[Exception | None]:
        """Returns the commit to wait for. A new one queues behind whoever is waiting now."""
        if self._commit is None or not self.direct.in_transaction:
            await self._begin(asked_at)
            self._commit = asyncio.create_task(self._commit_in_turn())
        return self._commit

    async def _begin(self, asked_at: float) -> None:
        """Waits out another program's lock. Time spent in the queue behind it counts too."""
        while True:
            try:
                self.direct.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                self._locked_since = self._locked_since or time.monotonic()
                waited = time.monotonic() - max(asked_at, self._locked_since)
                if code_of(error) != sqlite3.SQLITE_BUSY or waited >= PATIENCE_SECONDS:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._locked_since = None
                return

    async def _commit_in_turn(self) -> Exception | None:
        async with self._turn:
            # When the disk fails in mid-statement, SQLite undoes the others' savepoints too.
            if self._commit is not asyncio.current_task() or not self.direct.in_transaction:
                return StoreUnavailable(TROUBLES[sqlite3.SQLITE_IOERR])
            try:
                await self._threaded.commit()
            except sqlite3.Error as failure:
                await self._threaded.rollback()
                return failure
            return None

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self.direct.execute("SAVEPOINT own")
        try:
            yield
        except BaseException:
            if self.direct.in_transaction:
                self.direct.execute("ROLLBACK TO own")
            raise
        finally:
            if self.direct.in_transaction:
                self.direct.execute("RELEASE own")
