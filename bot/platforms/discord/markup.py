"""A message as the arguments of discord.py's `send` and `edit`. Its text stays text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import Any

import discord

from bot.messages import Button, ButtonKind, Buttons, File, Outgoing, Span, Style, Text

PLATFORM = "discord"
MAX_CONTENT = 2000
MAX_LABEL = 80
MAX_ALT_TEXT = 1024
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


def for_sending(message: Outgoing) -> dict[str, Any]:
    files = {"file": _file(message.file)} if message.file else {}
    return _common(message) | files | {"suppress_embeds": True}


def for_editing(message: Outgoing) -> dict[str, Any]:
    """`attachments` is the full new set; where it is left out, the old one stays."""
    files = {"attachments": [_file(message.file)]} if message.file else {}
    return _common(message) | files


def target_of(custom_id: str) -> str:
    return custom_id.partition(":")[2]


def _common(message: Outgoing) -> dict[str, Any]:
    users = [discord.Object(user_id) for user_id in pinged(message.text)]
    return {
        "content": render(message.text),
        "view": _view(message.buttons),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users or False, roles=False, replied_user=False
        ),
    }


def _file(file: File) -> discord.File:
    alt = shorten(file.alt, MAX_ALT_TEXT)
    return discord.File(BytesIO(file.data), file.name, description=alt or None)


def _view(buttons: Buttons) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, row_buttons in enumerate(buttons):
        for column, button in enumerate(row_buttons):
            if button.kind is not ButtonKind.OPEN_DM:
                view.add_item(_button(button, row, column))
    # The library keeps no stopped view. A press is known by its id alone, also after a restart.
    view.stop()
    return view


def _button(button: Button, row: int, column: int) -> discord.ui.Button[discord.ui.View]:
    label = shorten(button.label, MAX_LABEL)
    if button.kind is not ButtonKind.ACTION:
        return discord.ui.Button(label=label, url=button.target, row=row)
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    # The position keeps ids unique where a target occurs twice.
    custom_id = f"{row}{column}:{button.target}"
    return discord.ui.Button(label=label, custom_id=custom_id, style=style, row=row)


def user_id_of(person_id: str) -> int | None:
    """None for a person of another platform."""
    platform, _, local_id = person_id.partition(":")
    return int(local_id) if platform == PLATFORM else None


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
        span.style not in (Style.COUNTDOWN, Style.MOMENT) and not span.text.strip()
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
        case Style.MOMENT:
            return f"<t:{round(float(span.ref))}:F>"


def _escape(text: str) -> str:
    return _LINE_MARKUP.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
