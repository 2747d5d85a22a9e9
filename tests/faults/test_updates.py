"""The whole bot, and updates that are slow, edited, forwarded or dated by another clock."""

import asyncio
import time

import pytest

from bot import cleanup
from bot.kalambury.guessing import Guessing
from games.kalambury.state import TurnOutcome
from tests.faults.rigs import running_on, seconds_left
from tests.support import discord_wire_chat
from tests.support.scenes import PHRASE, answer, kalambury, kriskros, sketch
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Delay

MOVE = "h8 across noha"


async def start_drawing(chat, host):
    await kalambury(chat, host, "turn_time=60")
    await chat.say("Ala", "/ready")


async def outcomes(host):
    return [result.outcome for result in (await host.state()).results]


async def stored_updates(host):
    return await host.services.database.read_value("SELECT count(*) FROM inbox")


async def test_a_slow_download_keeps_no_other_group_waiting(server, host, chat):
    other = server.group()
    async with running_on(server, host):
        await start_drawing(chat, host)
        server.fail("download", Delay(8))
        server.send_photo(chat.group, chat.user("Ala"), sketch())
        await asyncio.sleep(1)
        server.say(other, server.user("Eva"), "/help")
        await server.until(lambda: other.posts, 0.5)
        assert await stored_updates(host) == 1
        await chat.settle()
        assert await stored_updates(host) == 0


async def test_a_stored_update_is_erased_while_one_that_came_with_it_goes_on(server, host, chat):
    other = TelegramChat(server, host.idle)
    async with running_on(server, host):
        for each in (chat, other):
            await start_drawing(each, host)
        server.fail("download", Delay(1), Delay(8))
        for each in (chat, other):
            server.send_photo(each.group, each.user("Ala"), sketch())
        counts = []
        for seconds in (0.5, 2, 7):
            await asyncio.sleep(seconds)
            counts.append(await stored_updates(host))
        assert counts == [2, 1, 0]


@pytest.mark.parametrize(("down", "won"), [(5, [TurnOutcome.GUESSED]), (3 * 86400, [])])
async def test_a_confirmed_update_is_handled_after_a_restart_within_a_day(
    server, host, chat, monkeypatch, down, won
):
    with monkeypatch.context() as patch:
        async with running_on(server, host):
            await start_drawing(chat, host)
            patch.setattr(Guessing, "load", lambda *_: asyncio.sleep(1000))
            server.say(chat.group, chat.user("Cyril"), PHRASE.text)
            await server.until(lambda: not server.updates, 1)
    await asyncio.sleep(down)
    async with running_on(server, host):
        await cleanup.tidy(host.services)
        await host.services.database.commit()
        assert (await outcomes(host), await stored_updates(host)) == (won, 0)


@pytest.mark.parametrize("ahead", [-60, 60])
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("sent", "won"), [(-2, TurnOutcome.GUESSED), (2, TurnOutcome.TIME_UP)])
async def test_a_wrong_host_clock_decides_no_guess(server, host, chat, ahead, restart, sent, won):
    server.clock_ahead = ahead

    def guess():
        server.say(chat.group, chat.user("Cyril"), PHRASE.text, date=int(deadline + ahead + sent))

    async with running_on(server, host):
        await start_drawing(chat, host)
        deadline = time.time() + await seconds_left(host)
        await asyncio.sleep(deadline + 2.5 - time.time())
        if not restart:
            guess()
            await chat.settle()
    if restart:
        guess()
    async with running_on(server, host):
        await asyncio.sleep(5)
        assert await outcomes(host) == [won]


async def test_a_guess_counts_when_it_is_mended(server, host, chat):
    async with running_on(server, host):
        await start_drawing(chat, host)
        server.edit(server.say(chat.group, chat.user("Cyril"), "penguin"), PHRASE.text)
        await chat.settle()
        assert await outcomes(host) == [TurnOutcome.GUESSED]


@pytest.mark.parametrize("words", ["{} @dana", "🎉 @ala {}", "@ala {}", "/guess {} @dana"])
async def test_a_guess_is_judged_without_its_mention(server, host, chat, words):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await chat.say("Cyril", words.format(PHRASE.text))
        assert await outcomes(host) == [TurnOutcome.GUESSED]


async def test_an_edit_or_a_forward_is_never_a_move_or_a_command(server, host, chat):
    async with running_on(server, host):
        await kriskros(chat, host)
        ala = chat.user("Ala")
        before = len(chat.room()), await host.state()
        for words in (MOVE, f"/play {MOVE}", " /pass", "/stop"):
            server.edit(server.say(chat.group, ala, "hello"), words)
            server.forward(chat.group, ala, words)
        await chat.settle()
        assert (len(chat.room()), await host.state()) == before


async def test_a_discord_guess_counts_when_mended_among_emoji_and_mentions(host):
    async with discord_wire_chat.open_chat(host) as chat:
        server = chat.server
        await start_drawing(chat, host)
        command = await server.post(server.channel, chat.user("Ala"), "hello")
        await server.edit(command, "/stop")
        message = await server.post(server.channel, chat.user("Cyril"), "penguin")
        await server.edit(message, f"<@&7> {PHRASE.text} <:cool_cat:123456789012345678> @here")
        await asyncio.sleep(1)
        assert await outcomes(host) == [TurnOutcome.GUESSED]


async def test_a_private_thread_without_the_bot_gets_a_reason(host):
    async with discord_wire_chat.open_chat(host) as chat:
        chat.server.channel = chat.server.add_private_thread()
        assert "Mention me in it" in await answer(chat, "Ala", "/kriskros")
