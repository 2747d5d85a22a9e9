"""Reads a time as people type it, and gives every moment that it could mean."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.series.night import time_words as words
from bot.text.harmless import harmless
from bot.text.localizer import DAY, HOUR, MINUTE, Denied
from games.text import fold

MAX_YEARS_AHEAD = 5
USUAL_HOURS = (18, 19, 20, 21)  # offered for a day without an hour

_SURPRISINGLY_FAR = timedelta(days=300)  # for a date without a year, which has just gone by
_SMALL_HOURS = 5
_MONTH = "|".join(words.MONTHS)
_DAY_OF_MONTH = r"(?P<day>\d\d?)(?:\.|st|nd|rd|th|-?go)?"
_YEAR = r"(?:,? (?P<year>\d{4})r?)?"
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})r?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>[2-9]\d)(?![:.]\d)",
    r"(?P<day>\d\d?)\. (?P<month>\d\d?)\.(?!\d)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?= ?\d\d?:)",
    r"(?P<day>\d\d?)(?P<either>[-/])(?P<month>\d\d?)(?:[-/](?P<year>\d{4}|\d\d))?",
    rf"(?<![:.]){_DAY_OF_MONTH} ?(?:of )?(?P<month>{_MONTH}){_YEAR}",
    rf"(?P<month>{_MONTH})\.? (?:the )?{_DAY_OF_MONTH}(?![:.]\d){_YEAR}",
)
# The ending of "20-tej", and when it is to be over.
_IDLE_ENDING = r"(?<=\d)-?t?ej\b|(?<=:\d\d) ?(?:[-–]|do|to|until) ?\d\d?:\d\d\b(?! ?[ap])"
_AS_WRITTEN = "24 hours"  # in place of a part of the day
_NUMBER = rf"(?P<at>(?:{words.AT}) ?)?(?P<first>\d\d?)(?:(?P<mark>[:.h])(?P<second>\d\d?)(?::00)?)?"


class PossibleTime(NamedTuple):
    """`wall` is the local time that was asked for, which the clocks may skip on that day."""

    at: float
    wall: datetime


class TimeReading(NamedTuple):
    """Unless it `is_sure`, the sender has to choose among the `moments`, even if there is one."""

    moments: Sequence[PossibleTime]
    is_sure: bool
    weekly: bool | None  # None if the text does not say


class _Way(NamedTuple):
    """One way to read a phrase. `weeks` holds 0 for the nearest weekday, and 1 for next week's."""

    dates: set[date]
    weekdays: set[int]
    weeks: set[int]
    times: Sequence[timedelta]
    has_hour: bool

    @property
    def agreed_dates(self) -> set[date]:
        return {day for day in self.dates if not self.weekdays or day.weekday() in self.weekdays}

    def days_from(self, today: date, first: date) -> set[date]:
        """A date and a weekday that disagree are both kept."""
        monday = today + timedelta(days=7 - today.weekday())
        starts = {0: today + timedelta(days=1) if 1 in self.weeks else first, 1: monday}
        return self.agreed_dates or self.dates | {
            start + timedelta(days=(weekday - start.weekday()) % 7)
            for start in map(starts.__getitem__, self.weeks)
            for weekday in self.weekdays
        }


