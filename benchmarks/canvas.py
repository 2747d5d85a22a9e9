"""The canvas's delay beside a bare relay's, and a frame's cost: `python -m benchmarks.canvas`."""

import argparse
import asyncio
import gc
import math
import multiprocessing
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import count, islice
from multiprocessing.queues import Queue

import msgspec
import uvloop
from aiohttp import web

from benchmarks.rig import Process
from bot.kalambury.canvas.server import CanvasAccess, CanvasPhase, CanvasServer, CanvasTurn
from bot.kalambury.canvas.sketch import More, Sketch
from bot.kalambury.canvas.wire import Draw, Hello
from bot.kalambury.render.drawing import StrokePainter
from bot.kalambury.render.shapes import SIDE, Line
from bot.shell.serve import OBJECTS_BETWEEN_COLLECTIONS, OLDER_COLLECTIONS
from bot.web.server import serve

WATCHERS = 10
SECONDS = 15  # over before the server's first ping, which `Page` would not answer
STEPS_PER_SECOND = 30  # the page's rate while the pointer moves
FRAME_SECONDS = 5
SERVERS = ("bare relay", "canvas", "canvas, painting")
HANDSHAKE = (
    b"GET /canvas/socket HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def scribble(seed: int) -> Iterator[Line | More]:
    """A hand that never rests: a stroke a second, 150 points and 1.5 paper widths long."""
    chance = random.Random(seed)
    x = y = SIDE / 2
    heading = 0.0
    for number in count():
        points = []
        for _ in range(5):
            heading += chance.uniform(-0.3, 0.4)
            x = min(SIDE, max(0, x + 24 * math.cos(heading)))
            y = min(SIDE, max(0, y + 24 * math.sin(heading)))
            points.append((round(x), round(y)))
        if number % STEPS_PER_SECOND:
            yield More(tuple(points))
        else:
            yield Line(chance.randrange(1, 20), chance.randrange(3), tuple(points))


class StandInGame:
    """Its secrets are "draw.TABLE" and "watch.TABLE", and it stores nothing."""

    def __init__(self, painting: bool) -> None:
        self.server = CanvasServer(self)  # type: ignore[arg-type]
        self._painting = painting
        self._frames: dict[str, asyncio.Task[None]] = {}

    async def admit(self, secret: str) -> CanvasAccess:
        role, table = secret.split(".")
        return CanvasAccess(table, table if role == "draw" else None)

    async def sheet(self, table: str) -> CanvasTurn:
        return CanvasTurn(
            table, CanvasPhase.DRAWING, "en", "Ola", "kot", 600, time.time() + 600, ()
        )

    def changed(self, table: str, drawing: str) -> None:
        if self._painting and drawing not in self._frames:
            self._frames[drawing] = asyncio.create_task(self._keep_painting(drawing))

    async def _keep_painting(self, drawing: str) -> None:
        await asyncio.sleep(random.Random(drawing).uniform(0, FRAME_SECONDS))
        while True:
            await asyncio.gather(self.server.frame(drawing), asyncio.sleep(FRAME_SECONDS))

    async def load(self, drawing: str) -> list[bytes]:
        return []

    async def save(self, drawing: str, chunk: bytes) -> None: ...
    async def begin(self, table: str, drawing: str) -> None: ...
    async def nod(self, table: str, drawing: str, yes: bool) -> None: ...
    async def accept(self, table: str, drawing: str, guess: int) -> None: ...


def bare_relay() -> web.Application:
    """Passes each message on unread, to one watcher after another."""
    watchers: dict[str, list[web.WebSocketResponse]] = {}

    async def relay(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        role, table = (await socket.receive_json())["secret"].split(".")
        if role == "watch":
            watchers.setdefault(table, []).append(socket)
        await socket.send_json({"type": "picture"})
        async for message in socket:
            for watcher in watchers[table]:
                await watcher.send_str(message.data)
        return socket

    app = web.Application()
    app.router.add_get("/canvas/socket", relay)
    return app


def run_server(kind: str, ports: "Queue[int]") -> None:
    async def listen() -> None:
        async with AsyncExitStack() as stack:
            if kind == "bare relay":
                runner = web.AppRunner(bare_relay(), access_log=None)
                await runner.setup()
                await web.TCPSite(runner, "127.0.0.1", 0).start()
                ports.put(runner.addresses[0][1])
            else:
                canvas = StandInGame(painting=kind == "canvas, painting").server
                ports.put(await stack.enter_async_context(serve("127.0.0.1", 0, canvas.mount)))
            await asyncio.Event().wait()

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, *OLDER_COLLECTIONS)  # as the bot does
    gc.freeze()
    uvloop.run(listen())


class Page(asyncio.Protocol):
    """Just enough of a WebSocket client, since 550 whole ones would measure themselves."""

    def __init__(self, secret: str, sent: list[float]) -> None:
        self.delays: list[float] = []
        self.admitted = asyncio.Event()
        self._secret = secret
        self._sent = sent
        self._tail = b""  # a step's tag may be cut in two

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(HANDSHAKE)

    def send(self, message: Hello | Draw) -> None:
        text = msgspec.json.encode(message)
        assert len(text) < 126
        self.transport.write(bytes((0x81, 0x80 | len(text), 0, 0, 0, 0)) + text)

    def data_received(self, data: bytes) -> None:
        now = time.perf_counter()
        data, self._tail = self._tail + data, (self._tail + data)[-5:]
        if self.admitted.is_set():
            for _ in range(data.count(b'"line"') + data.count(b'"more"')):
                self.delays.append(1000 * (now - self._sent[len(self.delays)]))
        elif data.startswith(b"HTTP/1.1 101"):
            self.send(Hello(self._secret))
        elif b'"picture"' in data:
            self.admitted.set()


async def delays(port: int, canvases: int, server: Process) -> tuple[list[float], float]:
    """Milliseconds from each step's sending to each arrival, and the server's processor seconds."""
    total = SECONDS * STEPS_PER_SECOND
    sent: list[list[float]] = [[] for _ in range(canvases)]

    async def enter(role: str, table: int) -> Page:
        page = Page(f"{role}.{table}", sent[table])
        await asyncio.get_running_loop().create_connection(lambda: page, "127.0.0.1", port)
        await page.admitted.wait()
        return page

    async def draw(table: int, page: Page) -> None:
        start = time.perf_counter() + table / canvases / STEPS_PER_SECOND
        for at, step in enumerate(islice(scribble(table), total)):
            await asyncio.sleep(start + at / STEPS_PER_SECOND - time.perf_counter())
            sent[table].append(time.perf_counter())
            page.send(Draw(at, step))

    async with asyncio.timeout(4 * SECONDS):
        watchers = [await enter("watch", table) for table in list(range(canvases)) * WATCHERS]
        drawers = [await enter("draw", table) for table in range(canvases)]
        before = server.processor_seconds()
        await asyncio.gather(*(draw(table, page) for table, page in enumerate(drawers)))
        for watcher in watchers:
            while len(watcher.delays) < total:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    busy = server.processor_seconds() - before
    for page in drawers + watchers:
        page.transport.close()
    return [delay for watcher in watchers for delay in watcher.delays], busy


def compare_delays(canvases: int) -> None:
    print(f"Stroke to watcher: {canvases} canvases of {WATCHERS} watchers, {SECONDS} s")
    processes = multiprocessing.get_context("spawn")
    baseline = 0.0
    for kind in SERVERS:
        ports: Queue[int] = processes.Queue()
        server = processes.Process(target=run_server, args=(kind, ports))
        server.start()
        try:
            port = ports.get(timeout=60)
            measured, busy = asyncio.run(delays(port, canvases, Process(server.pid or 0)))
        finally:
            server.kill()
            server.join()
        centiles = statistics.quantiles(measured, n=100)
        p50, p99 = centiles[49], centiles[98]
        baseline = baseline or p99
        print(
            f"  {kind:17} p50 {p50:6.1f} ms   p99 {p99:6.1f} ms   {p99 / baseline:5.2f}×"
            f"   {busy / SECONDS:4.0%} of a core"
        )


def frame_milliseconds(painter: StrokePainter, sketch: Sketch) -> float:
    start = time.process_time()
    painter.frame(sketch.shapes)
    return 1000 * (time.process_time() - start)


def compare_frames() -> None:
    print(f"A frame every {FRAME_SECONDS} s of scribbling, processor time, mean of 6 frames")
    sketch, painter, steps = Sketch(), StrokePainter(), scribble(0)
    costs = []
    baseline = 0.0
    for seconds in range(FRAME_SECONDS, 601, FRAME_SECONDS):
        for step in islice(steps, FRAME_SECONDS * STEPS_PER_SECOND):
            sketch.apply(step)
        costs.append(frame_milliseconds(painter, sketch))
        if seconds in (30, 90, 600):
            cost, afresh = statistics.mean(costs[-6:]), frame_milliseconds(StrokePainter(), sketch)
            baseline = baseline or cost
            print(
                f"  up to {seconds:3} s {cost:5.0f} ms   {cost / baseline:4.2f}×"
                f"   from scratch {afresh:5.0f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--canvases", type=int, default=50)
    options = parser.parse_args()
    gc.disable()  # the measuring process must not add pauses of its own
    compare_delays(options.canvases)
    compare_frames()


if __name__ == "__main__":
    main()
