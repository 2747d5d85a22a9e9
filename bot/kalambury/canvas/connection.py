"""One page's socket."""

import asyncio
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.wire import Dismissed, Reason

_GOODBYE_SECONDS = 2.0
_RUN = 16


class CanvasSocket:
    def __init__(self, request: web.Request) -> None:
        self.news = asyncio.Event()  # set when there may be something to send
        self._request = request
        # Compression would be done again for each watcher, and lets small messages be huge.
        self.socket = web.WebSocketResponse(
            max_msg_size=limits.MAX_MESSAGE_BYTES,
            heartbeat=limits.HEARTBEAT_SECONDS,
            compress=False,
            autoping=False,
        )
        self._received = count(1)
        self._pings = limits.Allowance(limits.PINGS)
        self._closing: asyncio.Task[None] | None = None

    async def receive(self) -> wire.Request:
        """Raises `Dismissed` once either side has closed the socket."""
        while self._closing is None:
            message = await self.socket.receive()
            # Messages that are already waiting are read in runs, so that a busy server catches up
            # by passing them on together. No run may keep the event loop to itself, though.
            if next(self._received) % _RUN == 0:
                await asyncio.sleep(0)
            match message.type:
                case WSMsgType.TEXT if self._closing is None:
                    return wire.read(message.data)
                case WSMsgType.BINARY:
                    raise Dismissed(Reason.BAD_MESSAGE)
                case WSMsgType.PING | WSMsgType.PONG if not self._pings.take():
                    raise Dismissed(Reason.TOO_FAST)
                case WSMsgType.PING:
                    await self.socket.pong(message.data)
                case WSMsgType.PONG:
                    pass
                case _:
                    break
        raise Dismissed(Reason.RECONNECT)

    async def send(self, message: str) -> None:
        await self.socket.send_str(message)

    def dismiss(self, reason: Reason) -> asyncio.Task[None]:
        """Starts closing the socket. The first reason given is the one that the page gets."""
        if self._closing is None:
            self._closing = asyncio.create_task(self._close(reason))
        return self._closing

    async def _close(self, reason: Reason) -> None:
        transport = self._request.transport
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self.socket.close(code=wire.CLOSE_CODE, message=reason.encode())
        if transport and transport.get_write_buffer_size():
            transport.abort()  # it would wait for ever for a page that does not read
