"""A message as text, entities and a keyboard. Nothing is ever parsed as markup.

They are the Bot API's own JSON: making the library's objects and turning them back into it would
take longer than wording the message.
"""

import re
from collections.abc import Container
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from telegram import MessageEntity
from telegram.constants import KeyboardButtonStyle, MessageLimit

from bot.messages import Button, ButtonKind, Outgoing, Span, Style, Text

PLATFORM = "telegram"
ELLIPSIS = "…"

_ENTITY_TYPES = {
    Style.BOLD: MessageEntity.BOLD,
    Style.ITALIC: MessageEntity.ITALIC,
    Style.CODE: MessageEntity.CODE,
    Style.BLOCK: MessageEntity.PRE,
}
# Telegram finds @names in any text but monospace, and notifies their owners.
_MENTION_SIGN = re.compile(r"(?<![A-Za-z0-9_])@(?=\w|$)")
_WORD_JOINER = "\u2060"
_WEEKDAY_DATE_TIME = "wDt"

Json = dict[str, Any]


class Formatted(NamedTuple):
    text: str
    entities: tuple[Json, ...] = ()
    keyboard: Json | None = None

    @property
    def fits_caption(self) -> bool:
        return utf16_length(self.text) <= MessageLimit.CAPTION_LENGTH


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, never ending in half a character."""
    if utf16_length(text) <= limit:
        return text
    if limit <= 0:
        return ""
    return text.encode("utf-16-le")[: (limit - 1) * 2].decode("utf-16-le", "ignore") + ELLIPSIS


def format_message(
    message: Outgoing,
    bot_name: str,
    *,
    private: bool,
    refused_sites: Container[str] = (),
    moments: bool = True,
) -> Formatted:
    """A link that cannot be a button follows the text."""
    rows = []
    addresses: list[Span] = []
    for buttons in message.buttons:
        row = []
        for button in buttons:
            is_link = button.kind in (ButtonKind.LINK, ButtonKind.APP)
            if is_link and not _is_acceptable(button.target, refused_sites):
                addresses += Span(f"\n{button.label}: "), Span(button.target, Style.CODE)
            else:
                style = {"style": KeyboardButtonStyle.PRIMARY} if button.primary else {}
                row.append({"text": button.label} | _target(button, bot_name, private) | style)
        if row:
            rows.append(row)
    footer = _fit(tuple(addresses), MessageLimit.MAX_TEXT_LENGTH)
    space = MessageLimit.MAX_TEXT_LENGTH - sum(utf16_length(span.text) for span in footer)
    spans = _fit(message.text, space) + footer
    return Formatted(
        "".join(span.text for span in spans),
        _entities(spans, moments),
        {"inline_keyboard": rows} if rows else None,
    )


def _fit(text: Text, space: int) -> Text:
    """Harmless spans of at most `space` units together."""
    spans = [Span(_harmless(span), span.style, span.ref) for span in text if span.text]
    kept = shorten("".join(span.text for span in spans), space)
    fitted = []
    start = 0
    for span in spans:
        if part := kept[start : start + len(span.text)]:
            fitted.append(Span(part, span.style, span.ref))
        start += len(span.text)
    return tuple(fitted)


def _harmless(span: Span) -> str:
    text = span.text.encode("utf-8", "replace").decode("utf-8")  # lone surrogates cannot be sent
    if span.style in (Style.CODE, Style.BLOCK):
        return text
    return _MENTION_SIGN.sub(f"@{_WORD_JOINER}", text)


def _entities(spans: Text, moments: bool) -> tuple[Json, ...]:
    entities: list[Json] = []
    offset = 0
    for span in spans:
        length = utf16_length(span.text)
        place = {"offset": offset, "length": length}
        if span.style in _ENTITY_TYPES:
            entities.append({"type": _ENTITY_TYPES[span.style], **place})
        elif span.style is Style.PING and (user_id := _user_id(span.ref)):
            user = {"id": user_id, "first_name": span.text, "is_bot": False}
            entities.append({"type": MessageEntity.TEXT_MENTION, **place, "user": user})
        elif span.style is Style.MOMENT and moments:
            moment = {"unix_time": int(float(span.ref)), "date_time_format": _WEEKDAY_DATE_TIME}
            entities.append({"type": MessageEntity.DATE_TIME, **place, **moment})
        offset += length
    return tuple(entities)


def site_of(link: str) -> str:
    """Its scheme, host and port."""
    return "/".join(link.split("/")[:3])


def _user_id(person_id: str) -> int | None:
    """None for a person of another platform."""
    platform, _, local_id = person_id.partition(":")
    return int(local_id) if platform == PLATFORM and local_id.isdecimal() else None


def _is_acceptable(link: str, refused_sites: Container[str]) -> bool:
    try:
        address = urlsplit(link)
    except ValueError:
        return False
    is_web = address.scheme in ("http", "https") and "." in (address.hostname or "")
    return is_web and site_of(link) not in refused_sites


def _target(button: Button, bot_name: str, private: bool) -> Json:
    match button.kind:
        case ButtonKind.ACTION:
            return {"callback_data": button.target}
        case ButtonKind.OPEN_DM:
            return {"url": f"https://t.me/{bot_name}?start={quote(button.target)}"}
        case ButtonKind.APP if private and button.target.startswith("https://"):
            return {"web_app": {"url": button.target}}
        case _:
            return {"url": button.target}
