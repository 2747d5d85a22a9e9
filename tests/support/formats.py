"""Opens the databases that `tools/make_fixture.py` wrote, and checks the scenes that all have."""

import shutil
import sqlite3
import time
import zlib
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from tests.faults.clock import VirtualClock
from tests.faults.rigs import running_on, texts
from tests.support.autoplay_bench import query
from tests.support.pages import public_host
from tests.support.scenes import FOUR, answer, last
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer
from tests.support.telegram_world import Conversation

FOLDER = Path(__file__).parents[1] / "storage" / "fixtures"
PEOPLE = (*FOUR, "Eva")
_SCHEMA = "SELECT type, name, sql FROM sqlite_master ORDER BY name"

# By table: its stage and phase, then who says what to play on, and what the room hears.
# "*" is the player whom the game waits for.
LIVE = {
    "kriskros lobby": ("lobby", None, [("Ala", "/begin")], "Ala"),
    "kriskros linked": ("playing", "playing", [("*", "/pass")], "passes"),
    "kriskros playing": ("playing", "playing", [("Bob", "/insist")], "Bob insists"),
    "kriskros paused": ("paused", "playing", [("Bob", "/play a1 across slon")], "Bob lays"),
    "kriskros voting": ("playing", "voting", [("Bob", "/vote yes")], "The vote allows NHOA"),
    "kriskros closing": ("playing", "closing", [("Bob", "/challenge")], "The winner: Ala"),
    "kriskros computer": ("playing", "playing", [("Ala", "/pass")], "Ala passes"),
    "kriskros unsent": ("playing", "playing", [("Bob", "/pass")], "Bob passes"),
    "kalambury lobby": ("lobby", None, [("Ala", "/begin")], "The highest roll starts"),
    "kalambury readying": (
        *("playing", "readying"),
        *([("Ala", "/ready"), ("Cyril", "polar bear")], "Cyril has it"),
    ),
    "kalambury choosing": ("playing", "choosing", [("*", "/choose 2"), ("*", "/ready")], "drawing"),
    "kalambury claiming": ("playing", "claiming", [("Cyril", "/claim")], "a token for the lap"),
    "kalambury drawing": ("playing", "drawing", [("Cyril", "polar bear")], "Cyril has it"),
    "kalambury paused": ("paused", "drawing", [("Cyril", "polar bear")], "Cyril has it"),
    "kalambury time-up": ("playing", "time-up", [("Ala", "/accept")], "by Cyril: penguin"),
    "kalambury closing": ("playing", "closing", [("Ala", "/skip")], "The winner"),
}
ENDED = {"kriskros ended": ("ended", "over"), "kalambury ended": ("ended", "over")}


def scene_chat(server, host, users, title, chat_id=None):
    """From format 2 on, a group's id follows from its title."""
    chat_id = chat_id or -1_003_000_000_000 - zlib.crc32(title.encode())
    group = Conversation(chat_id, "supergroup", title, last_message_id=1000)
    chat = TelegramChat(server, host.idle, group=server.chats.setdefault(chat_id, group))
    chat._users = users
    return chat


@asynccontextmanager
async def opened(number, folder, seconds_later, titles=()):
    """The bot on a copy, that long after it was written, and the chats by title.

    `titles` are those of the scenes that have no table of that title.
    """
    host = public_host(folder)
    database = host.config.database
    shutil.copy(FOLDER / f"format-{number}.sqlite3", database)
    ((written_at,),) = query(database, "SELECT max(saved_at) FROM tables")
    rooms = query(
        database,
        "SELECT chat, json_extract(CAST(snapshot AS TEXT), '$.title'),"
        " json_extract(CAST(snapshot AS TEXT), '$.rooms[0].chat')"
        " FROM table_rooms JOIN tables ON id = table_id",
    )
    with pytest.MonkeyPatch.context() as patches:
        VirtualClock(patches).jump(written_at + seconds_later - time.time())
        async with TelegramServer() as server:
            server.next_update_id += 100_000
            users = {name: server.user(name) for name in PEOPLE}
            chats = {title: scene_chat(server, host, users, title) for title in titles}
            for key, title, first in rooms:
                scene_chat(server, host, users, title, int(key.partition(":")[2]))
                chats[title] = scene_chat(server, host, users, title, int(first))
            async with running_on(server, host):
                await host.idle()
                yield host, chats


def schema(path):
    return query(path, _SCHEMA)


def schema_after(scripts):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(scripts))
        return connection.execute(_SCHEMA).fetchall()


def empty_tables(path):
    names = [name for kind, name, _ in schema(path) if kind == "table"]
    return {name for name in names if not query(path, f"SELECT 1 FROM {name} LIMIT 1")}


async def by_title(host):
    return {table.title: table for table in await host.tables()}


def awaited(table):
    state = table.match.state
    return table.seat(state.current.id if table.game == "kriskros" else state.turn.drawer).name


async def check_contents(host, chats):
    """Soon after it was written."""
    tables = await by_title(host)
    found = {title: (t.stage, t.match and t.match.state.phase) for title, t in tables.items()}
    assert found.items() >= ({title: scene[:2] for title, scene in LIVE.items()} | ENDED).items()
    assert len(tables["kriskros linked"].rooms) == 2
    assert [seat.is_human for seat in tables["kriskros computer"].seats] == [True, False]
    assert tables["kriskros lobby"].settings == {"min_length": "3"}
    assert tables["kriskros paused"].match.state.board.tiles == "NOHA"
    assert tables["kriskros paused"].match.state.players[1].rack == "SLONTRAK"

    unsent = chats["kriskros unsent"]
    assert last(unsent.room(), "Ala lays H8 → NOHA").file
    rack = tables["kriskros unsent"].match.state.players[0].rack
    assert [seen.code for seen in unsent.private("Ala")] == [[" ".join(rack)]]

    assert await host.services.languages.of(tables["kriskros lobby"].rooms[0]) == "sk"
    assert "ZUMBA" in await answer(chats["kriskros lobby"], "Ala", "/words")
    assert "NOHAVICE" in await answer(chats["kriskros ended"], "Ala", "/top kriskros")
    assert "Cyril" in await answer(chats["kalambury ended"], "Ala", "/top kalambury")
    await unsent.say("Ala", "/deck export animals", dm=True)
    assert b"hedgehog" in unsent.private("Ala")[-1].file

    drawing = chats["kalambury drawing"]
    assert last(drawing.room(), "Ala is drawing").file.startswith(b"\x89PNG")
    ((photo,),) = query(host.config.database, "SELECT data FROM attachments WHERE name LIKE 'p%'")
    assert photo.startswith(b"\x89PNG")


async def play_on(host, chats):
    """Every live game, after an outage long enough to have paused it."""
    for title, (stage, _, script, heard) in LIVE.items():
        chat, before = chats[title], (await by_title(host))[title]
        assert before.stage == ("lobby" if stage == "lobby" else "paused")
        if before.match:
            await chat.say("Ala", "/resume")
        seen = len(chat.room())
        for player, text in script:
            await chat.say(awaited(before) if player == "*" else player, text)
        assert heard in texts(chat.room()[seen:]), title
        assert (await by_title(host))[title].match != before.match, title
    sheet = (await by_title(host))["kriskros computer"].match.state.sheet
    assert sheet[-1].player.startswith("computer:")
