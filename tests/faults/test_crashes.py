"""The real process, killed."""

import asyncio
import time

import pytest

from bot.platforms.base import Incoming, Pressed, Responder
from bot.tables import play
from bot.text.localizer import Target
from games.kalambury.actions import Ready
from games.kriskros.actions import Pass
from tests.faults.rigs import running_on
from tests.support.autoplay import KalamburyParty
from tests.support.autoplay_crashes import bot_process, play_through_crashes
from tests.support.scenes import kalambury, kriskros
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer


async def test_kills_lose_nothing_and_repeat_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(KalamburyParty, "tokens", 30)  # the end of a game would take 10 s
    counts = await play_through_crashes(tmp_path, kills=3, tables=2, tournaments=1, seed=5)
    assert counts["kills"] == 3
    assert counts["actions"] > 20
    assert counts["actions of guests"] and counts["tournament rounds"]


async def test_a_second_copy_says_so_and_exits(tmp_path):
    database = tmp_path / "games.sqlite3"
    async with TelegramServer() as server, bot_process(server, database):
        await server.until(lambda: server.counts["getUpdates"], 120)
        async with bot_process(server, database) as second:
            assert await second.wait() == 2
        assert "Another copy" in (tmp_path / "bot.log").read_text(encoding="utf-8")
        assert server.counts["getMe"] == 1
        chat = TelegramChat(server)
        await chat.say("Ala", "/kriskros")
        await server.until(chat.room)
        assert "who's in?" in chat.room()[0].text


async def killed_halfway(host, monkeypatch, player, command, own_action):
    """A page's request is cut off before its own action, and then sent again."""
    table, act = await host.table(), play.act
    seat = next(seat for seat in table.seats if seat.name == player)
    pressed = Pressed(Target(command, table.id).encode())
    request = Incoming(
        "page-1", table.rooms[0], seat.person, pressed, time.time(), Responder(), page_language="en"
    )

    async def act_or_die(step, action):
        if isinstance(action, own_action):
            raise asyncio.CancelledError
        return await act(step, action)

    with monkeypatch.context() as patches, pytest.raises(asyncio.CancelledError):
        patches.setattr(play, "act", act_or_die)
        await host.app.hub.handle(request)
    assert await host.table() != table
    await host.app.hub.handle(request)


async def test_a_move_outlives_a_kill_just_after_its_player_came_back(
    server, host, chat, monkeypatch
):
    async with running_on(server, host):
        await kriskros(chat, host)
        table = await host.table()
        async with host.services.runner.change(table.id) as step:
            step.set_seat(table.seats[0].id, away=True)
        await killed_halfway(host, monkeypatch, "Ala", "pass", Pass)
        assert (await host.state()).current.id == table.seats[1].id


async def test_ready_outlives_a_kill_just_after_the_phrase_was_read(
    server, host, chat, monkeypatch
):
    async with running_on(server, host):
        await kalambury(chat, host, reached=False)
        await killed_halfway(host, monkeypatch, "Ala", "ready", Ready)
        assert (await host.state()).phase == "drawing"
