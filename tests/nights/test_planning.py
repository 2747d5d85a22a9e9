"""Planning a night, answering its card, moving it and calling it off."""

from datetime import UTC, datetime

import pytest
from dateutil import tz

from tests.faults.rigs import running_on
from tests.support import discord_payloads, discord_wire_chat
from tests.support.moderating import forge, link_for_good, make_admin, second_group
from tests.support.scenes import answer, last, press
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer

FRIDAY = "Friday 19 March 2027, 20:00 CET"


async def plan(chat, text="kriskros friday 20:00", player="Ala"):
    await chat.say(player, "/night zone warsaw")
    await chat.say(player, f"/night {text}")


def card(chat):
    return last(chat.room(), "I'm coming")


def count(chat, words):
    return sum(words in message.text for message in chat.room())


async def test_each_doubt_is_asked_about_and_only_the_sender_answers(chat):
    assert "Which game" in await answer(chat, "Ala", "/night friday at 8 turn_time=2 min weekly")
    await press(chat, "Bob", "Kalambury")
    assert "somebody else" in chat.private("Bob")[-1].text
    await press(chat, "Ala", "Kalambury")
    assert "Which time zone" in (chat.private("Ala") + chat.room())[-1].text
    await press(chat, "Ala", "Europe/Warsaw")
    assert chat.room()[-1].buttons == [FRIDAY.replace("20:", "08:"), FRIDAY]
    await press(chat, "Ala", FRIDAY)
    await press(chat, "Ala", FRIDAY)
    assert count(chat, "Organised by Ala") == 1
    for words in (FRIDAY, "Every week at 20:00 in the zone Europe/Warsaw", "turn_time=120"):
        assert words in card(chat).text


async def test_bad_requests_plan_nothing(chat, host, monkeypatch):
    await chat.say("Ala", "/night zone Europe/Warsaw")
    for text, told in {
        "kalambury": "To plan a night",
        "kalambury firday 20:00": "“firday”",
        "kalambury friday 20:00 tokens=9999": "tokens",
        "kalambury friday 20:00 deck=nothing": "nothing",
        "kalambury " + "friday " * 80: "too long",
        "zone Atlantis": "no time zone called",
        "cancel": "No night is planned",
        "score": "No night has begun",
    }.items():
        assert told in await answer(chat, "Ala", f"/night {text}"), text
    assert "in a group" in await answer(chat, "Ala", "/night kriskros 8pm", dm=True)
    assert "is over" in await forge(chat, "Ala", "night|||yes =abc.0")
    assert not await host.services.database.read("SELECT * FROM nights")
    await chat.say("Ala", "/night Kris Kros friday 19:00 UTC")
    assert "planned already" in await answer(chat, "Bob", "/night kriskros friday 20:00")
    monkeypatch.setattr("bot.series.night.planning.MAX_NIGHTS", 1)
    assert "as many nights" in await answer(chat, "Bob", "/night kriskros saturday 20:00")
    assert "moderator" in await answer(chat, "Bob", "/night zone Tokyo")


async def test_a_move_keeps_the_answers_and_reminds_anew(chat, host, clock):
    await plan(chat)
    for player, label in (("Bob", "No"), ("Bob", "I'm coming"), ("Dana", "Maybe"), ("Eva", "No")):
        await press(chat, player, label)
    assert "Coming (1): Bob\n🤔 Maybe (1): Dana\n❌ Not coming (1): Eva" in card(chat).text
    await clock.reach("2027-03-19 19:31", chat)
    assert last(chat.room(), "begins in 29 min").pings == ["Bob"]
    assert "Only the organiser (Ala)" in await answer(chat, "Bob", "/night move 21:00")
    await chat.say(make_admin(chat), "/night move 21:00")
    assert last(chat.room(), "has moved to Friday 19 March 2027, 21:00").pings == ["Bob", "Dana"]
    await chat.say("Ala", "/night")
    await press(chat, "Ala", "Move 1")
    await press(chat, "Ala", "Saturday 20 March 2027, 21:00 CET")
    await chat.say("Bob", "/night show")
    assert count(chat, "Organised by") == 1 and "Coming (1): Bob" in chat.room()[-1].text
    await clock.reach("2027-03-19 21:01", chat)
    assert not await host.tables()
    for moment in ("20:31", "20:45", "21:00"):
        await clock.reach(f"2027-03-20 {moment}", chat)
    assert count(chat, "⏰") == 2 and len(await host.tables()) == 1


