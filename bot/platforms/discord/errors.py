"""What goes wrong in a request, as a `DeliveryError`."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.platforms.base import (
    DeliveryError,
    MessageGone,
    Rejected,
    Throttled,
    Unavailable,
    Unreachable,
)

REQUEST_SECONDS = 30.0
# For a refusal to go faster that does not say how long to wait.
DEFAULT_RETRY_SECONDS = 5.0

_SESSION_CLOSED = "Session is closed"  # aiohttp has no type for it
_OPENING_DMS_TOO_FAST = 40003
_ERRORS_BY_CODE: Mapping[int, type[DeliveryError]] = {
    10008: MessageGone,  # unknown message
    30046: MessageGone,  # too many edits to messages over an hour old
    50005: MessageGone,  # written by another account, as after a change of token
    50083: MessageGone,  # the thread is archived, and a new message reopens it
    50007: Unreachable,  # the DM is closed
    50278: Unreachable,  # no server in common
    50033: Unreachable,  # no such recipient
    160005: Unreachable,  # the thread is locked
    200000: Rejected,  # blocked by AutoMod
}


class GloballyThrottled(Throttled):
    """The limit is on the bot as a whole."""


_trying_once: ContextVar[bool] = ContextVar("trying_once", default=False)


@asynccontextmanager
async def delivering(*, once: bool = True) -> AsyncIterator[None]:
    """Bounds the requests made inside, and turns their failure into a `DeliveryError`.

    The cause is dropped, because the library's errors may quote an address or a message.
    """
    previous = _trying_once.set(once)
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            yield
    except discord.RateLimited as error:
        raise Throttled(error.retry_after) from None
    except discord.HTTPException as error:
        raise _refusal(error.status, error.code) from None
    except (OSError, aiohttp.ClientError) as error:
        raise Unavailable(f"no answer from Discord ({type(error).__name__})") from None
    except RuntimeError as error:
        if str(error) != _SESSION_CLOSED:
            raise
        raise Unavailable("the connection to Discord was closed") from None
    finally:
        _trying_once.reset(previous)


def retry_stopper() -> aiohttp.TraceConfig:
    """Reports a 429 or 5xx inside `delivering` before the library can sleep on it.

    The library has no switch for its retries, and a timeout that ended its sleep on a global
    limit would leave every later request locked out.
    """
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_stop_retry)
    return trace


async def _stop_retry(
    _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    response = request.response
    if _trying_once.get() and response.status >= HTTPStatus.TOO_MANY_REQUESTS:
        async with response:
            body = await _body(response)
        wait = body.get("retry_after") or response.headers.get("Retry-After")
        # A 429 that is no JSON comes from Discord's proxy, which blocks the whole address.
        is_global = not body or body.get("global") or "X-RateLimit-Global" in response.headers
        if response.status == HTTPStatus.TOO_MANY_REQUESTS and is_global:
            raise GloballyThrottled(float(wait or DEFAULT_RETRY_SECONDS))
        raise _refusal(response.status, body.get("code", 0), wait)


async def _body(response: aiohttp.ClientResponse) -> Mapping[str, Any]:
    """Empty when the answer is a page from Discord's proxy."""
    try:
        return dict(await response.json())
    except (aiohttp.ContentTypeError, TypeError, ValueError):
        return {}


def _refusal(status: int, code: int, retry_after: float | str | None = None) -> DeliveryError:
    cause = f"Discord answered {status} (code {code})"
    if code in _ERRORS_BY_CODE:
        return _ERRORS_BY_CODE[code](cause)
    if status == HTTPStatus.TOO_MANY_REQUESTS or code == _OPENING_DMS_TOO_FAST:
        return Throttled(float(retry_after or DEFAULT_RETRY_SECONDS))
    if status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        # Discord's own refusals carry a code; a proxy's say nothing of the room.
        return Unreachable(cause) if code else Unavailable(cause)
    # A revoked token is no fault of the room or the message, which wait for a new one.
    if status == HTTPStatus.UNAUTHORIZED or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Unavailable(cause)
    return Rejected(cause)
