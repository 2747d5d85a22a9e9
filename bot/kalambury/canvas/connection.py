"""One page's socket to the canvas."""

import asyncio

from aiohttp import WSMsgType, web

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.wire import Reason
from bot.web.frames import PageClosed
from bot.web.transport import BaseSocket

_SMALL_BYTES = 16 * 1024  # well below what makes asyncio pause a writer


class CanvasSocket(BaseSocket[wire.Request]):
    dismiss = BaseSocket.close

    def __init__(self, request: web.Request) -> None:
        super().__init__(request, limits.MAX_MESSAGE_BYTES, limits.HEARTBEAT_SECONDS)
        self._pings = limits.Allowance(limits.PINGS)

    async def send(self, message: str) -> None:
        await self.response.send_str(message)

    def takes_at_once(self, message: bytes) -> bool:
        """Whether nothing has to go first, and sending it cannot make the sender wait."""
        transport = self.request.transport
        if not transport or self.news.is_set():
            return False
        return len(message) < _SMALL_BYTES and not transport.get_write_buffer_size()

    async def keep_pulsing(self) -> None:
        while True:
            await asyncio.sleep(limits.PULSE_SECONDS)
            await self.send(wire.pulse())

    def _ration(self, kind: WSMsgType) -> None:
        if kind in (WSMsgType.PING, WSMsgType.PONG) and not self._pings.take():
            raise PageClosed(Reason.TOO_FAST)

    def _decode(self, data: str | bytes) -> wire.Request:
        return wire.read(data)
