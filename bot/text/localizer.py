"""Speaking to one audience: in its language, with its table's names, buttons and clock."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.messages import Button, Buttons, Span, Style, Text, plain
from bot.text.catalogue import Argument, as_text, merge, translate

MINUTE, HOUR, DAY = 60, 3600, 86400
_NAME_LIST_BYTES = 2000  # in UTF-16: half of a Discord message
_PART_LENGTH = 1900  # a Discord message has 2000 units


class Denied(Exception):
    """A request that cannot be met, with the catalogue's key that says why."""

    def __init__(self, key: str, **arguments: Argument) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class Target(NamedTuple):
    """What a button does: a command, for a table, in a turn (or "" for any)."""

    command: str
    table: str = ""
    turn: str = ""
    text: str = ""

    def encode(self) -> str:
        return "|".join(self)

    @classmethod
    def decode(cls, target: str) -> "Target":
        return cls(*target.split("|", 3))


@dataclass(frozen=True)
class Localizer:
    """`deadline` is in Unix seconds; `room` is the key of the room that is spoken to."""

    language: str
    room: str = ""
    table: str = ""
    turn: int = 0
    names: Mapping[str, str] = field(default_factory=dict)
    deadline: float | None = None
    has_page: bool = False  # whether that room's players can reach the pages

    def __call__(self, key: str, /, **arguments: Argument) -> Text:
        return translate(self.language, key, arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self(key, **arguments))

    def name(self, player: str) -> str:
        return self.names.get(player) or self.plain("table-somebody")

    def name_list(self, players: Iterable[str]) -> str:
        names = list(map(self.name, players))
        while len(", ".join(names).encode("utf-16")) > _NAME_LIST_BYTES:
            names[-2:] = ["…"]
        return ", ".join(names)

    def ping(self, player: str) -> Span:
        return Span(self.name(player), Style.PING, player)

    def duration(self, seconds: float) -> str:
        whole = max(0, math.ceil(seconds))
        for unit, key in ((DAY, "table-days"), (HOUR, "table-hours"), (MINUTE, "table-minutes")):
            if whole >= 3 * unit or (whole and whole % unit == 0):
                return self.plain(key, count=round(whole / unit))
        return self.plain("table-seconds", count=whole)

    def countdown(self) -> Span:
        """Reads "in 45 s", as Discord words a timestamp."""
        deadline = self.deadline or time.time()
        left = self.duration(round(deadline - time.time()))
        return Span(self.plain("table-in", time=left), Style.COUNTDOWN, str(round(deadline)))

    def button(
        self, label: str, command: str, text: object = "", *, primary: bool = False
    ) -> Button:
        """Good for as long as the table lasts."""
        return Button(label, Target(command, self.table, "", str(text)).encode(), primary=primary)

    def turn_button(
        self, label: str, command: str, text: object = "", *, primary: bool = False
    ) -> Button:
        """Good for this turn only."""
        target = Target(command, self.table, str(self.turn), str(text))
        return Button(label, target.encode(), primary=primary)


def wind_countdowns(text: Text, language: str) -> Text:
    return tuple(
        Localizer(language, deadline=float(span.ref)).countdown()
        if language and span.style is Style.COUNTDOWN
        else span
        for span in text
    )


def join(separator: str, parts: Iterable[Argument | None]) -> Text:
    """Leaves out the parts that are None or empty."""
    spans: list[Span] = []
    for part in parts:
        if part:
            spans += [Span(separator if spans else ""), *as_text(part)]
    return merge(tuple(spans))


def lines(*parts: Argument | None) -> Text:
    return join("\n", parts)


def paragraphs(*parts: Argument | None) -> Text:
    return join("\n\n", parts)


def in_parts(text: Text) -> list[Text]:
    """Breaks a long list between its lines, so that each part fits a message anywhere."""
    all_lines: list[list[Span]] = [[]]
    for span in text:
        first, *rest = span.text.split("\n")
        all_lines[-1].append(Span(first, span.style, span.ref))
        all_lines += [[Span(each, span.style, span.ref)] for each in rest]
    parts: list[list[Span]] = []
    room = 0
    for line in all_lines:
        length = 1 + sum(map(_marked_up_length, line))
        if length > room:
            parts.append([])
            room = _PART_LENGTH
        if parts[-1] or plain(tuple(line)):
            parts[-1] += [Span("\n" if parts[-1] else ""), *line]
            room -= length
    return [merge(tuple(part)) for part in parts]


def _marked_up_length(span: Span) -> int:
    """At most: a sign may need an escape or two units, and a style needs its marks."""
    signs = sum(not (char.isspace() or (char.isalnum() and char < "\uffff")) for char in span.text)
    return len(span.text) + signs + 4 * (span.style is not Style.PLAIN)


def rows(buttons: Sequence[Button | None], width: int = 3) -> Buttons:
    """Leaves out the buttons that are None."""
    present = [button for button in buttons if button]
    return tuple(tuple(present[n : n + width]) for n in range(0, len(present), width))
