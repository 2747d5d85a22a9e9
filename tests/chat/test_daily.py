import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.kalambury.daily import model
from bot.platforms.telegram import TelegramPlatform
from tests.chat.test_canvas import visit
from tests.support.moderating import forge, make_admin, second_group, shows_sketch, stored_bytes
from tests.support.pages import public_host
from tests.support.scenes import PLATFORMS, answer, kalambury, last, press, sketch
from tests.support.telegram_chat import TelegramChat, open_chat
from tests.support.telegram_server import TelegramServer
from tests.support.waiting import until
from tests.web.fake_game import line

DRAW, GUESS = "✏️ Draw one", "🤔 Guess"


@pytest.fixture(autouse=True)
def set_time(monkeypatch):
    """Sets the wall clock, in Warsaw. It starts at a noon before the change to summer time."""
    real, shift = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: real() + shift[0])

    def to(moment):
        wanted = datetime.fromisoformat(f"2031-{moment}").replace(tzinfo=ZoneInfo("Europe/Warsaw"))
        shift[0] = wanted.timestamp() - real()

    to("03-29 12:00")
    return to


@pytest.fixture
async def chat(chat):
    await chat.say(make_admin(chat), "/daily on")
    return chat


async def dealt(chat, player):
    await chat.say(player, "/daily draw")
    return chat.private(player)[-1].bold[0]


async def drawn(chat, player):
    phrase = await dealt(chat, player)
    await chat.upload(player, "a.png", sketch(), dm=True)
    return phrase


async def test_only_an_admin_turns_it_on(chat, host):
    other = second_group(chat, host)
    assert "An admin turns them on" in await answer(other, "Ala", "/daily draw")
    assert "admins" in await answer(other, "Ala", "/daily on")
    assert "admins" in await forge(chat, "Ala", "daily|||off")
    assert "in the group" in await answer(chat, "Ala", "/daily on", dm=True)
    assert "in your group first" in await forge(chat, "Eva", "daily|||draw", dm=True)
    assert "no deck" in (await answer(chat, "Mod", "/daily on deck=nope")).lower()


async def test_three_days_in_polish_with_restarts_and_an_outage(host, set_time):
    async with TelegramServer() as server:
        chat = TelegramChat(server, host.idle)

        def running():
            return host(TelegramPlatform(server.token, server.url, rates=False))

        def answers():
            return [each for each in chat.room() if "Odpowiedzi z dnia" in each.text]

        async with running():
            await chat.say(make_admin(chat), "/language pl")
            await chat.say("Mod", "/daily on")
            first, second = await drawn(chat, "Ala"), await drawn(chat, "Bob")
            await press(chat, "Cyril", "🤔 Zgaduj")
            assert "nie." in await answer(chat, "Cyril", "qqq", dm=True)
        set_time("03-29 23:59")
        async with running():
            await chat.say("Cyril", second.upper(), dm=True)
            assert "2 odgadnięty" in (following := chat.private("Cyril")[-1]).text
            assert ("dnia 1" in following.text, shows_sketch([following])) == (True, True)
            assert not any(first in each.text or second in each.text for each in chat.room())
            set_time("03-30 00:01")
            assert "nie można zgadywać" in await answer(chat, "Cyril", first, dm=True)
            (gallery,) = answers()
            assert f"1. Ala: {first} (✅ 0)\n2. Bob: {second} (✅ 1)" in gallery.text
            assert shows_sketch([gallery])
            assert "Ala 1, Bob 1, Cyril 1" in chat.room()[-1].text
            third = await drawn(chat, "Ala")
            set_time("03-30 23:59")  # the day has 23 hours
            await chat.say("Bob", "/daily 1")
            assert len(answers()) == 1
        server.say(server.dm(chat.user("Bob")), chat.user("Bob"), third)
        set_time("03-31 00:01")
        for _ in range(2):
            async with running():
                await chat.settle()
        assert len(answers()) == 2
        assert "z rzędu: Ala 2, Bob 2\n" in chat.room()[-1].text
        async with running():
            await drawn(chat, "Bob")
        set_time("04-20 09:00")
        async with running():
            await chat.settle()
            assert len(answers()) == 3
            assert shows_sketch(answers()[-1:])
            assert "z rzędu: Bob 3\n" in chat.room()[-1].text
            set_time("04-21 00:01")
            await chat.settle()
            await chat.say("Bob", "/daily")
            assert (len(answers()), "z rzędu" in chat.room()[-1].text) == (3, False)
            kinds = await host.services.database.read_column("SELECT kind FROM documents")
            assert kinds == ["daily"]