async def test_its_settings_are_the_chats_and_then_its_own(chat, host, clock):
    await chat.say(make_admin(chat), "/defaults kalambury tokens=7 passes=1")
    await plan(chat, "kalambury tokens=9 friday 20:00")
    await chat.say("Ala", "/night move deck=sk")
    await clock.reach("2027-03-19 20:00", chat)
    assert (await host.table()).settings == {"tokens": "9", "passes": "1", "deck": "sk"}


async def test_a_week_is_skipped_and_then_the_night_is_cancelled(chat, host, clock):
    await plan(chat, "kriskros every friday 20:00")
    await press(chat, "Bob", "I'm coming")
    old = card(chat)
    assert "Only the organiser" in await answer(chat, "Bob", "/night cancel")
    await chat.say("Ala", "/night cancel")
    await press(chat, "Ala", "This week only")
    assert last(chat.room(), "Cancelled").pings == ["Bob"]
    assert "26 March" in card(chat).text and "Bob" not in card(chat).text
    await chat.press("Bob", old, "I'm coming")
    assert "over or was cancelled" in chat.private("Bob")[-1].text
    await chat.say("Ala", "/night cancel 1")
    await press(chat, "Ala", "For good")
    await clock.reach("2027-03-26 20:01", chat)
    assert not await host.tables()
    assert not await host.services.database.read("SELECT * FROM jobs")


async def test_a_weekly_night_outlasts_restarts_outages_and_winter(host, clock):
    async with TelegramServer() as server:
        chat = TelegramChat(server, host.idle)

        def started_at(moment):
            clock.set(moment)
            server.say(chat.group, chat.user("Bob"), "anybody?")  # an empty poll is held for 3 s
            return running_on(server, host)

        async with running_on(server, host):
            await plan(chat, "kalambury friday 20:00 weekly tokens=5")
            await press(chat, "Bob", "I'm coming")
        for moment in ("19:40", "19:50", "20:10", "20:11"):
            async with started_at(f"2027-03-19 {moment}"):
                await chat.settle()
                opened = await host.tables()
        assert [table.settings for table in opened] == [{"tokens": "5"}]
        assert count(chat, "⏰") == count(chat, "begins!") == 1
        async with started_at("2027-03-26 20:31"):
            await chat.settle()
            assert last(chat.room(), "26 March 2027, 20:00 CET, did not open")
            assert "Friday 2 April 2027, 20:00 CEST" in card(chat).text
            await clock.reach("2027-04-02 19:59", chat)
            assert len(await host.tables()) == 1
            await clock.reach("2027-04-02 20:00", chat)
            assert len(await host.tables()) == 2
        assert not server.violations


async def test_a_weekly_night_that_nobody_comes_to_stops(chat, clock):
    await plan(chat, "kriskros friday 20:00 weekly")
    for day in ("03-19", "03-26", "04-02", "04-09"):
        assert "Planned" in await answer(chat, "Ala", "/night")
        await clock.reach(f"2027-{day} 20:00", chat)
        await clock.reach(f"2027-{day} 21:01", chat)
    assert "will not open again" in chat.room()[-1].text
    assert "No night is planned" in await answer(chat, "Ala", "/night")


@pytest.mark.parametrize("weekly", ["", "weekly"])
async def test_the_calendar_file(chat, tmp_path, weekly):
    name = "Żó;ł,ć\\\nEND:VEVENT"
    chat.group.title = "ž" * 40
    await plan(chat, f"kriskros friday 20:00 {weekly}", player=name)
    await press(chat, "Bob", "Add to calendar")
    data = chat.room()[-1].file
    assert all(
        len(line) <= 75 and b"\n" not in line and line.decode() for line in data[:-2].split(b"\r\n")
    )
    lines = data.decode().replace("\r\n ", "").splitlines()
    assert r"DESCRIPTION:Organised by Żó\;ł\,ć\\ END:VEVENT" in lines
    assert lines.count("END:VEVENT") == 1
    if not weekly:
        assert "DTSTART:20270319T190000Z" in lines
        return
    assert {"DTSTART;TZID=Europe/Warsaw:20270319T200000", "RRULE:FREQ=WEEKLY"} <= set(lines)
    (tmp_path / "night.ics").write_bytes(data)
    with (tmp_path / "night.ics").open(encoding="utf-8") as file:
        zone = tz.tzical(file).get()
    days = ((3, 26), (4, 2), (10, 29), (11, 5))
    hours = [datetime(2027, *day, 20, tzinfo=zone).astimezone(UTC).hour for day in days]
    assert hours == [19, 18, 18, 19]


