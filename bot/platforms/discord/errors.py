"""What goes wrong in a request, as a `DeliveryError`."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus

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

REQUEST_SECONDS = 20.0
# For a refusal to go faster that does not say how long to wait.
DEFAULT_RETRY_SECONDS = 5.0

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
        raise _refusal(error) from None
    except (OSError, aiohttp.ClientError) as error:
        raise Unavailable(f"no answer from Discord ({type(error).__name__})") from None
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
    if not _trying_once.get():
        return
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        async with response:
            raise Throttled(await _retry_after(response))
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        async with response:
            raise Unavailable(f"Discord answered {response.status}")


async def _retry_after(response: aiohttp.ClientResponse) -> float:
    """The body has the exact figure, but a block by Discord's proxy has only the header."""
    with suppress(aiohttp.ContentTypeError, KeyError, ValueError):
        return float((await response.json())["retry_after"])
    with suppress(KeyError, ValueError):
        return float(response.headers["Retry-After"])
    return DEFAULT_RETRY_SECONDS


def _refusal(error: discord.HTTPException) -> DeliveryError:
    cause = f"Discord answered {error.status} (code {error.code})"
    if error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == _OPENING_DMS_TOO_FAST:
        return Throttled(DEFAULT_RETRY_SECONDS)
    if error.code in _ERRORS_BY_CODE:
        return _ERRORS_BY_CODE[error.code](cause)
    if error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return Unreachable(cause)
    # A revoked token is no fault of the room or the message, which wait for a new one.
    if error.status == HTTPStatus.UNAUTHORIZED or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Unavailable(cause)
    return Rejected(cause)
