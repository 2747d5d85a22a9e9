"""What the adapters' connections share: certificates, and trying again."""

import asyncio
import ssl
from collections.abc import Callable

import aiohttp
import truststore
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from bot.platforms.base import Throttled, Unavailable

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 30.0
# A proxy may answer 401 by mistake, so a token is given up only after so many in a row.
TOKEN_REFUSALS = 3


def connector(limit: int) -> aiohttp.TCPConnector:
    """Trusts the system's certificates: python.org's macOS build finds none by itself."""
    return aiohttp.TCPConnector(limit=limit, ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


def retrying(on_failure: Callable[[BaseException], None] = lambda error: None) -> AsyncRetrying:
    """Outlasts passing faults, with pauses that double or are as long as the platform asks.

    `on_failure` is called before each pause, and may raise to give up.
    """

    def pause(state: RetryCallState) -> float:
        error = failure_of(state)
        asked = error.retry_after if isinstance(error, Throttled) else 0
        return max(asked, wait_exponential(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)(state))

    return AsyncRetrying(
        sleep=asyncio.sleep,
        retry=retry_if_exception_type((Throttled, Unavailable)),
        wait=pause,
        before_sleep=lambda state: on_failure(failure_of(state)),
    )


def failure_of(state: RetryCallState) -> BaseException:
    assert state.outcome is not None
    error = state.outcome.exception()
    assert error is not None
    return error
