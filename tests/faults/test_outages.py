"""What becomes of clocks, guesses and messages while the bot is away."""

import asyncio
import time

import pytest

from bot.kalambury.guessing import Guessing
from bot.platforms.telegram import TelegramPlatform
from bot.tables.model import TableStatus
from games.kalambury.state import Phase, TurnOutcome
from tests.faults.rigs import running_on, seconds_left, texts
from tests.support.scenes import PHRASE, kalambury, kriskros, last, press
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Page


async def start_drawing(chat, host):
    await kalambury(chat, host, "turn_time=60")
    await chat.say("Ala", "/ready")


async def wait_until_left(host, seconds):
    await asyncio.sleep(await seconds_left(host) - seconds)


def guess(chat, **fields):
    chat.server.say(chat.group, chat.user("Cyril"), PHRASE.text, **fields)


async def outcomes(host):
    return [result.outcome for result in (await host.state()).results]


async def test_a_turn_goes_on_with_the_time_it_had(server, host, chat):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 40)
    await asyncio.sleep(200)
    async with running_on(server, host):
        assert await seconds_left(host) == pytest.approx(40, abs=1)
        await chat.settle()
        assert "in 40 s" in last(chat.room(), "is drawing").text
        await asyncio.sleep(38)
        assert (await host.state()).phase is Phase.DRAWING
        await asyncio.sleep(3)
        assert (await host.state()).phase is Phase.TIME_UP


async def test_a_crash_gives_back_two_seconds_at_most(server, host, chat, monkeypatch):
    async def too_late():
        pass

    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 21)
        monkeypatch.setattr(host.services.timeline, "beat", too_late)
    await asyncio.sleep(100)
    async with running_on(server, host):
        assert 20.5 < await seconds_left(host) < 23


async def test_a_long_outage_pauses_all_but_slow_games(server, host, chat):
    slow = TelegramChat(server, host.idle)
    async with running_on(server, host):
        await kriskros(slow, host, "turn_time=1d")
        await start_drawing(chat, host)
        await wait_until_left(host, 40)
    await asyncio.sleep(3 * 86400)
    async with running_on(server, host):
        await chat.settle()
        assert [table.stage for table in await host.tables()] == [
            TableStatus.PLAYING,
            TableStatus.PAUSED,
        ]
        assert (await host.tables())[0].match.state.turn == 0
        assert last(chat.room(), "I was offline")
        await press(chat, "Ala", "Resume")
        assert await seconds_left(host) == pytest.approx(40, abs=2)


async def test_no_time_passes_until_the_network_is_up(server, host, chat):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 10)
    server.fail("getMe", *[Page(502)] * 7)  # a minute and a half of trying
    async with running_on(server, host):
        assert await seconds_left(host) == pytest.approx(10, abs=1)
        assert (await host.state()).phase is Phase.DRAWING


def cut_the_network(server, failed_polls):
    server.fail("getUpdates", *[Page(502)] * failed_polls)
    server.say(server.group(), server.user("Stranger"), "ends the poll that is waiting")


async def test_no_turn_runs_out_while_the_network_is_down(server, host, chat):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 5)
        cut_the_network(server, 9)  # over two minutes
        await asyncio.sleep(40)
        assert (await host.table()).stage is TableStatus.PAUSED
        assert not await host.app.is_healthy()
        await asyncio.sleep(200)
        assert await host.app.is_healthy()
        assert PHRASE.text not in texts(chat.room())
        await press(chat, "Ala", "Resume")
        assert await seconds_left(host) == pytest.approx(60, abs=2)


@pytest.mark.parametrize("won", [TurnOutcome.GUESSED, TurnOutcome.TIME_UP])
async def test_a_hiccup_at_the_deadline_pauses_nothing_and_loses_no_guess(server, host, chat, won):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 2)
        cut_the_network(server, 4)
        await asyncio.sleep(1)
        if won is TurnOutcome.GUESSED:
            guess(chat)
        await asyncio.sleep(30)
        assert (await host.table()).stage is TableStatus.PLAYING
        assert await outcomes(host) == [won]


