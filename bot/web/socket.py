"""One page's socket: what arrives is checked, and what leaves waits in a bounded queue."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from token_bucket import Limiter, MemoryStorage

from bot.tasks import wait_for_event
from bot.web import frames
from bot.web.frames import ActFrame, AskFrame, Farewell, HelloFrame, PageClosed

_GOODBYE_SECONDS = 2.0


class PageSocket:
    def __init__(self, request: web.Request) -> None:
        self._request = request
        # Compression would let a small frame be huge.
        self.response = web.WebSocketResponse(
            max_msg_size=frames.MAX_FRAME_BYTES,
            heartbeat=frames.HEARTBEAT_SECONDS,
            compress=False,
            autoping=False,
        )
        self._limiter = Limiter(frames.FRAMES_A_SECOND, frames.FRAME_BURST, MemoryStorage())
        self._unsent: deque[object] = deque()
        self._state: Callable[[], object] | None = None
        self._news = asyncio.Event()
        self._closing: asyncio.Task[None] | None = None

    async def receive(self) -> HelloFrame | ActFrame | AskFrame:
        """Raises `PageClosed` once either side has closed the socket."""
        while not self._closing:
            message = await self.response.receive()
            if not self._limiter.consume("frames"):
                raise PageClosed(Farewell.TOO_FAST)
            if message.type is WSMsgType.PING:
                await self.response.pong(message.data)
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY) and not self._closing:
                try:
                    frame: HelloFrame | ActFrame | AskFrame = frames.DECODER.decode(message.data)
                except (msgspec.DecodeError, RecursionError, UnicodeError):
                    raise PageClosed(Farewell.BAD_FRAME) from None
                return frame
            elif message.type is not WSMsgType.PONG:
                break
        raise PageClosed(Farewell.RECONNECT)

    def send(self, kind: str, **fields: object) -> None:
        if len(self._unsent) >= frames.MAX_UNSENT:
            self.close(Farewell.RECONNECT)
        else:
            self._unsent.append({"type": kind} | fields)
            self._news.set()

    async def send_now(self, kind: str, **fields: object) -> None:
        await self.response.send_frame(msgspec.json.encode({"type": kind} | fields), WSMsgType.TEXT)

    def send_state(self, build: Callable[[], object]) -> None:
        """Only the latest is built, and it goes before all else that waits."""
        self._state = build
        self._news.set()

    async def keep_sending(self) -> None:
        """A quiet socket gets a pulse, by which a page that slept knows if it is still alive."""
        shown = b""
        while not self._closing:
            if build := self._state:
                self._state = None
                if (state := msgspec.json.encode(build())) != shown:
                    await self.response.send_frame(shown := state, WSMsgType.TEXT)
            elif self._unsent:
                frame = msgspec.json.encode(self._unsent.popleft())
                await self.response.send_frame(frame, WSMsgType.TEXT)
            else:
                self._news.clear()
                await wait_for_event(self._news, frames.PULSE_SECONDS)
                if not self._news.is_set():
                    self.send("pulse")

    def close(self, reason: Farewell) -> asyncio.Task[None]:
        """The first reason given is the one that the page gets."""
        self._closing = self._closing or asyncio.create_task(self._close(reason))
        return self._closing

    async def _close(self, reason: Farewell) -> None:
        transport = self._request.transport
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self.response.close(code=frames.CLOSE_CODE, message=reason.encode())
        if transport and transport.get_write_buffer_size():
            transport.abort()  # it would wait for ever for a page that does not read
