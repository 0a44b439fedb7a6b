"""The SQLite file: who holds it, and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from itertools import chain
from pathlib import Path

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from starduel_rules.core.refusal import Refusal
from starduel_rules.store import schema

PATIENCE_SECONDS = 8
"""How long a write waits for another program's lock."""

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
            self._writer = await resources.enter_async_context(_Line.to(self.path))
            self._reader = await resources.enter_async_context(_Line.to(self.path))
            self._resources = resources.pop_all()

    async def close(self) -> None:
        await self._resources.aclose()

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        return self._writer.transaction("BEGIN IMMEDIATE")

    def writing_once(self) -> AbstractAsyncContextManager[Transaction]:
        """For a single statement, which is a transaction by itself. It saves two trips."""
        return self._writer.transaction(None)

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        return self._reader.transaction("BEGIN")

    def reading_once(self) -> AbstractAsyncContextManager[Transaction]:
        """For statements that need not see the same snapshot. It saves two trips."""
        return self._reader.transaction(None)

    # Their released names.
    jotting, glancing = writing_once, reading_once


def claim(path: Path) -> BaseFileLock:
    """Two bots on one file would both post every card. The lock dies with its process."""
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(f"Another running Starduel holds {path}. Stop that one first.") from None
    except OSError as error:
        raise Refusal(f"Cannot keep a database at {path}: {error.strerror}.") from None
    return lock


class _Line:
    """A connection is one transaction at a time, whichever coroutine is using it."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def to(cls, path: Path) -> AsyncIterator["_Line"]:
        async with aiosqlite.connect(
            path, isolation_level=None, timeout=PATIENCE_SECONDS
        ) as connection:
            connection.row_factory = Row
            for setting in _SETTINGS:
                await connection.execute_fetchall(f"PRAGMA {setting}")
            line = cls(connection)
            yield line
            # Transactions already in the queue finish before the connection closes.
            async with line._turn:
                pass

    @asynccontextmanager
    async def transaction(self, begin: str | None) -> AsyncIterator[Transaction]:
        async with self._turn:
            try:
                if begin:
                    await self._connection.execute_fetchall(begin)
                yield Transaction(self._connection)
                if begin:
                    await self._connection.commit()
            except BaseException as error:
                await self._connection.rollback()
                if trouble := _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                    raise StoreUnavailable(trouble) from error
                raise
