"""The canvas as the rest of the bot sees it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from aiohttp import web
from cachetools import LRUCache

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.cache import DrawingCache
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasAccess, CanvasPhase, CanvasTurn, GuessLine
from bot.kalambury.canvas.drawer import Drawer
from bot.kalambury.canvas.pages import add_pages
from bot.kalambury.canvas.viewers import CanvasViewers, feed_drawer, feed_watcher
from bot.kalambury.canvas.wire import Reason
from bot.web.frames import PageClosed
from bot.web.transport import OpenSockets

if TYPE_CHECKING:
    from bot.kalambury.canvas.actions import CanvasActions

__all__ = ["CanvasAccess", "CanvasPhase", "CanvasServer", "CanvasTurn", "GuessLine", "link"]

HEAVY_FRAME_SECONDS = 0.25


def link(base_url: str, secret: str) -> str:
    """Browsers keep a fragment to themselves, so previews and access logs never see the secret."""
    return f"{base_url.rstrip('/')}/canvas/#{secret}"


class CanvasServer:
    def __init__(self, host: "CanvasActions") -> None:
        self.drawings = DrawingCache(host)
        self._actions = host
        self._viewers: dict[str, CanvasViewers] = {}  # only of tables that have visitors
        self._visitors: Counter[str] = Counter()
        self._sockets: OpenSockets[CanvasSocket] = OpenSockets()
        self._arrivals = LRUCache[str, limits.Allowance](limits.MAX_WATCHERS)
        # A drawing is painted by one thread at a time, so a heavy one leaves the other free.
        self._frame_threads = ThreadPoolExecutor(2, "frame")
        self._frame_turn = asyncio.Lock()
        self._replay_thread = ThreadPoolExecutor(1, "replay")
        self._closed = False

    def mount(self, app: web.Application) -> None:
        """Adds the routes under /canvas/. One server can serve several applications."""
        add_pages(app)
        app.router.add_get("/canvas/socket", self._serve, allow_head=False)
        app.on_shutdown.append(self._sockets.close)

    def has_visitors(self, table: str) -> bool:
        return table in self._visitors

    def show(self, table: str, sheet: CanvasTurn) -> None:
        """Updates the table's open pages. A new `drawing` ends the old drawer's rights."""
        if viewers := self._viewers.get(table):
            viewers.show(sheet)
        elif table in self._visitors:
            self._viewers[table] = CanvasViewers(table, sheet)

    async def frame(self, drawing: str) -> bytes | None:
        """The drawing as a PNG, or None while its paper is blank."""
        async with self.drawings.borrow(drawing) as found:
            # Two painters at once would starve the strokes, so only a heavy frame is overtaken.
            async with asyncio.TaskGroup() as group, self._frame_turn:
                painting = group.create_task(found.frame(self._frame_threads))
                await asyncio.wait([painting], timeout=HEAVY_FRAME_SECONDS)
            return painting.result()

    async def replay(self, drawing: str) -> bytes | None:
        """A short GIF of the drawing as it grew, or None if nothing was drawn."""
        async with self.drawings.borrow(drawing) as found:
            return await found.replay(self._replay_thread)

    async def close(self) -> None:
        """Closes every socket and saves every stroke. Call it before closing the storage."""
        self._closed = True
        await self._sockets.close()
        await self.drawings.close()
        for threads in (self._frame_threads, self._replay_thread):
            threads.shutdown(wait=False)

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if self._closed:
            raise web.HTTPServiceUnavailable
        return await self._sockets.serve(CanvasSocket(request), self._visit)

    async def _visit(self, socket: CanvasSocket, hello: object) -> None:
        if not isinstance(hello, wire.Hello):
            raise PageClosed(Reason.BAD_MESSAGE)
        if not (access := await self._actions.admit(hello.secret)):
            raise PageClosed(Reason.UNKNOWN_LINK)
        socket.start_sender(socket.keep_pulsing)
        async with self._among_viewers(access.table) as viewers:
            if access.drawing is None or access.looking:
                await self._watch(socket, viewers, access.drawing)
            else:
                await self._draw(socket, viewers, access.drawing)

    @asynccontextmanager
    async def _among_viewers(self, table: str) -> AsyncIterator[CanvasViewers]:
        self._visitors[table] += 1
        try:
            if table not in self._viewers:
                turn = await self._actions.sheet(table)
                # A turn shown during that wait is the newer one.
                self._viewers.setdefault(table, CanvasViewers(table, turn))
            yield self._viewers[table]
        finally:
            self._visitors[table] -= 1
            if not self._visitors[table]:
                del self._visitors[table]
                self._viewers.pop(table, None)

    async def _watch(self, socket: CanvasSocket, viewers: CanvasViewers, only: str | None) -> None:
        everywhere = sum(len(each.watchers) for each in self._viewers.values())
        arrivals = self._arrivals.setdefault(viewers.table, limits.Allowance(limits.ARRIVALS))
        if (
            everywhere >= limits.MAX_WATCHERS
            or len(viewers.watchers) >= limits.MAX_TABLE_WATCHERS
            or not arrivals.take()
        ):
            raise PageClosed(Reason.CROWDED)
        viewers.watchers.add(socket)
        socket.start_sender(partial(feed_watcher, socket, viewers, self.drawings, only))
        try:
            await socket.receive()
            raise PageClosed(Reason.BAD_MESSAGE)  # a watcher's page has nothing to say
        finally:
            viewers.watchers.remove(socket)

    async def _draw(self, socket: CanvasSocket, viewers: CanvasViewers, name: str) -> None:
        async with self.drawings.borrow(name) as drawing:
            if viewers.turn.drawing != name:
                raise PageClosed(Reason.TURN_ENDED)
            if not drawing.pace.costly_steps.take():
                raise PageClosed(Reason.TOO_FAST)
            if viewers.drawer:
                viewers.drawer.close(Reason.ELSEWHERE)
            viewers.drawer = socket
            socket.start_sender(partial(feed_drawer, socket, viewers, drawing))
            try:
                await Drawer(self._actions, socket, viewers, drawing).listen()
            finally:
                viewers.wake_watchers()  # for the last steps
                if viewers.drawer is socket:
                    viewers.drawer = None