@pytest.mark.parametrize("platform", ["discord-wire", "playground"])
async def test_it_is_played_on_the_other_platforms(host, platform, monkeypatch):
    async def as_admin(context):
        pass

    monkeypatch.setattr("bot.kalambury.daily.commands.require_admin", as_admin)
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Mod", "/daily on")
        phrase = await drawn(chat, "Ala")
        await chat.close_dms("Bob")
        await press(chat, "Bob", GUESS)
        assert last(chat.room(), "cannot write to you privately")
        assert "You have drawing 1" in await answer(chat, "Bob", f"/daily 1 {phrase}")
        assert not any(phrase in each.text or "You have" in each.text for each in chat.room())
        await chat.say("Mod", "/daily off")
        assert phrase in last(chat.room(), "The answers").text


async def test_guesses_are_private_and_limited(chat):
    phrase = await drawn(chat, "Ala")
    assert "do not judge" in await answer(chat, "Bob", f"/daily 1 {phrase}")
    await press(chat, "Ala", GUESS)
    assert "your own" in chat.private("Ala")[-1].text
    assert "your own" in await answer(chat, "Ala", f"/daily 1 {phrase}", dm=True)
    await press(chat, "Bob", GUESS)
    for _ in range(model.TRIES):
        await chat.say("Bob", "qqq", dm=True)
    assert "Tries left: 0" in chat.private("Bob")[-1].text
    await chat.say("Bob", "/forget yes")
    await chat.say("Bob", "/daily")
    assert "all your tries" in await answer(chat, "Bob", f"/daily 1 {phrase}", dm=True)
    assert not any(phrase in each.text for each in chat.private("Bob"))


async def test_one_drawing_a_day_two_passes_and_a_full_day(chat, monkeypatch):
    phrases = [await dealt(chat, "Ala"), await dealt(chat, "Ala")]
    for _ in range(model.PASSES):
        await chat.press("Ala", dm := chat.private("Ala")[-1], dm.buttons[0])
        phrases += chat.private("Ala")[-1].bold
    assert len(set(phrases)) == 3
    assert "cannot turn down" in await answer(chat, "Ala", "/daily pass", dm=True)
    await chat.upload("Ala", "a.png", b"no picture", dm=True)
    await dealt(chat, "Bob")
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    assert "as drawing 1" in chat.private("Ala")[-1].text
    await chat.say("Ala", "/hide daily 1")
    assert not shows_sketch(chat.room())
    assert "have drawn today" in await answer(chat, "Ala", "/daily draw")
    monkeypatch.setattr(model, "MAX_DRAWINGS", 1)
    await chat.upload("Bob", "a.png", sketch(), dm=True)
    assert "draw tomorrow" in chat.private("Bob")[-1].text


async def test_one_who_has_not_started_the_bot_follows_the_link(chat):
    await chat.close_dms("Ala")
    await press(chat, "Ala", DRAW)
    await chat.press("Ala", cover := chat.room()[-1], next(iter(cover.links)))
    assert "Draw it when you have a moment" in chat.private("Ala")[-1].text


async def test_a_picture_that_is_late_for_a_table_is_no_daily_drawing(chat, host):
    await dealt(chat, "Bob")
    await kalambury(chat, host)
    await chat.upload("Bob", "a.png", sketch(), dm=True)
    assert not shows_sketch(chat.room())


