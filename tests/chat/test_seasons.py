"""Periods, seasons and the history."""

import csv
import io
import random
import time
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bot import cleanup
from bot.tables import periods, records
from bot.tables.model import Seat
from bot.tables.plugin import Outcome, rank
from storage.database import Write
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press

DAY = 86400


async def beats(chat, host, winner, loser, days_ago=0):
    await kriskros(chat, host, players=(winner, loser))
    await host.rig(bag="")
    await chat.say(winner, "/play a1 > nohavice")  # 15 × 3 and the 50; the other loses 10
    values = days_ago * DAY, (await host.table()).id
    await host.services.database.commit(
        Write("UPDATE results SET at = at - ? WHERE table_id = ?", values),
        Write("UPDATE tables SET saved_at = saved_at - ? WHERE id = ?", values),
    )


def make_admin(chat, player):
    chat.group.statuses[chat.user(player)["id"]] = "creator"


async def test_results_outlive_their_tables_and_count_in_their_period(chat, host):
    for _ in range(2):
        await beats(chat, host, "Bob", "Ala", days_ago=40)
    await beats(chat, host, "Ala", "Bob")
    await cleanup.tidy(host.services)
    assert len(await host.tables()) == 1
    for period in ("week", "mesiac"):
        text = await answer(chat, "Ala", f"/top kriskros {period}")
        assert "🥇 Ala: won 1 of 1" in text and "🥈 Bob: won 0 of 1" in text
    await press(chat, "Ala", "This season")
    assert "🥇 Bob: won 2 of 3" in chat.room()[-1].text
    listed = (await answer(chat, "Ala", "/history")).splitlines()
    assert [line.partition(": ")[2] for line in listed] == [
        "🥇 Ala 95 · Bob -10",
        *["🥇 Bob 95 · Ala -10"] * 2,
    ]
    assert "Ala 1 : 2 Bob" in await answer(chat, "Ala", "/history bob")
    assert "Bob 2 : 1 Ala" in await answer(chat, "Cyril", "/history Bob vs Ala")
    assert "Nobody of that name" in await answer(chat, "Ala", "/history Zed")
    await chat.say("Ala", "/stats")
    assert "3 games, 1 win" in chat.room()[-1].text and chat.room()[-1].file


async def test_the_history_goes_back_a_page_at_a_time(chat, host, monkeypatch):
    monkeypatch.setattr("bot.series.history.GAMES_A_MESSAGE", 1)
    await beats(chat, host, "Bob", "Ala")
    await beats(chat, host, "Ala", "Bob")
    assert "🥇 Ala" in await answer(chat, "Ala", "/history")
    await press(chat, "Ala", "Older games")
    assert "🥇 Bob" in chat.room()[-1].text and not chat.room()[-1].buttons


async def test_a_season_is_closed_once_and_keeps_its_champions_until_they_are_forgotten(chat, host):
    await beats(chat, host, "Xaverius", "Bob")
    assert "Only a chat admin" in await answer(chat, "Bob", "/season close")
    make_admin(chat, "Ala")
    assert "Season 2" not in await answer(chat, "Ala", "/season now")
    await chat.say("Ala", "/season")
    await press(chat, "Ala", "Close the season")
    question = last(chat.room(), "crown")
    await chat.press("Ala", question, "Close the season")
    assert "Season 1, Kris Kros: Xaverius" in chat.room()[-1].text
    await beats(chat, host, "Bob", "Ala")
    await chat.press("Ala", question, "Close the season")
    text = await answer(chat, "Bob", "/season")
    assert "Season 2\n" in text and "🥇 Bob: won 1 of 1" in text and "Kris Kros: Xaverius" in text
    await chat.say("Xaverius", "/forget yes")
    assert "Season 1, Kris Kros: Somebody" in await answer(chat, "Bob", "/season")
    assert "🥇 Somebody 95 · Bob -10" in await answer(chat, "Bob", "/history")
    for file in host.config.database.parent.glob("games.*"):
        assert b"Xaverius" not in file.read_bytes()


@pytest.mark.parametrize("period", ["all", "week"])
async def test_names_stay_text_in_the_export(chat, host, period):
    await beats(chat, host, "=1+1", 'Žofia, "Z"')
    await chat.say("Ala", f"/top {period} csv")
    header, first, second = csv.reader(io.StringIO(chat.room()[-1].file.decode("utf-8-sig")))
    assert (header[2], first[1:5], second[2]) == ("name", ["1", "'=1+1", "1", "1"], 'Žofia, "Z"')


async def test_a_week_begins_on_monday_in_the_chats_zone_also_as_summer_time_starts(monkeypatch):
    zone = ZoneInfo("Europe/Warsaw")
    monkeypatch.setattr(time, "time", datetime(2027, 3, 28, 23, 30, tzinfo=zone).timestamp)
    starts = [await periods.period_start(None, "", each, zone) for each in ("week", "month")]
    assert starts == [datetime(2027, 3, day, tzinfo=zone).timestamp() for day in (22, 1)]


@pytest.mark.parametrize("platform", ["discord-wire", "telegram"])
async def test_a_busy_chats_lists_are_whole_and_agree_with_a_plain_count(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/kriskros")
        table, database, chance = await host.table(), host.services.database, random.Random(1)
        seats = tuple(Seat(f"x:{n}", f"{n:02} *_ Veľmi dlhé meno 😀", "") for n in range(10))
        played, won, ahead = Counter(), Counter(), Counter()
        for number in range(40):
            game, assisted = ("kriskros", "kalambury")[number % 2], number % 4 == 0
            people = [seat.id for seat in chance.sample(seats, 8)]
            points = [chance.randrange(3) for _ in range(4)]
            sides = [(tuple(people[n::4]), points[n]) for n in range(4)]
            ended = replace(table, id=str(number), game=game, seats=seats)
            outcome = Outcome(rank(sides), assisted=assisted)
            await database.commit(*await records.record(database, ended, outcome))
            scored = {person: n for side, n in sides for person in side}
            for person in people:
                played[game, assisted, person] += 1
                won[game, assisted, person] += scored[person] == max(points)
            if {"x:0", "x:1"} <= {*people}:
                ahead[scored["x:0"] > scored["x:1"], scored["x:0"] < scored["x:1"]] += 1

        lists = [await answer(chat, "Ala", text) for text in ("/top week", "/season")]
        for (*league, person), games in played.items():
            line = f"{seats[int(person[2:])].name}: won {won[*league, person]} of {games}"
            assert all(line in text for text in lists)
        assert (await answer(chat, "Ala", "/top")).count("Veľmi dlhé meno 😀: ") == 30
        assert (await answer(chat, "Ala", "/history")).count("Veľmi dlhé meno 😀") == 80
        duel = f" {ahead[True, False]} : {ahead[False, True]} "
        assert duel in await answer(chat, "Ala", "/history 00 vs 01")
