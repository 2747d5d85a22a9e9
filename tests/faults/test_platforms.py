"""The whole bot on platforms that fail."""

import asyncio
import time

import pytest

from bot.tables.model import TableStatus
from games.kalambury.state import Phase, TurnOutcome
from tests.faults.rigs import RIGS, DiscordFaults, running_on, seconds_left, texts
from tests.support.scenes import (
    PHRASE,
    answer,
    both_chats,
    kalambury,
    kriskros,
    last,
    press,
    seat,
)
from tests.support.telegram_chat import TelegramChat

MOVE = "/play h8 across noha"
ROOM_LOST = "I cannot post in your game's room"


@pytest.fixture(params=RIGS)
async def faults(request, host):
    open_chat, kind = RIGS[request.param]
    async with open_chat(host) as chat:
        yield kind(chat)


async def test_a_429_is_waited_out(faults, host):
    await kriskros(faults.chat, host)
    before, began = faults.attempts(), time.monotonic()
    faults.throttle(17)
    assert (await answer(faults.chat, "Ala", MOVE)).count("Ala lays") == 1
    assert time.monotonic() - began == pytest.approx(17, abs=1)
    assert faults.attempts() - before == 2


async def test_server_errors_are_retried_ever_more_slowly(faults, host):
    await kriskros(faults.chat, host)
    began = time.monotonic()
    faults.break_down(times=4)
    assert (await answer(faults.chat, "Ala", MOVE)).count("Ala lays") == 1
    assert faults.chat.room()[-1].file
    assert time.monotonic() - began == pytest.approx(0.5 + 1 + 2 + 4, abs=1)


async def test_a_picture_that_never_gets_through_leaves_its_words(faults, host):
    await kriskros(faults.chat, host)
    faults.break_down(times=5)
    assert (await answer(faults.chat, "Ala", MOVE)).count("Ala lays") == 1
    assert not faults.chat.room()[-1].file


async def test_a_request_without_an_answer_is_made_again(faults, host):
    await kriskros(faults.chat, host)
    before = faults.attempts()
    faults.hang()
    assert (await answer(faults.chat, "Ala", MOVE)).count("Ala lays") == 1
    assert faults.attempts() - before == 2


async def test_a_move_made_while_the_connection_is_down_counts_once(faults, host):
    await kriskros(faults.chat, host)
    await faults.drop_connection()
    assert (await answer(faults.chat, "Ala", "h8 across noha")).count("Ala lays") == 1
    assert "Bob passes" in await answer(faults.chat, "Bob", "/pass")
    assert (await host.state()).turn == 2


async def test_a_lost_permission_pauses_the_game_until_it_is_back(faults, host):
    chat = faults.chat
    await kriskros(chat, host, "turn_time=60")
    before = faults.attempts()
    faults.forbid()
    await chat.say("Ala", MOVE)
    await asyncio.sleep(300)
    assert (await host.table()).stage is TableStatus.PAUSED
    assert texts(chat.private("Ala")).count(ROOM_LOST) == 1
    tries = 1 if isinstance(faults, DiscordFaults) else 2  # Telegram first blames the picture
    assert faults.attempts() - before == tries

    await chat.say("Ala", "/resume")  # too early
    assert (await host.table()).stage is TableStatus.PAUSED
    assert faults.attempts() - before == 2 * tries

    faults.allow()
    assert "Bob, your turn" in await answer(chat, "Ala", "/resume")
    assert await seconds_left(host) == pytest.approx(60, abs=2)
    assert "Bob passes" in await answer(chat, "Bob", "/pass")
    assert (await host.state()).sheet[0].points


async def test_a_lobby_that_cannot_be_shown_is_closed(faults, host):
    faults.forbid()
    await faults.chat.say("Ala", "/kriskros")
    assert (await host.table()).stage is TableStatus.ENDED
    assert ROOM_LOST in texts(faults.chat.private("Ala"))


async def test_a_deleted_room_pauses_its_game_for_the_host_to_stop(faults, host):
    chat = faults.chat
    await kalambury(chat, host)
    await chat.say("Ala", "/ready")
    before = faults.attempts()
    await faults.delete_room()
    await asyncio.sleep(300)
    assert (await host.table()).stage is TableStatus.PAUSED
    assert ROOM_LOST in chat.private("Ala")[-1].text
    assert faults.attempts() == before
    await chat.say("Ala", "/stop", dm=True)
    assert (await host.table()).stage is TableStatus.ENDED


async def test_a_deleted_lobby_is_posted_anew(faults, host):
    chat = faults.chat
    await chat.say("Ala", "/kriskros")
    faults.delete(chat.room()[0])
    await chat.say("Bob", "/join")
    await press(chat, "Cyril", "Join")
    (lobby,) = [message for message in chat.room() if "Join" in message.buttons]
    assert "Ala, Bob, Cyril" in lobby.text


