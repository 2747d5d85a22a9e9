"""Spans as Discord's Markdown, in which their text stays text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from bot.messages import Span, Style, Text
from bot.platforms.discord.addresses import user_id_of

MAX_CONTENT = 2000
ELLIPSIS = "…"

_MARKUP = re.compile(
    r"""
      [\\*_~`|\[<]
    | @(?=everyone|here)
    | :(?=//|\w+:)            # a link, an emoji's name
    """,
    re.VERBOSE,
)
# Headings, quotes and lists, which count only where a line begins.
_LINE_MARKUP = re.compile(r"^([^\S\n]*(?:\d+(?=\.(?:\s|$))|(?=[#>+-])))(.)", re.MULTILINE)
_EMPHASIS = {Style.BOLD: "**", Style.ITALIC: "*"}
_MARKS = ("*", "`")
_ZERO_WIDTH_SPACE = "\u200b"
# Nothing can be escaped inside code, so a backtick gives way to its look-alike.
_GRAVE_ACCENT = "\u02cb"


def render(text: Text) -> str:
    """Cuts what is too long inside a span, so that no markup is left open."""
    spans = list(_joined(text))
    whole = ""
    for span in spans:
        whole = _append(whole, span)
    return whole if _length(whole) <= MAX_CONTENT else _cut(spans)


def pinged(text: Text) -> list[int]:
    ids = (user_id_of(span.ref) for span in text if span.style is Style.PING)
    return [user_id for user_id in dict.fromkeys(ids) if user_id is not None]


def shorten(label: str, limit: int) -> str:
    """For the fields that take no markup."""
    if _length(label) <= limit:
        return label
    units = label.encode("utf-16-le", "replace")[: 2 * (limit - len(ELLIPSIS))]
    return units.decode("utf-16-le", "ignore") + ELLIPSIS


def _length(content: str) -> int:
    """In UTF-16 units, the stricter of the two ways to count."""
    return len(content.encode("utf-16-le", "replace")) // 2


def _joined(text: Text) -> Iterator[Span]:
    """Plain neighbours become one span, because markup could form across their seam."""
    for is_plain, spans in groupby(text, _is_plain):
        if is_plain:
            yield Span("".join(span.text for span in spans))
        else:
            yield from spans


def _is_plain(span: Span) -> bool:
    if span.style is Style.PING:
        return user_id_of(span.ref) is None
    return span.style is Style.PLAIN or (
        span.style is not Style.COUNTDOWN and not span.text.strip()
    )


def _cut(spans: list[Span]) -> str:
    content = ""
    for span in spans:
        longer = _append(content, span)
        if not _leaves_room(longer):
            return _append_beginning(content, span) + ELLIPSIS
        content = longer
    return content


def _leaves_room(content: str) -> bool:
    return _length(content + ELLIPSIS) <= MAX_CONTENT


def _append_beginning(content: str, span: Span) -> str:
    def with_first(count: int) -> str:
        beginning = span.text[:count].rstrip()
        return _append(content, Span(beginning, span.style, span.ref)) if beginning else content

    counts = range(1, len(span.text) + 1)
    return with_first(bisect_right(counts, False, key=lambda n: not _leaves_room(with_first(n))))


def _append(content: str, span: Span) -> str:
    piece = _marked_up(span)
    # Marks that touch would be read as one longer mark.
    if content.endswith(_MARKS) and piece.startswith(content[-1]):
        return content + _ZERO_WIDTH_SPACE + piece
    return content + piece


def _marked_up(span: Span) -> str:
    match span.style:
        case Style.PLAIN:
            return _escape(span.text)
        case Style.BOLD | Style.ITALIC:
            mark = _EMPHASIS[span.style]
            before, words, after = span.text.partition(span.text.strip())
            return f"{before}{mark}{_escape(words)}{mark}{after}"
        case Style.CODE:
            return f"`{span.text.replace('`', _GRAVE_ACCENT)}`"
        case Style.BLOCK:
            return f"```\n{span.text.replace('`', _GRAVE_ACCENT)}\n```"
        case Style.PING:
            return f"<@{user_id_of(span.ref)}>"
        case Style.COUNTDOWN:
            return f"<t:{round(float(span.ref))}:R>"


def _escape(text: str) -> str:
    return _LINE_MARKUP.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
