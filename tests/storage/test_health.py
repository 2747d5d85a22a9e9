"""A damaged database is never called sound."""

import sqlite3
from contextlib import closing

import pytest

from storage import health
from storage.errors import StorageError
from storage.schema import check_integrity
from tests.support import telegram_chat
from tests.support.hosting import Host
from tests.support.scenes import kriskros


def overwrite(name, offset, data):
    def damage(path):
        with closing(sqlite3.connect(path)) as connection:
            sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
            ((page,),) = connection.execute(sql, [name])
        with path.open("r+b") as file:
            file.seek(4096 * (page - 1) + offset)
            file.write(data)

    return damage


def execute(sql):
    def damage(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(f"{sql}; PRAGMA wal_checkpoint")

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        overwrite("records", 0, b"\xff" * 4096),
        overwrite("table_people_by_person", 4096 - 4, b"0000"),  # only the index is wrong
        execute("DROP TABLE records"),
        execute("UPDATE tables SET snapshot = x'7b00'"),
    ],
)
async def test_damage_is_noticed_while_the_bot_runs(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(health, "REST_FACTOR", 0)
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 30)
    host = Host(tmp_path)
    async with telegram_chat.open_chat(host) as chat:
        await kriskros(chat, host)
        await host.services.database.purge_journal()
        assert await host.app.is_healthy()
        damage(host.config.database)
        assert not await host.app.is_healthy()
        with pytest.raises(StorageError, match="damaged"):
            await check_integrity(host.config.database)
