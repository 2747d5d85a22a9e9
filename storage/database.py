"""The connections: one that writes, a transaction at a time, and one that reads."""

import asyncio
import math
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from storage.errors import InUse, StorageError
from storage.rotation import back_up_before_upgrade
from storage.schema import check_format, migrate

BUSY_SECONDS = 2
MAX_DEFERRED = 10_000


class Write(NamedTuple):
    sql: str
    values: Sequence[object] = ()


class _Job(NamedTuple):
    writes: Sequence[Write]
    done: asyncio.Future[None]


class _Writer(aiosqlite.Connection):
    """Runs a whole transaction in one trip to its thread: a busy loop makes each trip slow."""

    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
        super().__init__(connect, iter_chunk_size=64)

    async def transact(self, writes: Sequence[Write]) -> None:
        await self._execute(self._transact, writes)  # type: ignore[no-untyped-call]

    def _transact(self, writes: Sequence[Write]) -> None:
        with self._conn as connection:  # commits, or rolls back
            for sql, alike in groupby(writes, key=lambda write: write.sql):
                connection.executemany(sql, [write.values for write in alike])


class Database:
    def __init__(self, writer: _Writer, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader  # its own connection, so it never sees half a transaction
        self._waiting: list[_Job] = []
        self._deferred: deque[Write] = deque(maxlen=MAX_DEFERRED)
        self._committer: asyncio.Task[None] | None = None
        self.purged_at = -math.inf  # by the monotonic clock
        self.on_commit: Callable[[Sequence[Write]], None] = lambda writes: None

    async def read(self, sql: str, *values: object) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def read_value(self, sql: str, *values: object) -> Any:
        rows = await self.read(sql, *values)
        return rows[0][0] if rows else None

    async def read_column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.read(sql, *values)]

    async def commit(self, *writes: Write) -> None:
        """All of the writes reach the disk, or none does and `StorageError` is raised.

        Callers that wait at the same time share one transaction, and so one flush of the disk.
        """
        job = _Job(writes, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await job.done
        self.on_commit(writes)

    def defer(self, *writes: Write) -> None:
        """For notes that nobody waits for: they join the next transaction that succeeds."""
        self._deferred.extend(writes)

    async def flush(self) -> None:
        if self._committer:
            await asyncio.shield(self._committer)

    async def purge_journal(self) -> None:
        """Makes erased rows leave the write-ahead log too.

        On the writer: up to SQLite 3.51.2, a checkpoint beside a commit can corrupt the file.
        """
        self.purged_at = time.monotonic()
        try:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def _commit_waiting(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            await self._commit_together(jobs)

    async def _commit_together(self, jobs: list[_Job]) -> None:
        failure: StorageError | None = None
        try:
            await self._transact([write for job in jobs for write in job.writes])
        except Exception as error:  # of any kind, or the callers would wait for ever
            if len(jobs) > 1 and not isinstance(error, sqlite3.OperationalError):
                for job in jobs:  # one caller's bad write must not fail the others
                    await self._commit_together([job])
                return
            failure = StorageError(str(error))
        for job in jobs:
            if job.done.cancelled():
                continue
            if failure:
                job.done.set_exception(failure)
            else:
                job.done.set_result(None)

    async def _transact(self, writes: list[Write]) -> None:
        deferred = [*self._deferred]
        self._deferred.clear()
        try:
            await self._writer.transact([*deferred, *writes])
        except Exception:
            self._deferred = deque([*deferred, *self._deferred], MAX_DEFERRED)
            raise


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or upgrades the file, and keeps other copies of the bot away from it."""
    async with AsyncExitStack() as stack:
        try:
            claim(path, stack)
            await check_format(path)
            await back_up_before_upgrade(path)
            writer = _Writer(path)
            await stack.enter_async_context(writer)
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            await migrate(writer)
            reader = await stack.enter_async_context(aiosqlite.connect(path, timeout=BUSY_SECONDS))
        except (sqlite3.Error, OSError) as error:
            raise StorageError(str(error)) from error
        database = Database(writer, reader)
        stack.push_async_callback(database.flush)
        yield database


def claim(path: Path, stack: ExitStack | AsyncExitStack) -> None:
    """Locks the database until the stack closes. The lock dies with the process."""
    if path.is_dir():
        raise StorageError("it is a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        stack.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False))
    except Timeout:
        raise InUse from None
    if not path.exists():
        path.touch(mode=0o600)  # it holds racks and phrases
