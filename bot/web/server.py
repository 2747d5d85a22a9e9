"""The public server. It has the players' pages and a health check, and nothing else."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from weakref import WeakSet

from aiohttp import web
from aiohttp.http import HttpProcessingError

MAX_PLAIN_CONNECTIONS = 200  # other than sockets
_SHUTDOWN_SECONDS = 3.0

log = logging.getLogger(__name__)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Anybody can send a malformed request, and must not fill the log with it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log.addFilter(_is_our_fault)


def add_health(app: web.Application, healthy: Callable[[], Awaitable[bool]] | None) -> None:
    async def health(request: web.Request) -> web.Response:
        if healthy is None or await healthy():
            return web.Response(text="ok")
        return web.Response(status=503, text="unhealthy")

    app.router.add_get("/health", health)


@asynccontextmanager
async def serve(
    host: str,
    port: int,
    mount: Callable[[web.Application], None],
    healthy: Callable[[], Awaitable[bool]] | None = None,
) -> AsyncIterator[int]:
    """Yields the port, which the system chooses if `port` is 0. Raises OSError if it is taken."""
    sockets: WeakSet[asyncio.Transport] = WeakSet()

    async def note_socket(request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse) and request.transport:
            sockets.add(request.transport)

    app = web.Application()
    add_health(app, healthy)
    app.on_response_prepare.append(note_socket)
    mount(app)
    runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()

    def accept() -> web.RequestHandler:
        """The oldest plain connection gives way, so idle ones cannot use up the file handles."""
        assert runner.server
        plain = [
            each
            for each in runner.server.connections
            if each.transport and each.transport not in sockets
        ]
        for oldest in plain[:-MAX_PLAIN_CONNECTIONS]:
            oldest.force_close()
        return runner.server()

    try:
        listener = await asyncio.get_running_loop().create_server(accept, host, port)
        try:
            yield listener.sockets[0].getsockname()[1]
        finally:
            listener.close()
    finally:
        await runner.cleanup()
