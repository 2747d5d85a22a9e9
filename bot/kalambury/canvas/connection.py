"""One page's socket to the canvas."""

import asyncio

from aiohttp import WSMsgType, web

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.wire import Reason
from bot.web.frames import PageClosed
from bot.web.transport import BaseSocket


class CanvasSocket(BaseSocket[wire.Request]):
    dismiss = BaseSocket.close

    def __init__(self, request: web.Request) -> None:
        super().__init__(request, limits.MAX_MESSAGE_BYTES, limits.HEARTBEAT_SECONDS)
        self._pings = limits.Allowance(limits.PINGS)

    async def send(self, message: str) -> None:
        await self.response.send_str(message)

    async def keep_pulsing(self) -> None:
        while True:
            await asyncio.sleep(limits.PULSE_SECONDS)
            await self.send(wire.pulse())

    def _ration(self, kind: WSMsgType) -> None:
        if kind in (WSMsgType.PING, WSMsgType.PONG) and not self._pings.take():
            raise PageClosed(Reason.TOO_FAST)

    def _decode(self, data: str | bytes) -> wire.Request:
        return wire.read(data)
