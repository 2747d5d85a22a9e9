"""The library's `Bot` on an aiohttp transport that alone knows the token."""

import io
import logging
import re
import time
import uuid
import warnings
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import BadRequest, NetworkError
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBDeprecationWarning
from yarl import URL

from bot.platforms.base import CannotStart
from bot.platforms.network import connector

OFFICIAL_API = "https://api.telegram.org"
CONNECTIONS = 256
REQUEST_SECONDS = 15.0
TRANSFER_SECONDS = 60.0

# The library puts its token in addresses, logs and exceptions, so it is given this one.
_STAND_IN = "TOKEN"
_UNQUOTABLE = re.compile(r'["\\\x00-\x1f]')


class ServerClock:
    """How far the host's clock is from Telegram's, which dates messages to the second."""

    def __init__(self) -> None:
        self._ahead = 0.0

    def observe(self, stamp: float, asked_at: float) -> None:
        """Telegram made the stamp between `asked_at` and now. What fits that is left as it is."""
        self._ahead = min(max(self._ahead, asked_at - stamp - 1), time.time() - stamp)

    def to_host_time(self, stamp: float) -> float:
        return stamp + self._ahead


class Transport(BaseRequest):
    """Takes the place of httpx, which logs every address and spends more time on a request."""

    def __init__(self, token: str, proxy: str | None) -> None:
        self._token = quote(token.strip(), safe=":")
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None
        self.clock = ServerClock()

    @property
    def read_timeout(self) -> float:
        return REQUEST_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=connector(CONNECTIONS),
                cookie_jar=aiohttp.DummyCookieJar(),
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        is_download = method == "GET"
        if isinstance(read_timeout, int | float):
            seconds = float(read_timeout)
        elif is_download or (request_data and request_data.contains_files):
            seconds = TRANSFER_SECONDS
        else:
            seconds = REQUEST_SECONDS
        status, payload = await self._exchange(method, url, request_data, seconds)
        is_answer = payload.startswith(b"{") and b'"ok"' in payload
        if status == HTTPStatus.OK and (is_download or (is_answer and b'"result"' in payload)):
            return status, payload
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise BadRequest("the file is too big")
        if status == HTTPStatus.NOT_FOUND and is_download:
            raise BadRequest("the server does not hand out this file")
        if status == HTTPStatus.OK or not is_answer:  # a proxy's page; the library would log it
            raise NetworkError(f"HTTP {status} without an answer from the Bot API")
        return status, payload.replace(self._token.encode(), _STAND_IN.encode())

    async def _exchange(
        self, method: str, url: str, request_data: RequestData | None, seconds: float
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("not connected")
        asked_at = time.time()
        try:
            async with self._session.request(
                method,
                url.replace(f"/bot{_STAND_IN}/", f"/bot{self._token}/", 1),
                data=_body(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
                proxy=self._proxy,
                allow_redirects=False,
            ) as response:
                if response.ok and url.endswith("/getMe"):  # until a sent message tells better
                    with suppress(KeyError, ValueError):
                        stamp = parsedate_to_datetime(response.headers["Date"]).timestamp()
                        self.clock.observe(stamp, asked_at)
                return response.status, await response.read()
        except (aiohttp.ClientError, OSError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
        # Raised out here so that the original, which holds the address, is not even chained.
        raise NetworkError(cause)


def _body(request_data: RequestData) -> aiohttp.Payload:
    """In one piece: aiohttp's `FormData` writes each field by itself, which is slow."""
    fields = request_data.json_parameters
    if not request_data.contains_files:
        form = URL.build(query=fields).raw_query_string.encode()
        return aiohttp.BytesPayload(form, content_type="application/x-www-form-urlencoded")
    boundary = uuid.uuid4().hex
    head = f"--{boundary}\r\nContent-Disposition: form-data; name="
    parts = [f'{head}"{name}"\r\n\r\n{value}'.encode() for name, value in fields.items()]
    for field, (name, content, media_type) in request_data.multipart_data.items():
        assert isinstance(content, bytes)
        about = f'filename="{_UNQUOTABLE.sub("_", name)}"\r\nContent-Type: {media_type}'
        parts.append(f'{head}"{field}"; {about}\r\n\r\n'.encode() + content)
    stream = io.BytesIO(b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()]))
    return aiohttp.BytesIOPayload(stream, content_type=f"multipart/form-data; boundary={boundary}")


class TelegramClient(Bot):
    """`initialize` opens the connections and asks who the bot is; `shutdown` closes them."""

    __slots__ = ("clock",)

    def __init__(self, token: str, api_url: str | None) -> None:
        _quieten_library()
        root = (api_url or OFFICIAL_API).rstrip("/")
        transport = Transport(token, _proxy_for(root))
        super().__init__(
            _STAND_IN,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
        with self._unfrozen():
            self.clock = transport.clock

    async def unparsed_updates(
        self, offset: int | None, seconds: int, kinds: Sequence[str]
    ) -> list[dict[str, Any]]:
        """`get_updates` would fail a whole batch, for ever, over one update it cannot parse."""
        updates: list[dict[str, Any]] = await self._post(
            "getUpdates",
            {"offset": offset, "timeout": seconds, "allowed_updates": kinds},
            read_timeout=seconds + REQUEST_SECONDS,
        )
        return updates

    async def write(self, method: str, **parameters: object) -> int:
        """Sends or edits a message, and returns its id.

        The library's own methods parse all of the answer, which costs as much as the request.
        """
        asked_at = time.time()
        message = await self._post(method, parameters)
        if method.startswith("send"):
            self.clock.observe(message["date"], asked_at)
        return int(message["message_id"])


def _proxy_for(root: str) -> str | None:
    """Looked up once: aiohttp's `trust_env` would do it again for each request."""
    try:
        address = urlsplit(root)
    except ValueError:
        address = urlsplit("")
    if address.scheme not in ("http", "https") or not address.hostname:
        raise CannotStart(
            "telegram.api_url is not a web address. Give the root of a Bot API server, "
            "such as http://127.0.0.1:8081, or leave it out."
        )
    if address.hostname in ("localhost", "127.0.0.1", "::1") or proxy_bypass(address.hostname):
        return None
    return getproxies().get(address.scheme)


def _quieten_library() -> None:
    # Its debug lines quote every message, racks and phrases too.
    logging.getLogger("telegram.Bot").setLevel(logging.INFO)
    # Both the old and the new type of this attribute are handled.
    warnings.filterwarnings("ignore", ".*`retry_after`", PTBDeprecationWarning)
