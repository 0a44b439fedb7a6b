"""The transactions of the connection that writes, and of those that read."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import chain
from pathlib import Path

import aiosqlite

PATIENCE_SECONDS = 8
"""How long a write waits for another program's lock."""
MOST_IN_A_COMMIT = 64
_RETRY_SECONDS = 0.02

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "the database is locked",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the database is read-only",
}
_SETTINGS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    # On macOS a plain sync leaves the write in the drive's cache. Elsewhere this does nothing.
    "fullfsync = ON",
    "secure_delete = ON",
    # A savepoint's journal would otherwise spill, secrets and all, into a temporary file.
    "temp_store = MEMORY",
)

Row = sqlite3.Row


class StoreUnavailable(Exception):
    """The host's disk or another program got in the way. The transaction left no trace."""


class Transaction:
    """Each call is one trip to the connection's thread.

    No cursor ever comes back from it. Freeing one on this thread resets a cached statement that
    the other may be running, which fails at random with "bad parameter or other API misuse".
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def first(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.run(sql, *values)), None)

    async def number(self, sql: str, *values: object) -> int:
        return int((await self.run(sql, *values))[0][0])

    async def insert(self, into: str, rows: Sequence[Sequence[object]]) -> None:
        """`into` is the statement up to its VALUES."""
        if rows:
            marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
            await self.run(f"{into} VALUES {marks}", *chain.from_iterable(rows))


class _OnTheSpot(Transaction):
    """Runs each statement on the caller's thread, which may be the event loop's.

    A search by key takes far less time than a trip to another thread. In a rush each trip would
    also queue behind every waiting press, all the while holding the connection.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return self._direct.execute(sql, values).fetchall()


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, isolation_level=None, timeout=PATIENCE_SECONDS, check_same_thread=False
    )
    connection.row_factory = Row
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
    return connection


@asynccontextmanager
async def connected(path: Path) -> AsyncIterator[tuple[sqlite3.Connection, aiosqlite.Connection]]:
    """One connection, as it is used directly and as it is used through its own thread."""
    direct = connect(path)
    async with aiosqlite.Connection(lambda: direct, iter_chunk_size=64) as threaded:
        yield direct, threaded


class Reader:
    """For reads that the limits on a server's data keep short. A long one is a `study`."""

    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self.direct, self._threaded = direct, threaded
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self._turn:
            with _troubles_named():
                try:
                    await self._threaded.execute_fetchall("BEGIN")
                    yield Transaction(self._threaded)
                finally:
                    await self._threaded.rollback()

    async def finish(self) -> None:
        """Waits for those that are already in the queue."""
        async with self._turn:
            pass


@contextmanager
def glance(connection: sqlite3.Connection) -> Iterator[Transaction]:
    """It never waits, so its connection needs no turns."""
    with _troubles_named():
        yield _OnTheSpot(connection)


@contextmanager
def own_snapshot(path: Path) -> Iterator[Transaction]:
    """On the caller's thread, through a connection of its own."""
    with _troubles_named(), closing(connect(path)) as connection:
        connection.execute("BEGIN")
        yield _OnTheSpot(connection)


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
        with _troubles_named():
            async with self._room:
                async with self._turn:
                    commit = await self._join(asked_at)
                    with self._savepoint():
                        yield _OnTheSpot(self.direct)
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
                if _code(error) != sqlite3.SQLITE_BUSY or waited >= PATIENCE_SECONDS:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._locked_since = None
                return

    async def _commit_in_turn(self) -> Exception | None:
        async with self._turn:
            # When the disk fails in mid-statement, SQLite undoes the others' savepoints too.
            if self._commit is not asyncio.current_task() or not self.direct.in_transaction:
                return StoreUnavailable(_TROUBLES[sqlite3.SQLITE_IOERR])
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


@contextmanager
def _troubles_named() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if trouble := _TROUBLES.get(_code(error)):
            raise StoreUnavailable(trouble) from error
        raise


def _code(error: sqlite3.Error) -> int:
    """Without the high bits that tell one cause of it from another."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
