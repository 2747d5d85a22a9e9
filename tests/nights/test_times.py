"""Times as people type them. It is Tuesday 12 January 2027, 15:00 in Warsaw."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.series.night.times import read_time, wall_time, week_after
from bot.series.night.zone_names import find_zone, similar_zones
from bot.text.localizer import Denied

ZONE = ZoneInfo("Europe/Warsaw")
NOW = datetime(2027, 1, 12, 15, tzinfo=ZONE).timestamp()

SURE = {
    "15.01. 20:00": "friday 20:00; Friday at 8pm; fri 8 PM; 8 p.m. on Friday; this friday 20h;"
    " piątek o 20-tej; friday 20:00-22:00; piatok 20,00; v piatok o osem večer;"
    " friday evening at 8; friday night at eight; v piatok o 20; piatok 20:00; v piatok o 20.00;"
    " v piatok večer o ôsmej; piatok o 20 hod.; v piatok o 20. hodine; w piatek o 20.00;"
    " w piątek o dwudziestej; pt 20; piątek, godz. 20:00; w ten piątek o 8 wieczorem; friday 2000;"
    " piatok 15.1. o 20; 15.01 o 20; 15.1 20.00; 20.00 15.01; in 3 days at 20:00; piatok 20.00.;"
    " friday 15 jan 8pm; friday 8 o'clock in the evening; friday @ 20:00; 15 stycznia o 20",
    "15.01. 19:30": "2027-01-15 19:30; 2027-01-15T19:30; 15.1. 19:30; 15. 1. 2027 o 19:30;"
    " 15.01.2027 19.30; 15.01.27 19:30; 15/1 19:30; 1/15 7:30pm; Jan 15th, 7:30 pm; 19:30 15.1.;"
    " January 15, 2027 at 19:30; 15. januára 19:30; 15 stycznia 2027 r. 19.30; piatok 19h30;"
    " v piatok o pol ôsmej večer; friday half past seven pm; w piątek wpół do ósmej wieczorem;"
    " 19:30 15 jan; jan 15 19:30; 15.1.19:30; 2027-01-15 19:30:00",
    "12.01. 20:00": "8pm; 20:00; o 20; tonight at 8; dnes o 20; dziś o 20; today at 8; tuesday 20;"
    " in 5 hours; o 5 hodiny; za 5 godzin; o 20 hod",
    "12.01. 15:30": "in 30 min; in half an hour; o pol hodiny; za pół godziny; o 30 minút",
    "12.01. 16:30": "in 1h30; za 1h 30 min",
    "15.01. 10:30": "2027-01-15 10:30; friday ten thirty am",
    "12.01. 16:00": "in an hour; o hodinu; za godzinę",
    "13.01. 19:00": "tomorrow 7pm; zajtra o 19; jutro o 19.00; w środę o 19; v stredu 19:00",
    "13.01. 08:00": "tomorrow 08:00; zajtra ráno o 8; jutro o 8 rano; wed 8am",
    "13.01. 00:00": "tonight at midnight; today 24:00; dnes o polnoci",
    "13.01. 12:00": "tomorrow noon; tomorrow 12pm; zajtra o 12; jutro w południe",
    "14.01. 17:00": "pozajtra o 17; pojutrze o 5 po południu; vo štvrtok poobede o 5",
    "18.01. 20:00": "next monday 20:00; v pondelok o 20; po 20:00; w poniedziałek o 20",
    "19.01. 14:00": "tuesday 14:00; o týždeň o 14",
    "22.01. 20:00": "budúci týždeň v piatok o 20; friday next week 8pm; za tydzień w piątek o 20",
    "13.04. 20:00": "13/04 20:00; 04/13 20:00",
}
WEEKLY = (
    "friday 20:00 weekly; every friday at 8pm; fridays 20:00; weekly on friday 20:00;"
    " every week friday 20:00; každý piatok o 20; kazdy tyzden v piatok 20:00; v piatky o 20;"
    " piatok 20:00 týždenne; co piątek o 20; w piatki o 20.00; w każdy piątek 20:00;"
    " piątek 20:00 co tydzień; piatek 20 cotygodniowo; każdego piątku o 20"
)


def shown(text):
    reading = read_time(text, ZONE, NOW)
    local = [datetime.fromtimestamp(each.at, ZONE) for each in reading.moments]
    return [f"{each:%d.%m. %H:%M}" for each in local], reading.is_sure, reading.weekly


@pytest.mark.parametrize("meant", SURE)
def test_a_clear_time_is_taken(meant):
    read = {text: shown(text) for text in SURE[meant].split("; ")}
    assert {text: got for text, got in read.items() if got != ([meant], True, None)} == {}


@pytest.mark.parametrize("text", WEEKLY.split("; "))
def test_a_weekly_one(text):
    assert shown(text) == (["15.01. 20:00"], True, True)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("friday 8 o'clock", ["15.01. 08:00", "15.01. 20:00"]),
        ("v piatok o 8:30", ["15.01. 08:30", "15.01. 20:30"]),
        ("o ósmej", ["12.01. 20:00", "13.01. 08:00"]),
        ("03/04 20:00", ["04.03. 20:00", "03.04. 20:00"]),
        ("next friday 20:00", ["15.01. 20:00", "22.01. 20:00"]),
        ("st 20:00", ["13.01. 20:00", "14.01. 20:00"]),
        ("friday 16.1. 20:00", ["15.01. 20:00", "16.01. 20:00"]),
        ("friday midnight", ["15.01. 00:00", "16.01. 00:00"]),
        ("15.01 20.10", ["15.01. 20:10", "20.10. 15:01"]),
        ("15.01", ["12.01. 15:01", *(f"15.01. {hour}:00" for hour in range(18, 22))]),
        ("14:00", ["13.01. 14:00"]),
        ("11.1. 20:00", ["11.01. 20:00"]),  # of next year
        ("zajtra", [f"13.01. {hour}:00" for hour in range(18, 22)]),
        ("28.3. 02:30", ["28.03. 01:30", "28.03. 03:30"]),  # the clocks skip it
        ("31.10. 02:30", ["31.10. 02:30", "31.10. 02:30"]),  # and repeat it
    ],
)
def test_a_time_in_doubt_is_not(text, offered):
    assert shown(text)[:2] == (offered, False)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("firday 20:00", "unknown-word"),
        ("every other friday 20:00", "unknown-word"),
        ("every day 20:00", "unknown-word"),
        ("friday 25:00", "unclear"),
        ("friday 20:61", "unclear"),
        ("friday 19:00 20:00", "unclear"),
        ("weekly", "unclear"),
        ("friday saturday 20:00", "one-day"),
        ("2027-02-30 20:00", "no-such-day"),
        ("31.2. 20:00", "no-such-day"),
        ("2026-01-15 19:30", "past"),
        ("today 14:00", "past"),
        ("2040-01-15 19:30", "too-far"),
    ],
)
def test_a_fault_is_named(text, fault):
    with pytest.raises(Denied, match=f"night-time-{fault}"):
        read_time(text, ZONE, NOW)


PIECES = sorted(
    {word for texts in (*SURE.values(), WEEKLY) for word in texts.replace(";", "").split()}
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text("0123456789.:/-٣²", max_size=10), max_size=5))
def test_any_text_gives_future_moments_or_a_refusal(pieces):
    try:
        reading = read_time(" ".join(pieces), ZONE, NOW)
    except Denied:
        return
    assert reading.moments and all(moment.at > NOW for moment in reading.moments)


def test_a_weekly_hour_that_is_skipped_once_comes_back():
    (moment,) = read_time("21.3. 02:30", ZONE, NOW).moments
    hours = []
    for _ in range(2):
        moment = week_after(moment.wall, ZONE, moment.at)
        hours.append(f"{wall_time(moment.at, ZONE):%d.%m. %H:%M}")
    assert hours == ["28.03. 03:30", "04.04. 02:30"]


def test_zones_by_name_city_and_offset():
    for text in ("Europe/Warsaw", "europe/WARSAW", "warsaw", "Varšava", "Łódź"):
        assert find_zone(text).key == "Europe/Warsaw"
    assert find_zone("new york").key == "America/New_York"
    assert datetime(2027, 1, 1, tzinfo=find_zone("UTC+2")).utcoffset().total_seconds() == 7200
    assert not any(map(find_zone, ("", "Europe", "../zones", "tzdata.zi", "utc+99", "\0")))
    assert similar_zones("Bratislva", 3) == ["Europe/Bratislava"]
