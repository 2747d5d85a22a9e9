"""The whole bot on a database that fails, is damaged, or grows old."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from bot.kalambury.plugin import Kalambury
from bot.kriskros.plugin import KrisKros
from bot.tables.model import TableStatus
from bot.text.localizer import DAY, HOUR, Denied
from games.kalambury.state import TurnOutcome
from storage import database, tables
from tests.faults.rigs import running_on, seconds_left, texts
from tests.support.autoplay_bench import query
from tests.support.scenes import PHRASE, answer, kalambury, kriskros, last, sketch
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Delay


@contextmanager
def full_disk(path):
    """No file may grow beyond the present size of the write-ahead log."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (Path(f"{path}-wal").stat().st_size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture(params=[full_disk, locked])
def failing(request, host, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)  # SQLite waits on the real clock
    return lambda: request.param(host.config.database)


def change(host, sql, *values):
    with closing(sqlite3.connect(host.config.database)) as connection, connection:
        connection.execute(sql, values)


async def test_a_move_is_refused_clearly_and_works_later(server, host, chat, failing):
    async with running_on(server, host):
        await kriskros(chat, host)
        before = query(host.config.database, "SELECT * FROM tables")
        racks = chat.private("Ala")
        with failing():
            reply = await answer(chat, "Ala", "/play h8 across noha")
            assert reply.startswith("I could not save that, so nothing has changed.")
            assert "Ala" in await answer(chat, "Bob", "/score")
        assert query(host.config.database, "SELECT * FROM tables") == before
        assert texts(chat.private("Ala")) == texts(racks)
        assert "Ala lays" in await answer(chat, "Ala", "/play h8 across noha")
        assert (await host.state()).turn == 1


async def test_no_turn_runs_out_while_nothing_can_be_saved(server, host, chat, failing):
    async with running_on(server, host):
        await kalambury(chat, host, "turn_time=30")
        await chat.say("Ala", "/ready")
        with failing():
            await asyncio.sleep(100)
        await asyncio.sleep(3)
        assert await seconds_left(host) == pytest.approx(27, abs=4)
        await chat.say("Cyril", PHRASE.text)
        assert (await host.state()).results[0].outcome is TurnOutcome.GUESSED


async def test_what_was_sent_meanwhile_is_not_repeated(server, host, chat, failing):
    async with running_on(server, host):
        await kriskros(chat, host)
        server.fail("sendPhoto", Delay(2))
        server.say(chat.group, chat.user("Ala"), "/pass")
        await asyncio.sleep(1)
        with failing():
            await asyncio.sleep(5)
    async with running_on(server, host):
        await chat.settle()
    assert texts(chat.room()).count("Ala passes") == 1


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = substr(snapshot, 1, 300)",
        "snapshot = '[]'",
        "game = 'chess'",
        """snapshot = replace(CAST(snapshot AS TEXT), '"format":', '"format":9')""",
    ],
)
async def test_an_unreadable_game_frees_its_room_and_stops_no_other(
    server, host, chat, caplog, damage
):
    other = TelegramChat(server, host.idle)
    async with running_on(server, host):
        await kriskros(chat, host)
        broken = (await host.table()).id
        await kriskros(other, host)
    change(host, f"UPDATE tables SET {damage} WHERE id = ?", broken)
    async with running_on(server, host):
        await chat.settle()
        assert "I cannot read the saved game" in chat.room()[-1].text
        assert "Ala lays" in await answer(other, "Ala", "/play h8 across noha")
        assert "who's in?" in await answer(chat, "Ala", "/kalambury")
    assert broken in caplog.text
    assert "NOHAVICE" not in caplog.text


@pytest.mark.parametrize("fault", [KeyError("a bug"), Denied("table-stale")])
async def test_a_game_that_fails_at_its_deadline_is_paused(server, host, chat, monkeypatch, fault):
    attempts = []

    async def fail(*_):
        attempts.append(1)
        raise fault

    async with running_on(server, host):
        await kriskros(chat, host, "turn_time=20")
        monkeypatch.setattr(KrisKros, "apply", fail)
        await asyncio.sleep(120)
        assert (await host.table()).stage is TableStatus.PAUSED
        assert len(attempts) == 3
        assert last(chat.room(), "Something went wrong").buttons == ["Resume"]
        assert "closes the table" in await answer(chat, "Ala", "/stop")


async def test_a_game_that_cannot_even_pause_is_closed(server, host, chat, monkeypatch):
    async with running_on(server, host):
        await kalambury(chat, host)
        monkeypatch.setattr(Kalambury, "remind", None)
        monkeypatch.setattr(Kalambury, "refresh", None)
        await asyncio.sleep(120)
        assert "I closed it" in chat.room()[-1].text
        assert "who's in?" in await answer(chat, "Ala", "/kriskros")


async def test_a_game_whose_deck_is_gone_is_paused(server, host, chat):
    async with running_on(server, host):
        await kalambury(chat, host)
    change(host, "DELETE FROM assets")
    async with running_on(server, host):
        await asyncio.sleep(120)
        assert (await host.table()).stage is TableStatus.PAUSED


async def test_a_change_cancelled_while_it_is_saved_is_still_announced(server, host, chat):
    async def announce(table_id):
        async with host.services.runner.change(table_id) as step:
            step.set(title="new")
            step.announce(lambda voice: voice("table-empty"))
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)

    async with running_on(server, host):
        await chat.say("Ala", "/kriskros")
        task = asyncio.create_task(announce((await host.table()).id))
        await asyncio.wait([task])
        assert task.cancelled()
        assert (await host.table()).title == "new"
        await chat.settle()
        assert "Everybody has left" in chat.room()[-1].text


async def test_old_games_expire_with_their_drawings_and_logs(server, host, chat, clock):
    def rows(name):
        return query(host.config.database, f"SELECT count(*) FROM {name}")[0][0]

    erased = ("tables", "attachments", "log", "assets", "slots", "table_people", "table_rooms")
    async with running_on(server, host):
        await kalambury(chat, host, "tokens=1")
        await chat.upload("Ala", "bear.png", sketch(), dm=True)
        await chat.say("Cyril", PHRASE.text)
        await chat.say("Ala", "/skip")  # the wait for a foul
    clock.jump(29 * DAY)
    async with running_on(server, host):
        assert all(map(rows, erased))
        assert not rows("handled_updates")
        clock.jump(DAY)
        await asyncio.sleep(HOUR)
        assert not any(map(rows, erased))
        assert rows("records") == 4
        for file in host.config.database.parent.glob("games.sqlite3*"):
            assert PHRASE.text.encode() not in file.read_bytes()


@pytest.mark.parametrize(("commands", "life"), [([], 1800), (["/begin", "/pause"], 14 * DAY)])
async def test_an_abandoned_table_frees_its_room(server, host, chat, commands, life):
    async with running_on(server, host):
        await chat.say("Ala", "/kriskros")
        await chat.say("Bob", "/join")
        for command in commands:
            await chat.say("Ala", command)
        room = (await host.table()).rooms[0].key
        await host.advance(life - 10)
        assert await tables.live_in(host.services.database, room)
        await asyncio.sleep(20)
        assert not await tables.live_in(host.services.database, room)
        assert "I closed" in chat.room()[-1].text
