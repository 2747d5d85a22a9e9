"""A tournament through restarts and failures, its page, and its erasure."""

from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import pytest

from bot.platforms.telegram import TelegramPlatform
from bot.series.tournament.model import Stage
from storage.database import Database, Write
from storage.errors import StorageError
from tests.support import telegram_chat
from tests.support.browser import PHONE, open_page
from tests.support.pages import public_host
from tests.support.scenes import answer, last
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer
from tests.support.tournaments import (
    NAMES,
    begin,
    let_pass,
    live,
    pair,
    play_round,
    points,
    stored,
    win,
)


@asynccontextmanager
async def running(host, server):
    polls = server.counts["getUpdates"]
    async with host(TelegramPlatform(server.token, server.url, rates=False)):
        await server.until(lambda: server.counts["getUpdates"] > polls)
        yield


async def test_restarts_lose_no_table_and_open_none_twice(host):
    async with TelegramServer() as server:
        chat = TelegramChat(server, host.idle)
        async with running(host, server):
            await begin(chat, "kriskros robin", NAMES[:4])
        for _ in range(6):
            async with running(host, server):
                await chat.say("Ala", "/tournament next")
                table = (await live(host))[0]
                await win(chat, table, min(pair(table)))
        async with running(host, server):
            assert await points(host) == {"Ala": 3, "Bob": 2, "Cyril": 1, "Dana": 0}
            assert len(await host.tables()) == 6


async def test_a_job_may_be_cut_off_before_or_after_any_commit(chat, host, monkeypatch):
    """The job runs again each time, as it does after a crash."""
    jobs, commit = host.services.jobs, Database.commit
    advance, seen = jobs.handlers["tournament"], []

    async def cut_off_and_run_again(job):
        for point in count():
            steps = count()

            async def failing(database, *writes, point=point, steps=steps):
                own = any("tournament" in write.sql for write in writes)
                if own and next(steps) == point:
                    raise StorageError("cut off")
                await commit(database, *writes)
                if own and next(steps) == point:
                    raise StorageError("cut off")

            with monkeypatch.context() as patches:
                patches.setattr(Database, "commit", failing)
                try:
                    await advance(job)
                    return
                except StorageError:
                    seen.append(point)

    jobs.handlers["tournament"] = cut_off_and_run_again
    await begin(chat, "kriskros robin", NAMES[:4])
    for _ in range(3):
        await play_round(chat, host)
        await chat.say("Ala", "/tournament next")
    assert len(seen) > 20
    assert await points(host) == {"Ala": 3, "Bob": 2, "Cyril": 1, "Dana": 0}
    assert len(await host.tables()) == 6
    assert len((await stored(host)).series.rounds) == 3


async def test_a_sign_up_is_stored_with_its_update(chat, host, monkeypatch):
    await chat.say("Ala", "/tournament kriskros")
    commits = []
    monkeypatch.setattr(host.services.database, "on_commit", commits.append)
    await chat.say("Bob", "/tournament join")
    (entry,) = [str(each) for each in commits if "tournament_people" in str(each)]
    assert "handled_updates" in entry


async def test_an_unreadable_table_does_not_hold_up_the_round(host, monkeypatch):
    async with TelegramServer() as server:
        chat = TelegramChat(server, host.idle)
        async with running(host, server):
            await begin(chat, "kriskros", NAMES[:2])
            await host.services.database.commit(Write("UPDATE tables SET snapshot = x'00'"))
        async with running(host, server):
            let_pass(monkeypatch, 601)
            await chat.settle()
            assert last(chat.room(), "no result")


async def test_a_tournament_moves_with_its_chat(host):
    async with TelegramServer() as server, running(host, server):
        chat = TelegramChat(server, host.idle, group=server.group(type="group"))
        await begin(chat, "kriskros robin", NAMES[:3])
        chat.group = server.migrate(chat.group, chat.user("Ala"))
        for _ in range(3):
            await play_round(chat, host)
            await chat.say("Ala", "/tournament next")
        assert last(chat.room(), "The tournament goes to Ala")


async def test_forget_leaves_no_name_and_earns_no_fresh_start(chat, host):
    await begin(chat, "kriskros", ["Xaverius", *NAMES[:3]])
    await play_round(chat, host)
    await chat.say("Xaverius", "/tournament next")
    for player in [each for table in await live(host) for each in pair(table)]:
        await chat.say(player, "/begin")
    await chat.say("Xaverius", "/forget yes")
    database = host.services.database
    await database.purge_journal()
    data = host.config.database.read_bytes()
    assert b"Xaverius" not in data
    assert f"telegram:{chat.user('Xaverius')['id']}".encode() not in data
    assert (await points(host))["Somebody"] == 0
    assert "cannot enter" in await answer(chat, "Xaverius", "/tournament join")
    assert (await stored(host)).stage is Stage.RUNNING


async def test_forget_chat_erases_its_tournaments(chat, host):
    chat.group.statuses[chat.user("Ala")["id"]] = "administrator"
    await begin(chat, "kriskros", NAMES[:4])
    await play_round(chat, host)
    await chat.say("Ala", "/forget chat yes")
    for name in ("tournaments", "tournament_rooms", "tournament_people", "jobs"):
        assert not await host.services.database.read(f"SELECT * FROM {name}")


@pytest.mark.browser
async def test_the_page_shows_names_as_text_to_whoever_has_its_link(tmp_path):
    host, hostile = public_host(tmp_path), "<img src=x onerror=a()>"
    async with telegram_chat.open_chat(host) as chat, open_page(**PHONE) as page:
        await begin(chat, "kriskros", ["Ala", hostile, "W" * 24, "Žofia", "Bob"])
        await play_round(chat, host)
        link = last(chat.room(), "Games").links["Open as a page"]
        response = await page.goto(link)
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert await page.get_by_text(hostile).count() == 2
        assert await page.locator("img").count() == 0
        assert await page.evaluate("document.documentElement.scrollWidth") <= 390
        assert str(chat.user("Ala")["id"]) not in await page.content()
        await page.goto(link.replace("lang=en", "lang=sk"))
        assert "Kolo 1 z 4" in await page.inner_text("main")
        async with aiohttp.ClientSession() as session:
            assert (await session.get(link.replace("?", "0?"))).status == 404