async def test_a_turn_outlives_its_deleted_clock(faults, host):
    chat = faults.chat
    await kalambury(chat, host)
    await chat.say("Ala", "/ready")
    faults.delete(last(chat.room(), "is drawing"))
    await chat.say("Cyril", "/guess penguin")
    await asyncio.sleep(40)
    assert "Cyril has it" in await answer(chat, "Cyril", PHRASE.text)


@pytest.mark.parametrize("status", [400, 403])
async def test_a_refused_dm_gives_way_to_a_button(faults, host, status):
    chat = faults.chat
    players = ("Ala", "Bob")
    await seat(chat, "/kalambury deck=en", players)
    for player in players:
        faults.refuse_dms(player, status)
    await chat.say("Ala", "/begin")
    table = await host.table()
    turn = table.match.state.turn
    drawer = table.seat(turn.drawer).name
    await press(chat, drawer, "Show me")
    assert turn.card[0].text[:40] in chat.private(drawer)[-1].text
    assert f"Draw: {turn.card[0].text}" not in texts(chat.room())
    if len(turn.card) > 1:
        await press(chat, drawer, "1")
    await press(chat, drawer, "Ready")
    assert (await host.state()).phase is Phase.DRAWING


async def test_a_message_is_still_edited_after_15_minutes(faults, host):
    chat = faults.chat
    await chat.say("Ala", "/kriskros")
    if isinstance(faults, DiscordFaults):
        (token,) = chat.server.interactions
        chat.server.fail("PATCH", f"/webhooks/*/{token}*", 401, {"code": 50027}, times=9)
    await asyncio.sleep(16 * 60)
    await press(chat, "Bob", "Join")
    (lobby,) = chat.room()
    assert "Ala, Bob" in lobby.text


async def test_a_deleted_topic_pauses_no_other_topic(server, host):
    forum = server.group(topics=[11, 12])
    first, second = (TelegramChat(server, host.idle, group=forum, topic=n) for n in (11, 12))
    async with running_on(server, host):
        await kriskros(first, host, "turn_time=60")
        await kriskros(second, host, "turn_time=300")
        forum.topics.remove(11)
        await asyncio.sleep(100)  # nothing tells the bot but its next message
        assert [table.stage for table in await host.tables()] == [
            TableStatus.PAUSED,
            TableStatus.PLAYING,
        ]
        assert ROOM_LOST in first.private("Ala")[-1].text
        assert "Ala lays" in await answer(second, "Ala", MOVE)


async def test_a_linked_game_goes_on_in_the_room_that_is_left(host):
    async with both_chats(host) as (discord, telegram):
        await seat(telegram, "/kriskros", ["Ala", "Bob"])
        await telegram.say("Ala", "/link")
        await discord.say("Cyril", last(telegram.room(), "/link ").code[0])
        await press(telegram, "Ala", "Allow")
        await discord.say("Cyril", "/join")
        await telegram.say("Ala", "/begin")
        await DiscordFaults(discord).delete_room()
        await asyncio.sleep(5)
        table = await host.table()
        assert (table.stage, [seat.name for seat in table.seated]) == ("playing", ["Ala", "Bob"])
        assert last(telegram.room(), "I have lost the other chat")


@pytest.mark.parametrize("announced", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(server, host, announced):
    chat = TelegramChat(server, host.idle, group=server.group(type="group"))
    async with running_on(server, host):
        await kalambury(chat, host, "tokens=1")
        await chat.say("Ala", "/ready")
        await chat.say("Cyril", PHRASE.text)
        await host.advance(60)  # the last drawing may be disputed first
        await kriskros(chat, host, "turn_time=60")
        await chat.say("Ala", "/language sk")
        records = await answer(chat, "Ala", "/top kalambury")
        assert "Cyril" in records

        chat.group = server.migrate(chat.group, chat.user("Ala"), announce=announced)
        await asyncio.sleep(1 if announced else 50)  # until the nudge meets the new id
        board = last(chat.room(), "Ala")
        assert board.file and "your turn" not in board.text
        await chat.press("Ala", board, board.buttons[0])
        assert "N O H A V I C E" in chat.private("Ala")[-1].text
        assert await answer(chat, "Ala", "/top kalambury") == records
        await chat.say("Ala", MOVE)
        assert (await host.state()).turn == 1


async def test_a_drawing_turn_follows_its_group_too(server, host):
    chat = TelegramChat(server, host.idle, group=server.group(type="group"))
    async with running_on(server, host):
        await kalambury(chat, host)
        await chat.say("Ala", "/ready")
        chat.group = server.migrate(chat.group, chat.user("Ala"))
        await chat.say("Cyril", "/guess penguin")
        await chat.say("Ala", "/no")
        await asyncio.sleep(30)
        assert last(chat.room(), "Ala says no")
        await chat.say("Cyril", PHRASE.text)
        assert (await host.state()).results[0].outcome is TurnOutcome.GUESSED
