"""Copies a database so that the copy is whole, or not there at all."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp

from storage.errors import StorageError
from storage.schema import read_only


async def copy_into(source: Path, blank: Path) -> None:
    async with read_only(source) as connection:
        await connection.execute("VACUUM INTO ?", (str(blank),))
    await asyncio.to_thread(_flush, blank)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """An empty file that only the user can read. It is removed unless it has been renamed."""
    handle, name = mkstemp(".part", f"{target.name}.", target.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(getattr(error, "strerror", None) or str(error)) from error


def _flush(path: Path) -> None:
    with path.open("r+b") as stream:
        os.fsync(stream)
