"""Telegram's failures in the terms of the platform contract."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

from msgspec.structs import replace
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.messages import Room
from bot.platforms.base import (
    CannotStart,
    DeliveryError,
    MessageGone,
    Rejected,
    RoomMoved,
    Throttled,
    Unavailable,
    Unreachable,
)
from bot.platforms.network import TOKEN_REFUSALS, retrying

T = TypeVar("T")

WRONG_TOKEN = (
    "Telegram refused telegram.token. Copy it again from @BotFather (/mybots, API Token); "
    "if telegram.api_url is set, check that too."
)


class LinkRefused(Rejected):
    """Telegram does not take the address of a button."""


class MomentRefused(Rejected):
    """An older self-hosted server knows no `date_time` entity, or the date is too far off."""


class TokenRefused(Unavailable):
    """A message waits until the host has mended it."""


class PollConflict(Unavailable):
    """Another poller, or a webhook."""


# A group may forbid a kind of file and still take words.
_FILE_FORBIDDEN = re.compile(
    r"rights to send (photo|animation|document|media)"
    r"|chat_send_(photos|gifs|docs|media|stickers|videos)_forbidden",
    re.IGNORECASE,
)
# A 400 has only its description to tell the causes apart.
_BAD_REQUESTS: dict[type[DeliveryError], str] = {
    LinkRefused: r"button.*url|wrong http url|url_invalid|button_type_invalid",
    MomentRefused: r"messageentity|invalid date",
    MessageGone: r"message to \w+ not found|message can't be edited|message_id_invalid"
    r"|there is no \w+ in the message",
    Unreachable: r"(chat|thread|user) not found|topic_(closed|deleted)|(enough|no) rights"
    r"|administrator rights|deactivated|peer_id_invalid|channel_private|chat_restricted"
    r"|chat_\w+_forbidden|user_is_blocked",
}
_QUOTATION = re.compile(r"""\s['"].*""", re.DOTALL)


@contextmanager
def delivery_errors(room: Room | None = None) -> Iterator[None]:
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


def _translate(error: TelegramError, room: Room | None) -> DeliveryError:
    cause = _QUOTATION.sub("", error.message)  # Telegram may quote what was being sent
    match error:
        case RetryAfter():
            return Throttled(_retry_after(error))
        case ChatMigrated() if room:
            return RoomMoved(replace(room, chat=str(error.new_chat_id)))
        case Forbidden() | BadRequest() if _FILE_FORBIDDEN.search(cause):
            return Rejected(cause)
        case Forbidden():
            return Unreachable(cause)
        case BadRequest():
            for kind, pattern in _BAD_REQUESTS.items():
                if re.search(pattern, cause, re.IGNORECASE):
                    return kind(cause)
            return Rejected(cause)
        case InvalidToken():
            return TokenRefused("the token was refused")
        case Conflict():
            return PollConflict(cause)
        case _:
            return Unavailable(cause)


def _retry_after(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def until_answered(
    request: Callable[[], Awaitable[T]], on_failure: Callable[[BaseException], None]
) -> T:
    """For what the bot cannot run without: only a token that is refused repeatedly ends it."""
    refusals = 0

    async def attempt() -> T:
        nonlocal refusals
        try:
            with delivery_errors():
                return await request()
        except DeliveryError as error:
            refusals = refusals + 1 if isinstance(error, TokenRefused) else 0
            if refusals >= TOKEN_REFUSALS:
                raise CannotStart(WRONG_TOKEN) from None
            if isinstance(error, Throttled | Unavailable):
                raise
            raise Unavailable(str(error)) from None

    return await retrying(on_failure)(attempt)
