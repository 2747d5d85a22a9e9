import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot import cleanup
from storage.backups import restore
from storage.database import open_database
from storage.errors import StorageError
from storage.rotation import back_up_daily, dated_backups, folder_of
from storage.schema import format_of, migrations
from tests.support.hosting import Host

FORMAT_1 = Path(__file__).with_name("fixtures") / "format-1.sqlite3"
DAY = date(2027, 1, 15)


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "games.sqlite3"):
        return tmp_path / "games.sqlite3"


def names(database):
    return sorted(file.name for file in folder_of(database).glob("*"))


def run(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


async def test_one_is_made_each_day_and_only_the_bots_own_old_ones_go(database):
    assert names(database) == []
    await back_up_daily(database, 2, DAY)
    others = ["friday.sqlite3", "games-party-2020-01-01.sqlite3"]
    own = ["games-2027-01-15-format-1.sqlite3", "games-2027-01-15.sqlite3.x1.part"]
    for name in others + own:
        (folder_of(database) / name).touch()
    for days in (1, 1, 2):
        await back_up_daily(database, 2, DAY + timedelta(days))
    kept = ["games-2027-01-16.sqlite3", "games-2027-01-17.sqlite3"]
    assert names(database) == sorted(others + kept)
    assert (folder_of(database) / kept[0]).stat().st_mode & 0o777 == 0o600
    await back_up_daily(database, 0, DAY + timedelta(3))
    assert names(database) == others


async def test_a_damaged_database_does_not_push_good_backups_out(database):
    await back_up_daily(database, 1, DAY)
    run(database, "DROP TABLE records")
    with pytest.raises(StorageError, match="damaged"):
        await back_up_daily(database, 1, DAY + timedelta(9))
    assert names(database) == ["games-2027-01-15.sqlite3"]
    await restore(dated_backups(database)[0][1], database)
    assert run(database, "SELECT * FROM records") == []


async def test_an_upgrade_is_preceded_by_a_backup_in_the_old_format(tmp_path):
    database = shutil.copy(FORMAT_1, tmp_path / "games.sqlite3")
    games = run(database, "SELECT * FROM tables ORDER BY id")
    folder_of(database).touch()
    with pytest.raises(StorageError, match="no backup could be made"):
        async with open_database(database):
            pass
    assert await format_of(database) == 1
    folder_of(database).unlink()
    for _ in range(2):
        async with open_database(database):
            ((_, backup),) = dated_backups(database)
    assert (await format_of(backup), await format_of(database)) == (1, len(migrations()))
    assert run(backup, "SELECT * FROM tables ORDER BY id") == games


async def test_the_running_bot_makes_them(tmp_path, monkeypatch):
    monkeypatch.setattr(cleanup, "FIRST_BACKUP_SECONDS", 0)
    host = Host(tmp_path)
    async with host(), asyncio.timeout(60):
        while not (made := list(folder_of(host.config.database).glob("*.sqlite3"))):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert ("signing-key",) in run(made[0], "SELECT name FROM preferences")
