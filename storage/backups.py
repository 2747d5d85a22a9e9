"""Backing up and restoring at the host's command."""

import asyncio
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from storage.copying import copy_into, scratch_beside, storage_errors
from storage.database import claim
from storage.errors import StorageError
from storage.schema import check_format, check_integrity, read_only


async def back_up(database: Path, target: Path) -> None:
    """Writes a consistent copy in one file, also while the bot runs. It replaces only a backup."""
    await check_format(database)
    with storage_errors():
        database, target = await _resolve(database), await _resolve(target)
        if target in (*_parts(database), Path(f"{database}.lock")):
            raise StorageError("that is the database itself")
        await _check_replaceable(target)
        with scratch_beside(target) as copy:
            await copy_into(database, copy)
            copy.replace(target)


async def restore(backup: Path, database: Path) -> Path | None:
    """Returns the name under which the replaced database is kept, if there was one."""
    with storage_errors(), ExitStack() as stack:
        await _check_restorable(backup)
        database = await _resolve(database)
        claim(database, stack)
        with scratch_beside(database) as copy:
            await copy_into(backup, copy)
            # A log that a crash left goes too, or SQLite would replay it over the backup.
            kept = _set_aside(database) if any(map(_size, _parts(database))) else None
            copy.replace(database)
        return kept


async def _check_replaceable(target: Path) -> None:
    if _is_special(target):
        raise StorageError("it is not a file. Name one, such as friday.sqlite3")
    try:
        if _size(target):
            await check_format(target)
    except StorageError:
        raise StorageError("something that is not a backup has that name") from None


async def _check_restorable(backup: Path) -> None:
    if _is_special(backup) or not _size(backup):
        raise StorageError("there is no such file, or it is empty")
    await check_integrity(backup)
    async with read_only(backup) as connection:
        if not await connection.execute_fetchall("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise StorageError("it holds no tables")


async def _resolve(path: Path) -> Path:
    """A rename would replace a symbolic link, and not the file that it stands for."""
    return await asyncio.to_thread(path.resolve)


def _set_aside(database: Path) -> Path:
    names = (Path(f"{database}.replaced-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for part, new_name in zip(_parts(database), _parts(kept), strict=True):
        if part.exists():
            part.replace(new_name)
    return kept


def _parts(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in ("", "-wal", "-shm")]


def _is_special(path: Path) -> bool:
    """A folder, a device or a pipe."""
    return path.exists() and not path.is_file()


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
