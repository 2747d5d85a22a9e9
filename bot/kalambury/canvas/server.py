"""The canvas as the rest of the bot sees it."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache

from aiohttp import web

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.cache import DrawingCache
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasAccess, CanvasPhase, CanvasTurn, GuessLine, Host
from bot.kalambury.canvas.drawer import Drawer
from bot.kalambury.canvas.pages import add_pages
from bot.kalambury.canvas.viewers import CanvasViewers, feed_drawer, feed_watcher
from bot.kalambury.canvas.wire import Dismissed, Reason

__all__ = ["CanvasAccess", "CanvasPhase", "CanvasServer", "CanvasTurn", "GuessLine", "Host", "link"]

log = logging.getLogger(__name__)


def link(base_url: str, secret: str) -> str:
    """Browsers keep a fragment to themselves, so previews and access logs never see the secret."""
    return f"{base_url.rstrip('/')}/canvas/#{secret}"


class CanvasServer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._drawings = DrawingCache(host)
        self._audiences: dict[str, CanvasViewers] = {}  # only of tables that have visitors
        self._visitors: Counter[str] = Counter()
        self._connections: dict[CanvasSocket, web.Application] = {}
        self._strangers: list[CanvasSocket] = []
        self._arrivals = lru_cache(limits.MAX_WATCHERS)(
            lambda table: limits.Allowance(limits.ARRIVALS)
        )
        # A drawing is painted by one thread at a time, so a heavy one leaves the other free.
        self._frame_threads = ThreadPoolExecutor(2, "frame")
        self._replay_thread = ThreadPoolExecutor(1, "replay")
        self._closed = False

    def mount(self, app: web.Application) -> None:
        """Adds the routes under /canvas/. One studio can serve several applications."""
        add_pages(app)
        app.router.add_get("/canvas/socket", self._serve_socket, allow_head=False)
        app.on_shutdown.append(self._dismiss_all)

    def has_visitors(self, table: str) -> bool:
        return table in self._visitors

    def show(self, table: str, sheet: CanvasTurn) -> None:
        """Updates the table's open pages. A new `drawing` ends the old drawer's rights."""
        if audience := self._audiences.get(table):
            audience.show(sheet)
        elif table in self._visitors:
            self._audiences[table] = CanvasViewers(table, sheet)

    async def frame(self, drawing: str) -> bytes | None:
        """The drawing as a PNG, or None while its paper is blank."""
        async with self._drawings.borrow(drawing) as found:
            return await found.frame(self._frame_threads)

    async def replay(self, drawing: str) -> bytes | None:
        """A short GIF of the drawing as it grew, or None if nothing was drawn."""
        async with self._drawings.borrow(drawing) as found:
            return await found.replay(self._replay_thread)

    async def close(self) -> None:
        """Closes every socket and saves every stroke. Call it before closing the storage."""
        self._closed = True
        await self._dismiss_all()
        await self._drawings.close()
        for threads in (self._frame_threads, self._replay_thread):
            threads.shutdown(wait=False)

    async def _dismiss_all(self, app: web.Application | None = None) -> None:
        leaving = [each for each, home in self._connections.items() if app is None or home is app]
        await asyncio.gather(*(each.dismiss(Reason.RECONNECT) for each in leaving))

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        if self._closed:
            raise web.HTTPServiceUnavailable
        connection = CanvasSocket(request)
        await connection.socket.prepare(request)
        self._connections[connection] = request.app
        try:
            await _until_dismissed(connection, self._visit(connection))
        finally:
            del self._connections[connection]
        return connection.socket

    async def _visit(self, connection: CanvasSocket) -> None:
        admission = await self._admit(connection)
        async with self._audience(admission.table) as audience:
            if admission.drawing is None:
                await self._watch(connection, audience)
            else:
                await self._draw(connection, audience, admission.drawing)

    async def _admit(self, connection: CanvasSocket) -> CanvasAccess:
        # The oldest stranger gives way, so silent sockets cannot keep a player out.
        if len(self._strangers) >= limits.MAX_STRANGERS:
            self._strangers.pop(0).dismiss(Reason.CROWDED)
        self._strangers.append(connection)
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await connection.receive()
        except TimeoutError:
            raise Dismissed(Reason.RECONNECT) from None
        finally:
            if connection in self._strangers:
                self._strangers.remove(connection)
        if not isinstance(hello, wire.Hello):
            raise Dismissed(Reason.BAD_MESSAGE)
        admission = await self._host.admit(hello.secret)
        if admission is None:
            raise Dismissed(Reason.UNKNOWN_LINK)
        return admission

    @asynccontextmanager
    async def _audience(self, table: str) -> AsyncIterator[CanvasViewers]:
        self._visitors[table] += 1
        try:
            if table not in self._audiences:
                sheet = await self._host.sheet(table)
                # A sheet shown during that wait is the newer one.
                self._audiences.setdefault(table, CanvasViewers(table, sheet))
            yield self._audiences[table]
        finally:
            self._visitors[table] -= 1
            if not self._visitors[table]:
                del self._visitors[table]
                self._audiences.pop(table, None)

    async def _watch(self, connection: CanvasSocket, audience: CanvasViewers) -> None:
        everywhere = sum(len(each.watchers) for each in self._audiences.values())
        if (
            everywhere >= limits.MAX_WATCHERS
            or len(audience.watchers) >= limits.MAX_TABLE_WATCHERS
            or not self._arrivals(audience.table).take()
        ):
            raise Dismissed(Reason.CROWDED)
        audience.watchers.add(connection)
        try:
            async with _sending(connection, feed_watcher(connection, audience, self._drawings)):
                await connection.receive()
                raise Dismissed(Reason.BAD_MESSAGE)  # a watcher's page has nothing to say
        finally:
            audience.watchers.remove(connection)

    async def _draw(self, connection: CanvasSocket, audience: CanvasViewers, name: str) -> None:
        async with self._drawings.borrow(name) as drawing:
            if audience.sheet.drawing != name:
                raise Dismissed(Reason.TURN_ENDED)
            if not drawing.pace.costly_steps.take():
                raise Dismissed(Reason.TOO_FAST)
            if audience.drawer:
                audience.drawer.dismiss(Reason.ELSEWHERE)
            audience.drawer = connection
            try:
                async with _sending(connection, feed_drawer(connection, audience, drawing)):
                    await Drawer(self._host, connection, audience, drawing).listen()
            finally:
                if audience.drawer is connection:
                    audience.drawer = None


async def _until_dismissed(connection: CanvasSocket, work: Awaitable[None]) -> None:
    """However the work ends, the socket is closed after it."""
    reason = Reason.RECONNECT
    try:
        await work
    except Dismissed as dismissal:
        reason = dismissal.reason
    except ConnectionError:
        pass
    except Exception:
        log.exception("A canvas connection failed")
    await asyncio.shield(connection.dismiss(reason))


@asynccontextmanager
async def _sending(
    connection: CanvasSocket, feed: Coroutine[None, None, None]
) -> AsyncIterator[None]:
    async def pulse() -> None:
        while True:
            await asyncio.sleep(limits.PULSE_SECONDS)
            await connection.send(wire.pulse())

    jobs = [feed, pulse()]
    tasks = [asyncio.create_task(_until_dismissed(connection, job)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for job in jobs:
            job.close()  # its task may have been cancelled before it began
