"""A message as text, entities and a keyboard. Nothing is ever parsed as markup."""

import re
from collections.abc import Container
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote, urlsplit

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity, User, WebAppInfo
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


@dataclass(frozen=True)
class Formatted:
    text: str
    entities: tuple[MessageEntity, ...] = ()
    keyboard: InlineKeyboardMarkup | None = None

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
                row.append(_button(button, bot_name, private))
        if row:
            rows.append(row)
    footer = _fit(tuple(addresses), MessageLimit.MAX_TEXT_LENGTH)
    space = MessageLimit.MAX_TEXT_LENGTH - sum(utf16_length(span.text) for span in footer)
    spans = _fit(message.text, space) + footer
    return Formatted(
        "".join(span.text for span in spans),
        _entities(spans, moments),
        InlineKeyboardMarkup(rows) if rows else None,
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


def _entities(spans: Text, moments: bool) -> tuple[MessageEntity, ...]:
    entities = []
    offset = 0
    for span in spans:
        length = utf16_length(span.text)
        if span.style in _ENTITY_TYPES:
            entities.append(MessageEntity(_ENTITY_TYPES[span.style], offset, length))
        elif span.style is Style.PING and (user_id := _user_id(span.ref)):
            user = User(user_id, span.text, is_bot=False)
            entities.append(MessageEntity(MessageEntity.TEXT_MENTION, offset, length, user=user))
        elif span.style is Style.MOMENT and moments:
            moment = datetime.fromtimestamp(float(span.ref), UTC)
            entities.append(
                MessageEntity(
                    MessageEntity.DATE_TIME,
                    offset,
                    length,
                    unix_time=moment,
                    date_time_format=_WEEKDAY_DATE_TIME,
                )
            )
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


def _button(button: Button, bot_name: str, private: bool) -> InlineKeyboardButton:
    style = KeyboardButtonStyle.PRIMARY if button.primary else None
    match button.kind:
        case ButtonKind.ACTION:
            return InlineKeyboardButton(button.label, callback_data=button.target, style=style)
        case ButtonKind.OPEN_DM:
            link = f"https://t.me/{bot_name}?start={quote(button.target)}"
            return InlineKeyboardButton(button.label, url=link, style=style)
        case ButtonKind.APP if private and button.target.startswith("https://"):
            app = WebAppInfo(button.target)
            return InlineKeyboardButton(button.label, web_app=app, style=style)
        case _:
            return InlineKeyboardButton(button.label, url=button.target, style=style)