async def test_a_failed_start_does_not_hide_a_long_outage(server, host, chat):
    async with running_on(server, host):
        await start_drawing(chat, host)
    await asyncio.sleep(3600)
    server.fail("getMe", Page(502))
    async with host(TelegramPlatform(server.token, server.url)):
        await asyncio.sleep(0.5)
    async with running_on(server, host):
        assert (await host.table()).stage is TableStatus.PAUSED


@pytest.mark.parametrize("jump", [120, -3600])
async def test_sleep_and_a_reset_clock_cost_no_time(server, host, chat, clock, jump):
    async with running_on(server, host):
        await kriskros(chat, host, "turn_time=100")
        clock.jump(jump)
        await chat.say("Ala", "/pass")  # before the scheduler has woken
        await asyncio.sleep(10)
        assert await seconds_left(host) == pytest.approx(90, abs=1)
        assert (await host.state()).turn == 1
    async with running_on(server, host):
        assert await seconds_left(host) == pytest.approx(90, abs=1)


@pytest.mark.parametrize(("sent", "won"), [(-1, [TurnOutcome.GUESSED]), (2, [TurnOutcome.TIME_UP])])
async def test_a_late_arrival_is_judged_by_when_it_was_sent(server, host, chat, sent, won):
    async with running_on(server, host):
        await start_drawing(chat, host)
        deadline = time.time() + await seconds_left(host)
        await wait_until_left(host, -2.5)
        guess(chat, date=int(deadline + sent))
        await asyncio.sleep(5)
        assert await outcomes(host) == won


@pytest.mark.parametrize("outage", [30, 3600])
async def test_a_guess_queued_in_an_outage_beats_the_timeout(server, host, chat, outage):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 0.2)
    guess(chat)
    await asyncio.sleep(outage)
    async with running_on(server, host):
        assert await outcomes(host) == [TurnOutcome.GUESSED]


@pytest.mark.parametrize(("sent", "won"), [(-2, [TurnOutcome.GUESSED]), (5, [TurnOutcome.TIME_UP])])
async def test_an_outage_after_the_reveal_helps_no_latecomer(server, host, chat, sent, won):
    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, -0.1)
        revealed_at = time.time()
        assert PHRASE.text in chat.room()[-1].text
    await asyncio.sleep(30)
    async with running_on(server, host):  # a second outage must not blur the first
        pass
    guess(chat, date=int(revealed_at + sent))
    await asyncio.sleep(30)
    async with running_on(server, host):
        await asyncio.sleep(5)
        assert await outcomes(host) == won


async def test_the_timeout_waits_for_a_slow_judge(server, host, chat, monkeypatch):
    load = Guessing.load

    async def slowly(self, language):
        monkeypatch.setattr(Guessing, "load", load)
        await asyncio.sleep(15)
        return await load(self, language)

    async with running_on(server, host):
        await start_drawing(chat, host)
        await wait_until_left(host, 1)
        monkeypatch.setattr(Guessing, "load", slowly)
        guess(chat)
        await asyncio.sleep(20)
        assert await outcomes(host) == [TurnOutcome.GUESSED]


async def test_updates_delivered_again_change_nothing(server, host, chat):
    """Not even those that were refused or ignored, and would be in turn now."""
    async with running_on(server, host):
        await kriskros(chat, host)
        for player, text in [("Bob", "/pass"), ("Bob", "a1 across slon"), ("Ala", "/pass")]:
            server.say(chat.group, chat.user(player), text)
        again = list(server.updates)
        await chat.settle()
        state, messages = await host.state(), len(chat.room())
        assert state.turn == 1
    server.updates.extend(again)
    async with running_on(server, host):
        await chat.settle()
        assert (await host.state(), len(chat.room())) == (state, messages)


async def test_unsent_news_and_secrets_go_out_once_after_a_restart(server, host, chat):
    async with running_on(server, host):
        await kriskros(chat, host)
        racks = len(chat.private("Ala"))
        for method in ("sendMessage", "sendPhoto"):
            server.fail(method, *[Page(502)] * 50)
        server.say(chat.group, chat.user("Ala"), "/play h8 across noha")
        await asyncio.sleep(2)
    server._faults.clear()
    for _ in range(2):
        async with running_on(server, host):
            await chat.settle()
            rack = (await host.state()).players[0].rack
        assert texts(chat.room()).count("Ala lays") == 1
        assert [seen.code for seen in chat.private("Ala")[racks:]] == [[" ".join(rack)]]
