"""One page's socket: what arrives is checked, and what leaves waits in a bounded queue."""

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

    def send_state(self, build: Callable[[], object]) -> None:
        """Only the latest is built, and it goes before all else that waits."""
        self._state = build
        self.news.set()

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
                self.news.clear()
                await wait_for_event(self.news, frames.PULSE_SECONDS)
                if not self.news.is_set():
                    self.send("pulse")
