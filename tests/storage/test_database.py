"""Transactions, and the files that are refused."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from storage import belongings, schema
from storage.database import Write, open_database
from storage.errors import InUse, NotOurs, StorageError, TooNew


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite3"


@pytest.fixture
async def database(path):
    async with open_database(path) as opened:
        yield opened


def note(name, value="yes"):
    return belongings.set_preference("owner", name, value)


async def noted(database):
    return await database.read_column("SELECT name FROM preferences ORDER BY name")


async def test_a_commit_waits_for_the_disk(database):
    assert await database._writer.execute_fetchall("PRAGMA synchronous") == [(2,)]


@pytest.mark.parametrize("bad", [note("b", None), note("b", "\ud800"), Write(None)])
async def test_a_bad_write_undoes_its_own_commit_and_no_other(database, bad):
    outcomes = await asyncio.gather(
        database.commit(note("first")),
        database.commit(note("half"), bad),
        database.commit(note("last")),
        return_exceptions=True,
    )
    assert [type(each) for each in outcomes] == [type(None), StorageError, type(None)]
    assert await noted(database) == ["first", "last"]


async def test_a_full_disk_changes_nothing_and_keeps_what_was_deferred(database):
    pages = await database.read_value("PRAGMA page_count")
    await database._writer.execute_fetchall(f"PRAGMA max_page_count = {pages}")
    database.defer(note("deferred"))
    with pytest.raises(StorageError, match="full"):
        await database.commit(note("small"), note("big", "x" * 100_000))
    assert await noted(database) == []
    await database.commit(note("later"))
    assert await noted(database) == ["deferred", "later"]


async def test_a_short_lock_is_waited_out(database, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        await database.commit(note("patient"))
    assert await noted(database) == ["patient"]


async def test_one_copy_at_a_time(path):
    async with open_database(path):
        with pytest.raises(InUse):
            async with open_database(path.parent / "." / path.name):
                pass
    async with open_database(path) as database:
        assert await noted(database) == []


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_newer_database_is_refused_untouched(path, tmp_path, crashed):
    """After a crash, the news of its format may be in the write-ahead log alone."""
    async with open_database(path):
        pass
    newer = tmp_path / "newer.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(schema.migrations()) + 1}")
        if not crashed:
            connection.execute("PRAGMA wal_checkpoint")
        parts = ["", "-wal"] if crashed else [""]
        copies = [shutil.copy(f"{path}{part}", tmp_path / f"{newer.name}{part}") for part in parts]
    before = [copy.read_bytes() for copy in copies]
    with pytest.raises(TooNew):
        async with open_database(newer):
            pass
    assert [copy.read_bytes() for copy in copies] == before


async def test_other_files_are_refused_untouched(path, tmp_path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ala, " * 100, encoding="utf-8")
    for file, error in [(path, NotOurs), (letter, StorageError)]:
        before = file.read_bytes()
        with pytest.raises(error):
            async with open_database(file):
                pass
        assert file.read_bytes() == before


async def test_a_failed_migration_leaves_the_old_format(path, monkeypatch):
    async with open_database(path) as database:
        await database.commit(note("kept"))
    scripts = [*schema.migrations(), "DELETE FROM preferences; SELECT * FROM nowhere"]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: scripts)
        with pytest.raises(StorageError, match="nowhere"):
            async with open_database(path):
                pass
    async with open_database(path) as database:
        assert await noted(database) == ["kept"]


async def test_the_journal_is_purged_by_the_writer(tmp_path):
    async with open_database(tmp_path / "games.sqlite3") as opened:
        await opened.commit(Write("INSERT INTO preferences VALUES ('', 'a', 'b')"))
        statements = []
        await opened._reader.set_trace_callback(statements.append)
        await opened.purge_journal()
        assert (statements, (tmp_path / "games.sqlite3-wal").stat().st_size) == ([], 0)
