"""A database of format 1, as `tools/make_fixture.py` wrote it. Every later version must pass."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.text.localizer import DAY
from tests.faults.clock import VirtualClock
from tests.faults.rigs import running_on, texts
from tests.support.autoplay_crashes import query
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.hosting import Host
from tests.support.scenes import answer, last
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer
from tests.support.telegram_world import Conversation

FIXTURE = Path(__file__).with_name("fixtures") / "format-1.sqlite3"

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


@asynccontextmanager
async def opened(folder, seconds_later):
    """The bot on a copy, that long after it was written, and a chat for each table's title."""
    host = Host(folder, web={"port": 0})
    shutil.copy(FIXTURE, host.config.database)
    ((written_at,),) = query(host.config.database, "SELECT max(saved_at) FROM tables")
    with pytest.MonkeyPatch.context() as patches:
        VirtualClock(patches).jump(written_at + seconds_later - time.time())
        async with TelegramServer() as server:
            users = {name: server.user(name) for name in ("Ala", "Bob", "Cyril", "Dana")}
            for (key,) in query(host.config.database, "SELECT chat FROM table_rooms"):
                chat_id = int(key.partition(":")[2])
                server.chats[chat_id] = Conversation(chat_id, "supergroup", last_message_id=1000)
            async with running_on(server, host):
                chats = {}
                for table in await host.tables():
                    group = server.chats[int(table.rooms[0].chat)]
                    chats[table.title] = TelegramChat(server, host.idle, group=group)
                    chats[table.title]._users = users
                await host.idle()
                yield host, chats


async def by_title(host):
    return {table.title: table for table in await host.tables()}


def awaited(table):
    state = table.match.state
    return table.seat(state.current.id if table.game == "kriskros" else state.turn.drawer).name


async def test_it_holds_what_it_held(tmp_path):
    async with opened(tmp_path, seconds_later=60) as (host, chats):
        tables = await by_title(host)
        found = {title: (t.stage, t.match and t.match.state.phase) for title, t in tables.items()}
        assert found == {title: scene[:2] for title, scene in LIVE.items()} | ENDED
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
        ((photo,),) = query(
            host.config.database, "SELECT data FROM attachments WHERE name LIKE 'p%'"
        )
        assert photo.startswith(b"\x89PNG")


async def test_every_live_game_plays_on_a_year_later(tmp_path):
    async with opened(tmp_path, seconds_later=365 * DAY) as (host, chats):
        await asyncio.sleep(1)
        assert (await by_title(host)).keys() == LIVE.keys()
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
