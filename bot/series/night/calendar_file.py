"""A night as an iCalendar file (RFC 5545)."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.messages import File, FileKind
from bot.series.night.model import USUAL_LENGTH, Night
from bot.text.localizer import DAY, HOUR

_LINE_BYTES = 75
_WEEK = 7 * DAY
_WEEKS_OF_ZONE = 260  # for which the file lists the changes of the clocks
_STAMP = "%Y%m%dT%H%M%S"


def calendar_file(night: Night, summary: str, description: str, now: float) -> File:
    """A weekly night is in local time, so that it keeps its hour."""
    if night.weekly:
        zone = [*_zone_lines(ZoneInfo(night.zone), int(night.starts_at) - DAY)]
        start = [f"DTSTART;TZID={night.zone}:{night.wall:{_STAMP}}", "RRULE:FREQ=WEEKLY"]
    else:
        zone, start = [], [f"DTSTART:{_utc(night.starts_at)}"]
    content = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//gamenight//night//EN"),
        *zone,
        "BEGIN:VEVENT",
        f"UID:{night.id}@gamenight",
        f"SEQUENCE:{night.moves + night.week}",
        f"DTSTAMP:{_utc(now)}",
        *start,
        f"DURATION:PT{USUAL_LENGTH // HOUR}H",
        f"SUMMARY:{_as_text(summary)}",
        f"DESCRIPTION:{_as_text(description)}",
        *([f"LOCATION:{_as_text(night.title)}"] if night.title else []),
        *("END:VEVENT", "END:VCALENDAR"),
    ]
    return File("gamenight.ics", b"".join(map(_folded, content)), FileKind.DOCUMENT)


def _zone_lines(zone: ZoneInfo, since: int) -> Iterator[str]:
    def offset(at: int) -> str:
        return f"{datetime.fromtimestamp(at, zone):%z}"

    def observance(at: int) -> Iterator[str]:
        kind = "DAYLIGHT" if datetime.fromtimestamp(at, zone).dst() else "STANDARD"
        before = datetime.fromtimestamp(at - 1, zone).utcoffset()
        assert before is not None
        yield f"BEGIN:{kind}"
        yield f"DTSTART:{datetime.fromtimestamp(at, UTC) + before:{_STAMP}}"
        yield from (f"TZOFFSETFROM:{offset(at - 1)}", f"TZOFFSETTO:{offset(at)}", f"END:{kind}")

    yield from ("BEGIN:VTIMEZONE", f"TZID:{zone.key}", *observance(since))
    for start in range(since, since + _WEEKS_OF_ZONE * _WEEK, _WEEK):
        if (old := offset(start)) != offset(start + _WEEK):
            week = range(start, start + _WEEK)
            yield from observance(start + bisect_left(week, True, key=lambda at: offset(at) != old))
    yield "END:VTIMEZONE"


def _utc(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):{_STAMP}}Z"


def _as_text(text: str) -> str:
    return "\\n".join(re.sub(r"[\\;,]", r"\\\g<0>", text).splitlines())


def _folded(line: str) -> bytes:
    """Never within a character."""
    pieces = [b""]
    for character in map(str.encode, line):
        if len(pieces[-1]) + len(character) > _LINE_BYTES:
            pieces.append(b" ")
        pieces[-1] += character
    return b"\r\n".join([*pieces, b""])