async def test_the_canvas_keeps_its_strokes_and_sends_them_once(tmp_path):
    host = public_host(tmp_path)
    async with open_chat(host) as chat:
        await chat.say(make_admin(chat), "/daily on")
        phrase = await dealt(chat, "Ala")
        link = chat.private("Ala")[-1].links["🎨 Draw"]
        async with visit(link[:-1] + "x") as stranger:
            assert await stranger.farewell() == "unknown_link"
        async with visit(link) as drawer:
            assert (await drawer.expect("turn"))["phrase"] == phrase
            await drawer.send("done")
            await drawer.expect("refused")
            await drawer.draw(line((100, 300), (900, 300)))
            await drawer.send("nod", yes=True)
            await drawer.expect("refused")
    async with open_chat(host) as restarted:
        restarted.server.chats[chat.group.id] = restarted.group = chat.group
        async with visit(link) as drawer:
            await drawer.expect_steps(1)
            await drawer.send("done")
            assert await drawer.farewell() == "turn_ended"
        await until(lambda: "Daily drawing 1, by Ala" in restarted.room()[-1].text)
        assert restarted.room()[-1].file
        async with visit(link) as late:
            assert await late.farewell() == "unknown_link"


@pytest.mark.parametrize("day", ["03-29 13:00", "03-30 13:00"])
async def test_hiding_reaches_the_post_the_sheet_the_dms_and_the_gallery(chat, set_time, day):
    await drawn(chat, "Ala")
    await press(chat, "Bob", GUESS)
    await chat.say("Cyril", "/daily")
    await chat.say("Cyril", "/daily")
    set_time(day)
    await chat.settle()
    assert "Only a moderator or its drawer" in await answer(chat, "Bob", "/hide")
    await chat.say("Mod", "/hide")
    await chat.say("Cyril", "/daily")
    set_time("03-31 13:00")
    await chat.settle()
    assert not shows_sketch(chat.room() + chat.private("Bob"))


async def test_most_of_the_day_s_players_hide_one(chat):
    await drawn(chat, "Ala")
    for player in ("Bob", "Cyril", "Dana", "Eva"):
        await press(chat, player, GUESS)
    for player in ("Bob", "Bob", "Ala", "Cyril"):
        await press(chat, player, "🚩 Report")
    assert shows_sketch(chat.room())
    await press(chat, "Dana", "🚩 Report")
    assert not shows_sketch(chat.room())


async def test_the_excluded_neither_draw_nor_guess(chat):
    phrase = await drawn(chat, "Ala")
    await press(chat, "Bob", GUESS)
    await dealt(chat, "Bob")
    await chat.say("Mod", "/exclude bob")
    assert "keep you out" in await answer(chat, "Bob", phrase, dm=True)
    await chat.upload("Bob", "a.png", sketch(), dm=True)
    assert "keep you out" in chat.private("Bob")[-1].text
    assert not any("by Bob" in each.text for each in chat.room())


async def test_forgetting_erases_the_name_the_picture_and_the_streak(chat, host, set_time):
    await drawn(chat, "Zbigniew")
    set_time("03-30 13:00")
    await dealt(chat, "Zbigniew")
    await chat.say("Zbigniew", "/forget yes")
    stored = stored_bytes(host)
    for trace in (b"Zbigniew", b"zbigniew", b"PNG", str(chat.user("Zbigniew")["id"]).encode()):
        assert trace not in stored
    assert "Zbigniew" not in await answer(chat, "Ala", "/daily")
    await chat.say("Mod", "/forget chat yes")
    assert not await host.services.database.read(
        "SELECT * FROM documents UNION ALL SELECT * FROM jobs"
    )


async def test_an_open_canvas_is_no_way_round_an_exclusion(tmp_path):
    async with open_chat(public_host(tmp_path)) as chat:
        await chat.say(make_admin(chat), "/daily on")
        await dealt(chat, "Ala")
        async with visit(chat.private("Ala")[-1].links["🎨 Draw"]) as drawer:
            await drawer.expect("turn")
            await drawer.draw(line((100, 300), (900, 300)))
            await chat.say("Mod", "/exclude Ala")
            await drawer.send("done")
            await drawer.expect("refused")
        await chat.settle()
        assert not any(each.file for each in chat.room())


async def test_the_guess_command_reaches_a_daily_drawing_but_not_in_the_open(chat):
    assert "no game here" in await answer(chat, "Bob", "/guess cat")
    phrase = await drawn(chat, "Ala")
    await press(chat, "Bob", GUESS)
    assert "✅" not in await answer(chat, "Bob", f"/guess {phrase}")
    assert "You have drawing 1" in await answer(chat, "Bob", f"/guess {phrase}", dm=True)
