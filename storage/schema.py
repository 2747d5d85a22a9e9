"""The database's format: numbered migrations and checks."""

import sqlite3
from importlib.resources import files
from pathlib import Path

import aiosqlite

from storage.errors import NotOurs, StorageError, TooNew

APPLICATION_ID = int.from_bytes(b"GaNi")
_UNREADABLE_GAMES = (
    "SELECT count(*) FROM tables WHERE due IS NOT NULL AND NOT json_valid(CAST(snapshot AS TEXT))"
)


def migrations() -> list[str]:
    """The script at index N takes format N to format N + 1."""
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in scripts if file.name.endswith(".sql")]


async def check_format(path: Path) -> None:
    """Raises a `StorageError` unless this version can open the file, which it only reads."""
    try:
        async with read_only(path) as connection:
            owner = await _value(connection, "PRAGMA application_id")
            used = await _value(connection, "SELECT count(*) FROM sqlite_master")
            version = await _value(connection, "PRAGMA user_version")
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error
    if version > len(migrations()):
        raise TooNew(f"its format is {version}, and this version reads up to {len(migrations())}")
    if used and owner != APPLICATION_ID:
        raise NotOurs("it is another program's database")


async def format_of(path: Path) -> int:
    async with read_only(path) as connection:
        return await _value(connection, "PRAGMA user_version")


async def check_pages(path: Path) -> None:
    async with read_only(path) as connection:
        ((verdict,), *_) = await connection.execute_fetchall("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise StorageError(f"it is damaged: {verdict}")


async def check_integrity(path: Path) -> None:
    """Reads all of the file: its pages, its indexes, and the games that are running."""
    await check_format(path)
    try:
        await check_pages(path)
        async with read_only(path) as connection, aiosqlite.connect(":memory:") as model:
            version = await _value(connection, "PRAGMA user_version")
            await model.executescript(";".join(migrations()[:version]))
            if lacking := await _parts(model) - await _parts(connection):
                raise StorageError(f"it is damaged: {min(lacking)} is missing")
            if version and await _value(connection, _UNREADABLE_GAMES):
                raise StorageError("it is damaged: a running game cannot be read")
    except sqlite3.Error as error:
        raise StorageError(f"it is damaged: {error}") from error


async def _parts(connection: aiosqlite.Connection) -> set[str]:
    return {name for (name,) in await connection.execute_fetchall("SELECT name FROM sqlite_master")}


async def migrate(connection: aiosqlite.Connection) -> None:
    done = await _value(connection, "PRAGMA user_version")
    for version, script in enumerate(migrations()[done:], start=done + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {version};"
            f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
        )


def read_only(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


async def _value(connection: aiosqlite.Connection, sql: str) -> int:
    ((value,),) = await connection.execute_fetchall(sql)
    return int(value)
