"""The one connection that writes."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from starduel_rules.store.backups import WRITING_SUFFIX
from starduel_rules.store.transactions import (
    TROUBLES,
    OnTheSpot,
    StoreUnavailable,
    Transaction,
    code_of,
    troubles_named,
)

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8
"""How long a write waits for another program's lock."""
MOST_IN_A_COMMIT = 64
_RETRY_SECONDS = 0.02


class Writer:
    """Transactions take turns, and those that were waiting together share one commit.

    Each is a savepoint, so one that fails undoes only itself. None returns until it is on disk.
    Only the commit goes to the connection's thread, in a task of its own. So a caller that is
    cancelled never leaves work behind there, to run in the middle of somebody else's turn.

    Before 3.51.3, SQLite can corrupt its file if one connection writes while another begins a
    checkpoint, and its own lock does not cover the checkpoint that follows a commit. So the bot
    and a host's command take turns by a lock file too, and nothing else makes checkpoints.
    """

    def __init__(
        self, path: Path, direct: sqlite3.Connection, threaded: aiosqlite.Connection
    ) -> None:
        self.direct, self._threaded = direct, threaded
        self._lock_file = FileLock(f"{path.resolve()}{WRITING_SUFFIX}", thread_local=False)
        self._should_empty_log = False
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

    async def empty_log(self) -> None:
        """Writers wait for this, so it gives up soon if a reader is in the way."""
        async with self.transaction():
            self._should_empty_log = True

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
        while not self._try_to_begin():
            self._locked_since = self._locked_since or time.monotonic()
            if time.monotonic() - max(asked_at, self._locked_since) >= PATIENCE_SECONDS:
                raise StoreUnavailable(TROUBLES[sqlite3.SQLITE_BUSY])
            await asyncio.sleep(_RETRY_SECONDS)
        self._locked_since = None

    def _try_to_begin(self) -> bool:
        try:
            self._lock_file.acquire(blocking=False)
        except Timeout:
            return False
        except OSError as error:
            raise StoreUnavailable(TROUBLES[sqlite3.SQLITE_CANTOPEN]) from error
        try:
            self.direct.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            self._lock_file.release()
            if code_of(error) != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True

    async def _commit_in_turn(self) -> Exception | None:
        async with self._turn:
            try:
                return await self._commit_now()
            finally:
                self._lock_file.release()

    async def _commit_now(self) -> Exception | None:
        # When the disk fails in mid-statement, SQLite undoes the others' savepoints too.
        if self._commit is not asyncio.current_task() or not self.direct.in_transaction:
            return StoreUnavailable(TROUBLES[sqlite3.SQLITE_IOERR])
        try:
            await self._threaded.commit()
        except sqlite3.Error as failure:
            await self._threaded.rollback()
            return failure
        if self._should_empty_log:
            self._should_empty_log = False
            await self._checkpoint()
        return None

    async def _checkpoint(self) -> None:
        """The commit before it is on disk, so its callers must not be told of a failure."""
        self.direct.execute("PRAGMA busy_timeout = 500")
        try:
            await self._threaded.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as failure:
            log.warning("The write-ahead log was not emptied: %s", failure)
        finally:
            self.direct.execute("PRAGMA busy_timeout = 0")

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
