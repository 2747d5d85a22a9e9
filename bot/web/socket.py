"""One page's socket: what arrives is checked, and what leaves waits in a bounded queue."""

import time
from collections import deque
from collections.abc import Callable

import msgspec
from aiohttp import WSMsgType, web
from token_bucket import Limiter, MemoryStorage

from bot.tasks import wait_for_event
from bot.web import frames
from bot.web.frames import ActFrame, AskFrame, Farewell, HelloFrame, PageClosed
from bot.web.transport import BaseSocket


class PageSocket(BaseSocket[HelloFrame | ActFrame | AskFrame]):
    def __init__(self, request: web.Request) -> None:
        super().__init__(request, frames.MAX_FRAME_BYTES, frames.HEARTBEAT_SECONDS)
        self._limiter = Limiter(frames.FRAMES_A_SECOND, frames.FRAME_BURST, MemoryStorage())
        self._unsent: deque[object] = deque()
        self._state: Callable[[], object] | None = None
        self._state_sent_at = self._state_due = 0.0

    def _ration(self, kind: WSMsgType) -> None:
        if not self._limiter.consume("frames"):
            raise PageClosed(Farewell.TOO_FAST)

    def _decode(self, data: str | bytes) -> HelloFrame | ActFrame | AskFrame:
        try:
            frame: HelloFrame | ActFrame | AskFrame = frames.DECODER.decode(data)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            raise PageClosed(Farewell.BAD_FRAME) from None
        return frame

    def send(self, kind: str, **fields: object) -> None:
        if len(self._unsent) >= frames.MAX_UNSENT:
            self.close(Farewell.RECONNECT)
        else:
            self._unsent.append({"type": kind} | fields)
            self.news.set()

    async def send_now(self, kind: str, **fields: object) -> None:
        await self.response.send_frame(msgspec.json.encode({"type": kind} | fields), WSMsgType.TEXT)

    def send_state(self, build: Callable[[], object], pause: float = 0) -> None:
        """Only the latest is built, and it goes before all else that waits.

        With nothing else to send, it waits until `pause` seconds after the last one.
        """
        if not self._state:
            self._state_due = self._state_sent_at + pause
            self.news.set()
        self._state = build

    async def keep_sending(self) -> None:
        """A quiet socket gets a pulse, by which a page that slept knows if it is still alive."""
        shown = b""
        while not self._closing:
            early = self._state_due - time.monotonic()
            if (build := self._state) and (self._unsent or early <= 0):
                self._state, self._state_sent_at = None, time.monotonic()
                if (state := msgspec.json.encode(build())) != shown:
                    await self.response.send_frame(shown := state, WSMsgType.TEXT)
            elif self._unsent:
                frame = msgspec.json.encode(self._unsent.popleft())
                await self.response.send_frame(frame, WSMsgType.TEXT)
            else:
                self.news.clear()
                await wait_for_event(self.news, early if build else frames.PULSE_SECONDS)
                if not (build or self.news.is_set()):
                    self.send("pulse")
