"""Telegram's failures in the terms of the platform contract."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from msgspec.structs import replace
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.messages import Room
from bot.platforms.base import (
    DeliveryError,
    MessageGone,
    Moved,
    Rejected,
    Throttled,
    Unavailable,
    Unreachable,
)

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 30.0

WRONG_TOKEN = (
    "Telegram refused telegram.token. Copy it again from @BotFather (/mybots, API Token); "
    "if telegram.api_url is set, check that too."
)


class LinkRefused(Rejected):
    """Telegram does not take the address of a button."""


# A 400 has only its description to tell the causes apart.
_BAD_REQUESTS: dict[type[DeliveryError], str] = {
    LinkRefused: r"button.*url|wrong http url|url_invalid|button_type_invalid",
    MessageGone: r"message to \w+ not found|message can't be edited|message_id_invalid"
    r"|there is no \w+ in the message",
    Unreachable: r"(chat|thread|user) not found|topic_(closed|deleted)|(enough|no) rights"
    r"|administrator rights|deactivated|peer_id_invalid|channel_private|chat_restricted"
    r"|chat_\w+_forbidden|user_is_blocked",
}
_QUOTATION = re.compile(r"""\s['"].*""", re.DOTALL)


@contextmanager
def delivery_errors(room: Room) -> Iterator[None]:
    try:
        yield
    except TelegramError as error:
        raise _translate(error, room) from None


@contextmanager
def unless_unchanged() -> Iterator[None]:
    """An edit that changes nothing has done its job."""
    try:
        yield
    except BadRequest as error:
        if "message is not modified" not in error.message.lower():
            raise


def _translate(error: TelegramError, room: Room) -> DeliveryError:
    cause = _QUOTATION.sub("", error.message)  # Telegram may quote what was being sent
    match error:
        case RetryAfter():
            return Throttled(_retry_after(error))
        case ChatMigrated():
            return Moved(replace(room, chat=str(error.new_chat_id)))
        case Forbidden():
            return Unreachable(cause)
        case BadRequest():
            for kind, pattern in _BAD_REQUESTS.items():
                if re.search(pattern, cause, re.IGNORECASE):
                    return kind(cause)
            return Rejected(cause)
        case _:  # a revoked token too: the message should wait until the host has mended it
            return Unavailable(cause)


def _retry_after(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Backoff:
    """Pauses that double with each failure, or last as long as Telegram asks."""

    def __init__(self) -> None:
        self._seconds = FIRST_PAUSE_SECONDS

    def reset(self) -> None:
        self._seconds = FIRST_PAUSE_SECONDS

    async def pause(self, error: TelegramError) -> None:
        asked = _retry_after(error) if isinstance(error, RetryAfter) else 0
        await asyncio.sleep(max(asked, self._seconds))
        self._seconds = min(self._seconds * 2, LONGEST_PAUSE_SECONDS)
