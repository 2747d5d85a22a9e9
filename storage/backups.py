"""Copies of the database."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from storage.database import claim
from storage.errors import StorageError
from storage.schema import check_format, check_integrity, read_only

_PARTS = ("", "-wal", "-shm")


async def back_up(database: Path, target: Path) -> None:
    """Writes a consistent copy in one file, also while the bot runs. It replaces only a backup."""
    await check_format(database)
    with _storage_errors():
        await _check_replaceable(database, target)
        (await _copy_beside(database, target)).replace(target)


async def restore(backup: Path, database: Path) -> Path | None:
    """Returns the name under which the replaced database is kept, if there was one."""
    await check_integrity(backup)
    with _storage_errors(), ExitStack() as stack:
        if not _size(backup):
            raise StorageError("it is empty")
        claim(database, stack)
        copy = await _copy_beside(backup, database)
        kept = _set_aside(database) if _size(database) else None
        copy.replace(database)
        return kept


async def _check_replaceable(database: Path, target: Path) -> None:
    if not _size(target):
        return
    if await asyncio.to_thread(database.samefile, target):
        raise StorageError("that is the database itself")
    try:
        await check_format(target)
    except StorageError:
        raise StorageError("something that is not a backup has that name") from None


async def _copy_beside(source: Path, target: Path) -> Path:
    copy = _blank_file(Path(f"{target}.part"))
    try:
        async with read_only(source) as connection:
            await connection.execute("VACUUM INTO ?", (str(copy),))
    except BaseException:
        copy.unlink()
        raise
    return copy


def _blank_file(path: Path) -> Path:
    path.unlink(missing_ok=True)
    path.touch(mode=0o600)
    return path


def _set_aside(database: Path) -> Path:
    names = (Path(f"{database}.replaced-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for part in _PARTS:
        if (file := Path(f"{database}{part}")).exists():
            file.replace(f"{kept}{part}")
    return kept


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(getattr(error, "strerror", None) or str(error)) from error