async def test_on_discord_it_is_an_event_that_follows_the_night(host, clock, monkeypatch):
    create_events = 1 << 44
    monkeypatch.setattr(
        discord_payloads, "ORDINARY", str(int(discord_payloads.ORDINARY) | create_events)
    )
    async with discord_wire_chat.open_chat(host) as chat:

        def starts():
            return sorted(event["scheduled_start_time"] for event in chat.server.events.values())

        await plan(chat, "kriskros friday 20:00 weekly")
        assert f"<t:{int(datetime(2027, 3, 19, 19, tzinfo=UTC).timestamp())}:F>" in str(
            chat.server.messages
        )
        assert starts() == ["2027-03-19T19:00:00+00:00"]
        await chat.say("Ala", "/night move saturday 20:00")
        assert starts() == ["2027-03-20T19:00:00+00:00"]
        await press(chat, "Bob", "Add to calendar")
        assert chat.private("Bob")[-1].file.startswith(b"BEGIN:VCALENDAR")
        await clock.reach("2027-03-20 20:00", chat)
        assert starts() == ["2027-03-20T19:00:00+00:00", "2027-03-27T19:00:00+00:00"]
        await chat.say("Ala", "/night cancel 1 sure")
        assert starts() == ["2027-03-20T19:00:00+00:00"]


async def test_forgetting_a_person_and_a_chat(chat, host, clock):
    await plan(chat, "kriskros friday 20:00 weekly", player="Zuzanna")
    await clock.reach("2027-03-19 20:00", chat)
    for player in ("Zuzanna", "Bob"):
        await chat.say(player, "/night yes")
    await chat.say("Zuzanna", "/forget yes")
    assert "Zuzanna" not in card(chat).text and "Coming (1): Bob" in card(chat).text
    stored = b"".join(path.read_bytes() for path in host.config.database.parent.glob("*.sqlite3*"))
    assert b"Zuzanna" not in stored
    assert f"telegram:{chat.user('Zuzanna')['id']}".encode() not in stored
    await chat.say(make_admin(chat), "/stop")
    await chat.say("Mod", "/forget chat yes")
    for name in ("nights", "night_answers", "evenings", "jobs", "room_slots"):
        assert not await host.services.database.read(f"SELECT * FROM {name}")


async def test_a_chat_that_moves_takes_its_night_along(chat, host, clock):
    chat.group = chat.server.group(type="group")
    await plan(chat)
    await press(chat, "Bob", "I'm coming")
    chat.group = chat.server.migrate(chat.group, chat.user("Ala"))
    await chat.settle()
    await clock.reach("2027-03-19 20:00", chat)
    assert last(chat.room(), "I'm here").pings == ["Bob"]


async def test_linked_chats_share_it_and_the_excluded_are_not_called(chat, host, clock):
    other = second_group(chat, host)
    await link_for_good(chat, other)
    await other.say("Boss", "/language pl")
    await plan(chat)
    await press(chat, "Bob", "I'm coming")
    for player in ("Cyril", "Troll"):
        await press(other, player, "Będę")
    assert "Coming (3): Bob, Cyril, Troll" in card(chat).text
    await other.say("Troll", "/kalambury")
    await other.say("Boss", "/exclude Troll")
    await clock.reach("2027-03-19 20:00", chat)
    assert last(chat.room(), "I'm here").pings == ["Bob"]
    assert last(other.room(), "Jestem").pings == ["Cyril"]
    await press(chat, "Troll", "I'm here")
    await press(other, "Cyril", "Jestem")
    assert [seat.name for seat in (await host.table()).seats] == ["Cyril"]


async def test_somebody_known_only_from_a_card_is_excluded_by_name(chat, host):
    await chat.say("Ala", "/night kriskros friday 20:00 utc")
    await chat.say("Ala", "/tournament kriskros")
    for player in ("Bob", "Troll"):
        await press(chat, player, "I'm coming")
    for player in ("Cyril", "Pest"):
        await press(chat, player, "Sign up")
    for name in ("troll", "pest"):
        assert "is kept out" in await answer(chat, make_admin(chat), f"/exclude {name}")
    assert "Coming (1): Bob\n" in last(chat.room(), "I'm coming").text
    assert "Players (1): Cyril\n" in last(chat.room(), "Sign up").text
