"""Connections, what a transaction can do with one, and the transactions that only read."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import chain
from pathlib import Path

import aiosqlite

from starduel_rules.core.language import translatable
from starduel_rules.core.pauses import allow_pause

TROUBLES = {
    # Translators: This and the next four finish "That was not recorded, because …".
    sqlite3.SQLITE_BUSY: translatable("the database is locked"),
    sqlite3.SQLITE_CANTOPEN: translatable("the database cannot be opened"),
    sqlite3.SQLITE_FULL: translatable("the disk is full"),
    sqlite3.SQLITE_IOERR: translatable("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: translatable("the database is read-only"),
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
    """The host's disk or another program got in the way. The transaction left no trace.

    Its text is one of the `TROUBLES`, in English for the log.
    """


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


class OnTheSpot(Transaction):
    """Runs each statement on the caller's thread, which may be the event loop's.

    A search by key takes far less time than a trip to another thread. In a rush each trip would
    also queue behind every waiting press, all the while holding the connection.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return self._direct.execute(sql, values).fetchall()


class _InAStudy(OnTheSpot):
    async def run(self, sql: str, *values: object) -> list[Row]:
        allow_pause()
        return await super().run(sql, *values)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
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
            with troubles_named():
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
    with troubles_named():
        yield OnTheSpot(connection)


@contextmanager
def own_snapshot(path: Path) -> Iterator[Transaction]:
    """On the caller's thread, through a connection of its own."""
    with troubles_named(), closing(connect(path)) as connection:
        connection.execute("BEGIN")
        yield _InAStudy(connection)


@contextmanager
def troubles_named() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if trouble := TROUBLES.get(code_of(error)):
            raise StoreUnavailable(trouble) from error
        raise


def code_of(error: sqlite3.Error) -> int:
    """Without the high bits that tell one cause of it from another."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
