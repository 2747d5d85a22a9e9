"""The backups that the bot makes by itself, in a folder beside the database."""

import re
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from pathlib import Path

from storage.copying import copy_into, scratch_beside, storage_errors
from storage.errors import StorageError
from storage.schema import check_integrity, check_pages, format_of, migrations


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def dated_backups(database: Path) -> list[tuple[str, Path]]:
    """With their days, oldest first. Among them is any half that a killed bot has left."""
    name = re.escape(database.stem) + r"-(\d{4}-\d\d-\d\d)(-format-\d+)?\.sqlite3(\.\w+\.part)?"
    matches = ((re.fullmatch(name, file.name), file) for file in folder_of(database).glob("*"))
    return sorted((found[1], file) for found, file in matches if found)


async def back_up_daily(database: Path, keep_days: int, today: date) -> None:
    """Old backups go only once today's is sound, so a damaged database cannot push them out."""
    with storage_errors():
        if keep_days:
            await _write(database, today.isoformat(), check_integrity, replace=False)
        last_to_go = (today - timedelta(max(keep_days, 1))).isoformat()
        for day, file in dated_backups(database):
            if day <= last_to_go:
                file.unlink()


async def back_up_before_upgrade(database: Path) -> None:
    if 0 < (version := await format_of(database)) < len(migrations()):
        try:
            with storage_errors():
                # One unreadable game, which the bot will close, must not bar the upgrade.
                await _write(database, f"{date.today()}-format-{version}", check_pages)
        except StorageError as error:
            place = folder_of(database)
            raise StorageError(f"no backup could be made in {place} to upgrade: {error}") from error


async def _write(
    database: Path, label: str, check: Callable[[Path], Awaitable[None]], *, replace: bool = True
) -> None:
    target = folder_of(database) / f"{database.stem}-{label}.sqlite3"
    if replace or not target.exists():
        target.parent.mkdir(mode=0o700, exist_ok=True)
        with scratch_beside(target) as copy:
            await copy_into(database, copy)
            await check(copy)
            copy.replace(target)