class _Phrase:
    """A text from which the parts that are understood are taken, one after another."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"(?<=\d)t(?=\d)|(?<=\d)(?=[ap]\.?m\b|h\b|hod)", " ", fold(text))
        self.text = " ".join(re.sub(_IDLE_ENDING, " ", text).split())

    def take(self, pattern: str, instead: str = " ") -> re.Match[str] | None:
        if found := re.search(rf"(?<!\w)(?:{pattern})(?:(?<=\.)|(?!\w))", self.text):
            rest = self.text[: found.start()] + instead + self.text[found.end() :]
            self.text = " ".join(rest.split())
        return found

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        return list(iter(lambda: self.take(pattern), None))

    def require_understood(self) -> None:
        self.take_all(words.FILLERS)
        if left := re.search(r"\w\S*", self.text):
            raise Denied("night-time-unknown-word", word=harmless(left[0], 30))


def read_time(text: str, zone: ZoneInfo, now: float, usual_day: date | None = None) -> TimeReading:
    """An hour alone is on the `usual_day`, or else the next time that the clock shows it."""
    phrase, today = _Phrase(text), datetime.fromtimestamp(now, zone).date()
    weekly = _take_repetition(phrase)
    if delay := _delay(phrase.text):
        at = (now + delay + MINUTE - 1) // MINUTE * MINUTE
        return TimeReading([PossibleTime(at, wall_time(at, zone))], True, weekly)
    found: set[PossibleTime] = set()
    is_sure = True
    for way in _ways_to_read(phrase, today):
        for since_midnight in way.times:
            has_passed = _at(today, since_midnight, zone) <= now
            days = way.days_from(today, today + timedelta(days=has_passed))
            if not days:
                day = usual_day or today
                if _at(day, since_midnight, zone) <= now:
                    day, is_sure = day + timedelta(days=1), False
                days = {day}
            for day in days:
                moments = _moments(_midnight(day) + since_midnight, zone)
                found |= moments
                is_far = day - today > _SURPRISINGLY_FAR and str(day.year) not in text
                is_sure &= way.has_hour and len(days) == len(moments) == 1 and not is_far
    if not (ahead := sorted(moment for moment in found if moment.at > now)):
        raise Denied("night-time-past")
    if ahead[0].at > now + MAX_YEARS_AHEAD * 365 * DAY:
        raise Denied("night-time-too-far", count=MAX_YEARS_AHEAD)
    return TimeReading(ahead, is_sure and len(ahead) == 1, weekly)


def wall_time(at: float, zone: ZoneInfo) -> datetime:
    return datetime.fromtimestamp(at, zone).replace(tzinfo=None, fold=0)


def week_after(wall: datetime, zone: ZoneInfo, after: float) -> PossibleTime:
    """At the same local hour: an hour later if that is skipped, the first if it comes twice."""
    from dateutil.rrule import WEEKLY, rrule  # slow to import

    later = rrule(WEEKLY, dtstart=wall).xafter(wall)
    moments = (PossibleTime(each.replace(tzinfo=zone).timestamp(), each) for each in later)
    return next(moment for moment in moments if moment.at > after)


def _ways_to_read(phrase: _Phrase, today: date) -> list[_Way]:
    """Several, since 15.10 may be a date or an hour."""
    part = _take_part_of_day(phrase)
    if not part and re.search(rf"{_DATES[0]} \d\d:", phrase.text):
        part = _AS_WRITTEN
    dates = _take_dates(phrase, today)
    named = _take_named_days(phrase, today) or ([today] if part == words.TONIGHT else [])
    weeks, in_a_week = {0}, phrase.take(rf"(?:{words.IN}) (?:a )?(?:{words.WEEK})")
    if phrase.take(words.NEXT):  # to some "next Friday" is the nearest, to others next week's
        weeks = {1} if phrase.take(words.WEEK) else {0, 1}
    weekdays = _take_weekdays(phrase)
    if in_a_week and weekdays:
        weeks = {1}
    elif in_a_week:
        named.append(today + timedelta(weeks=1))
    numbers = _take_numbers(phrase)
    phrase.require_understood()
    ways = [
        _Way({*dates, *named, *dotted}, weekdays, weeks, _times(clock, part), bool(clock))
        for dotted, clock in _dates_and_clocks(numbers, today, may_be_date=not dates)
    ]
    if any(way.has_hour for way in ways):
        ways = [way for way in ways if way.has_hour or len(way.dates) == len(way.agreed_dates) == 1]
    if not ways or not (numbers or dates or named or weekdays) or (1 in weeks and not weekdays):
        raise Denied("night-time-unclear")
    return ways


def _take_repetition(phrase: _Phrase) -> bool | None:
    weekly = phrase.take_all(words.WEEKLY)
    weekly += phrase.take_all(rf"(?:{words.EVERY})(?= (?:{'|'.join(words.WEEKDAYS)})\b)")
    if weekly or re.search(rf"\b(?:{words.PLURAL_WEEKDAY})\b", phrase.text):
        return True
    return False if phrase.take(words.ONCE) else None


def _delay(text: str) -> int:
    """The seconds of "in 2 hours". The Slovak "o 20 hod." is an hour of the day instead."""
    if both := re.fullmatch(r"(?:in|za) (\d\d?) ?h\w*? ?(\d\d?) ?(?:m|min\w*)?", text):
        return int(both[1]) * HOUR + int(both[2]) * MINUTE
    found = re.fullmatch(
        rf"(?:{words.IN}) (?:(?P<half>half an|pol) ?|(?P<count>\d{{1,3}}) ?|an? )?"
        r"(?:(?P<minutes>m|min\w*)|h|hours?|hrs?|hodin[uy]?|godz\.?|godzin[ey]?)",
        text,
    )
    if not found or re.fullmatch(r"o \d+ (?:h|hodin|godz\.?)", text):
        return 0
    return int(found["count"] or 1) * (MINUTE if found["minutes"] else HOUR) // (1 + bool(found[1]))


def _take_part_of_day(phrase: _Phrase) -> str:
    parts = (words.TONIGHT, words.MORNING, words.AFTERNOON, words.NIGHT)
    found = [part for part in parts if phrase.take_all(part)]
    phrase.take(words.NOON, " 12:00 ")
    if phrase.take(words.MIDNIGHT, " 12:00 "):
        return words.TONIGHT if words.TONIGHT in found else words.NIGHT
    return found[0] if found else ""


def _take_dates(phrase: _Phrase, today: date) -> list[date]:
    """One date, read both ways round where people write it both ways."""
    if not (found := next(filter(None, map(phrase.take, _DATES)), None)):
        return []
    parts = found.groupdict()
    named = (n for n, name in enumerate(words.MONTHS, 1) if re.fullmatch(name, parts["month"]))
    day, month = int(parts["day"]), next(named, None) or int(parts["month"])
    orders = {(day, month), (month, day)} if parts.get("either") else {(day, month)}
    year = parts.get("year")
    dates = [each for order in orders for each in _date(*order, year, today)]
    if not dates:
        raise Denied("night-time-no-such-day", day=harmless(found[0], 30))
    return dates


def _date(day: int, month: int, year: str | None, today: date) -> list[date]:
    """None or one. Without a year, it is the next such day."""
    given = [int(year) + 2000 * (len(year) == 2)] if year else []
    for each in given or range(today.year, today.year + MAX_YEARS_AHEAD):
        with suppress(ValueError):
            if (found := date(each, month, day)) >= today or given:
                return [found] if 1970 < each < 3000 else []
    return []


def _take_named_days(phrase: _Phrase, today: date) -> list[date]:
    ahead = [days for pattern, days in words.DAYS_AHEAD.items() if phrase.take(pattern)]
    if found := phrase.take(rf"(?:{words.IN}) (\d{{1,3}}) (?:days?|dni|den|dzien)"):
        ahead.append(int(found[1]))
    return [today + timedelta(days=days) for days in ahead]


def _take_weekdays(phrase: _Phrase) -> set[int]:
    if phrase.take(words.THIS):
        phrase.take(words.WEEK)
    typed = [found[0] for found in phrase.take_all("|".join(words.WEEKDAYS))]
    if len(typed) > 1:
        raise Denied("night-time-one-day")
    return {n for n, day in enumerate(words.WEEKDAYS) for each in typed if re.fullmatch(day, each)}


def _take_numbers(phrase: _Phrase) -> list[re.Match[str]]:
    for pattern, hour in words.HOURS.items():
        phrase.take(pattern, f" {hour} ")
    if half := phrase.take(r"half past (\d\d?)|(\d\d?) thirty|(?:pol|wpol do) (\d\d?)"):
        phrase.text += f" at {half[1] or half[2] or (int(half[3]) - 1 or 12)}:30"
    phrase.text = re.sub(r"\b([01]\d|2[0-3]),?([0-5][05])\b", r"\1:\2", phrase.text)
    numbers = phrase.take_all(_NUMBER + r"(?P<dot>\.)?")
    if len(numbers) > 2:
        raise Denied("night-time-unclear")
    return numbers


def _dates_and_clocks(
    numbers: Sequence[re.Match[str]], today: date, *, may_be_date: bool
) -> Iterator[tuple[list[date], re.Match[str] | None]]:
    for as_dates in product((False, True), repeat=len(numbers)):
        clocks = [each for each, is_date in zip(numbers, as_dates, strict=True) if not is_date]
        dates = [_dotted_date(each, today) for each in numbers if each not in clocks]
        fits = len(clocks) < 2 and len(dates) <= may_be_date and all(dates)
        if fits and all(_is_clock(each, today) for each in clocks):
            yield dates[0] if dates else [], clocks[0] if clocks else None


def _dotted_date(number: re.Match[str], today: date) -> list[date]:
    if number["mark"] != "." or (number["at"] and number["at"].strip() != "od"):
        return []
    return _date(int(number["first"]), int(number["second"]), None, today)


def _is_clock(number: re.Match[str], today: date) -> bool:
    minutes = number["second"] or "00"
    is_date = number["dot"] and _dotted_date(number, today)
    in_range = int(minutes) < 60 and int(number["first"]) * 60 + int(minutes) <= 24 * 60
    return len(minutes) == 2 and in_range and not is_date


def _times(clock: re.Match[str] | None, part: str) -> list[timedelta]:
    """Since the day's midnight. A night goes on into the next day."""
    if not clock:
        return [timedelta(hours=hour) for hour in USUAL_HOURS]
    hour = int(clock["first"])
    if hour > 12 or part == _AS_WRITTEN:
        hours = [hour]
    elif part in (words.NIGHT, words.TONIGHT):
        late = hour % 12 + 24
        small = [late] if part == words.TONIGHT else [late - 24, late]
        hours = small if hour % 12 < _SMALL_HOURS else [hour + 12]
    elif part == words.AFTERNOON:
        hours = [hour % 12 + 12]
    elif part == words.MORNING:
        hours = [0, 24] if hour == 12 else [hour]
    else:
        hours = [hour] if hour == 12 or clock["first"].startswith("0") else [hour, hour + 12]
    return [timedelta(hours=each, minutes=int(clock["second"] or 0)) for each in hours]


def _moments(wall: datetime, zone: ZoneInfo) -> set[PossibleTime]:
    """Two for an hour that the clocks skip or repeat."""
    return {PossibleTime(wall.replace(tzinfo=zone, fold=side).timestamp(), wall) for side in (0, 1)}


def _midnight(day: date) -> datetime:
    return datetime.combine(day, datetime.min.time())


def _at(day: date, since_midnight: timedelta, zone: ZoneInfo) -> float:
    return max(_moments(_midnight(day) + since_midnight, zone)).at
