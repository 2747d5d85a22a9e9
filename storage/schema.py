"""The database's format: numbered migrations and checks."""

import sqlite3
from importlib.resources import files
from pathlib import Path

import aiosqlite

from storage.errors import NotOurs, StorageError, TooNew

APPLICATION_ID = int.from_bytes(b"GaNi")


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


async def check_integrity(path: Path) -> None:
    await check_format(path)
    try:
        async with read_only(path) as connection:
            verdict = [row[0] for row in await connection.execute_fetchall("PRAGMA quick_check")]
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error
    if verdict != ["ok"]:
        raise StorageError(f"it is damaged: {verdict[0]}")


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
