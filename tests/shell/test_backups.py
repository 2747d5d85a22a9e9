import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import backups
from storage.database import Write, open_database
from storage.errors import StorageError
from tests.support.telegram_chat import TelegramChat


async def rack_of(chat, player):
    before = len(chat.private(player))
    await chat.say(player, "/rack", dm=True)
    await chat.server.until(lambda: len(chat.private(player)) > before)
    return chat.private(player)[-1].code


async def test_a_game_goes_on_from_a_backup_that_was_taken_while_it_ran(shell, telegram):
    chat = TelegramChat(telegram)
    async with shell.running():
        for player, text in [("Ann", "/kriskros"), ("Bob", "/join"), ("Ann", "/begin")]:
            await chat.say(player, text)
        await telegram.until(lambda: chat.room() and chat.room()[-1].pings)
        (first,) = chat.room()[-1].pings
        rack = await rack_of(chat, first)
        assert (await shell.call("backup", "friday.sqlite3")).returncode == 0
        refused = await shell.call("restore", "friday.sqlite3")
        assert refused.returncode == 2 and "Stop it first" in refused.stderr
        await chat.say(first, "/swap " + rack[0].replace(" ", ""))
        await telegram.until(lambda: chat.room()[-1].pings not in ([], [first]))
        (second,) = chat.room()[-1].pings
    assert [file.name for file in shell.folder.glob("friday*")] == ["friday.sqlite3"]

    restored = await shell.call_in_this_process("restore", "friday.sqlite3")
    assert restored.returncode == 0 and "games.sqlite3.replaced-1" in restored.stdout
    async with shell.running():
        assert await rack_of(chat, first) == rack
        seen = len(chat.room())
        await chat.say(first, "/pass")
        await telegram.until(lambda: any(each.pings == [second] for each in chat.room()[seen:]))


def test_there_is_nothing_to_back_up_before_the_first_start(shell):
    done = shell.run_in_this_process("backup", "copy")
    assert done.returncode == 2 and "storage.path" in done.stderr
    assert not (shell.folder / "copy").exists()


async def note(database, text):
    await database.commit(Write("CREATE TABLE IF NOT EXISTS notes (text)"))
    await database.commit(Write("INSERT INTO notes VALUES (?)", [text]))


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return [value for (value,) in connection.execute(sql)]


def notes(path):
    return run_sql(path, "SELECT text FROM notes")


def contents(folder):
    files = (file for file in folder.iterdir() if not file.name.endswith(("-wal", "-shm")))
    return {file.name: file.is_file() and file.read_bytes() for file in files}


@pytest.fixture
async def live(tmp_path):
    async with open_database(path := tmp_path / "live") as database:
        await note(database, "first")
    return path


async def test_a_backup_replaces_an_older_one_and_is_private(live, tmp_path):
    await backups.back_up(live, copy := tmp_path / "copy")
    async with open_database(live) as database:
        await note(database, "second")
        await backups.back_up(live, copy)
    assert notes(copy) == ["first", "second"]
    assert copy.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "name", ["live", "live-wal", "live.lock", "link", "diary", "folder", "pipe", "gone/copy"]
)
async def test_a_backup_replaces_nothing_else(live, tmp_path, name):
    (tmp_path / "link").symlink_to(live)
    (tmp_path / "diary").write_bytes(b"my diary")
    (tmp_path / "folder").mkdir()
    (tmp_path / "live.lock").touch()
    os.mkfifo(tmp_path / "pipe")
    before = contents(tmp_path)
    with pytest.raises(StorageError):
        await backups.back_up(live, tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no such file"),
        (lambda copy: copy.write_bytes(b""), "empty"),
        (lambda copy: copy.write_bytes(b"my diary" * 100), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:9000]), "malformed|damaged"),
        (lambda copy: run_sql(copy, "PRAGMA application_id = 1"), "another program"),
        (lambda copy: run_sql(copy, "PRAGMA user_version = 999"), "format is 999"),
        (lambda copy: (copy.unlink(), run_sql(copy, "VACUUM")), "no tables"),
    ],
)
async def test_a_bad_backup_is_refused_and_changes_nothing(live, tmp_path, spoil, cause):
    await backups.back_up(live, copy := tmp_path / "copy")
    spoil(copy)
    before = contents(tmp_path)
    with pytest.raises(StorageError, match=cause):
        await backups.restore(copy, live)
    assert contents(tmp_path) == before


async def test_the_log_of_a_lost_database_is_not_replayed_over_the_backup(live, tmp_path):
    await backups.back_up(live, copy := tmp_path / "copy")
    async with open_database(live) as database:
        await note(database, "second")
        shutil.copy(f"{live}-wal", tmp_path / "lost-wal")
    await backups.restore(copy, tmp_path / "lost")
    assert notes(tmp_path / "lost") == ["first"]


async def test_a_restore_follows_a_link_and_keeps_what_it_replaces(live, tmp_path):
    await backups.back_up(live, copy := tmp_path / "copy")
    async with open_database(live) as database:
        await note(database, "second")
    (link := tmp_path / "link").symlink_to(live)
    kept = [await backups.restore(copy, link) for _ in range(2)]
    assert link.is_symlink()
    assert [notes(path) for path in (*kept, live)] == [["first", "second"], ["first"], ["first"]]


async def test_a_restore_on_a_new_machine_makes_the_folder(live, tmp_path):
    await backups.back_up(live, copy := tmp_path / "copy")
    assert await backups.restore(copy, new := tmp_path / "new" / "games") is None
    assert notes(new) == ["first"]
