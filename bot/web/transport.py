"""What every socket of the public server needs: a greeting in time, and an end."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from aiohttp import WSMsgType, web

from bot.web import frames
from bot.web.frames import Farewell, PageClosed

log = logging.getLogger(__name__)

Frame = TypeVar("Frame")

_GOODBYE_SECONDS = 2.0
_RUN = 16


class BaseSocket(ABC, Generic[Frame]):
    def __init__(self, request: web.Request, max_bytes: int, heartbeat: float) -> None:
        self.request = request
        # Compression would be done again for each reader, and lets a small frame be huge.
        self.response = web.WebSocketResponse(
            max_msg_size=max_bytes, heartbeat=heartbeat, compress=False, autoping=False
        )
        self.news = asyncio.Event()  # set when there may be something to send
        self.senders: list[asyncio.Task[None]] = []
        self._received = 0
        self._closing: asyncio.Task[None] | None = None

    @abstractmethod
    def _ration(self, kind: WSMsgType) -> None:
        """Raises `PageClosed` if such messages come too fast."""

    @abstractmethod
    def _decode(self, data: str | bytes) -> Frame:
        """Raises `PageClosed` for what is not a frame."""

    async def receive(self) -> Frame:
        """Raises `PageClosed` once either side has closed the socket."""
        while not self._closing:
            message = await self.response.receive()
            # Messages that are already waiting are read in runs, so that a busy server catches up
            # by passing them on together. No run may keep the event loop to itself, though.
            self._received += 1
            if self._received % _RUN == 0:
                await asyncio.sleep(0)
            self._ration(message.type)
            if message.type is WSMsgType.PING:
                await self.response.pong(message.data)
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY) and not self._closing:
                return self._decode(message.data)
            elif message.type is not WSMsgType.PONG:
                break
        raise PageClosed(Farewell.RECONNECT)

    def start_sender(self, work: Callable[[], Awaitable[None]]) -> None:
        """It runs until the visit is over. If it ends first, the socket is closed."""
        self.senders.append(asyncio.create_task(self.close_after(work)))

    async def close_after(self, work: Callable[[], Awaitable[None]]) -> None:
        reason: str = Farewell.RECONNECT
        try:
            await work()
        except PageClosed as closed:
            reason = closed.reason
        except ConnectionError:
            pass
        except Exception:
            log.exception("A page's connection failed")
        await asyncio.shield(self.close(reason))

    def close(self, reason: str) -> asyncio.Task[None]:
        """The first reason given is the one that the page gets."""
        self._closing = self._closing or asyncio.create_task(self._close(reason))
        return self._closing

    async def _close(self, reason: str) -> None:
        transport = self.request.transport
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self.response.close(code=frames.CLOSE_CODE, message=reason.encode())
        if transport and transport.get_write_buffer_size():
            transport.abort()  # it would wait for ever for a page that does not read


Socket = TypeVar("Socket", bound=BaseSocket[Any])


class OpenSockets(Generic[Socket]):
    """Those of one route, which several applications may have."""

    def __init__(self) -> None:
        self.all: set[Socket] = set()
        self._strangers: list[Socket] = []

    async def serve(
        self, socket: Socket, visit: Callable[[Socket, object], Awaitable[None]]
    ) -> web.StreamResponse:
        """`visit` is given the socket's first frame."""

        async def greet_and_visit() -> None:
            await visit(socket, await self._first_frame(socket))

        await socket.response.prepare(socket.request)
        self.all.add(socket)
        try:
            await socket.close_after(greet_and_visit)
        finally:
            self.all.remove(socket)
            for sender in socket.senders:
                sender.cancel()
        return socket.response

    async def close(self, app: web.Application | None = None) -> None:
        leaving = [each for each in self.all if app is None or each.request.app is app]
        await asyncio.gather(*(each.close(Farewell.RECONNECT) for each in leaving))

    async def _first_frame(self, socket: Socket) -> object:
        # The oldest stranger gives way, so silent sockets cannot keep a player out.
        if len(self._strangers) >= frames.MAX_STRANGERS:
            self._strangers.pop(0).close(Farewell.CROWDED)
        self._strangers.append(socket)
        try:
            async with asyncio.timeout(frames.HELLO_SECONDS):
                return await socket.receive()
        except TimeoutError:
            raise PageClosed(Farewell.RECONNECT) from None
        finally:
            if socket in self._strangers:
                self._strangers.remove(socket)
