"""The canvas's delay beside a bare relay's, and a frame's cost: `python -m benchmarks.canvas`."""

import argparse
import asyncio
import math
import multiprocessing
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import count, islice
from multiprocessing.queues import Queue

import aiohttp
import msgspec
from aiohttp import web

from bot.render.drawing import Painter
from bot.render.shapes import SIDE, Line
from bot.web.server import serve
from bot.web.sketch import More, Sketch
from bot.web.studio import Admission, Sheet, Stage, Studio
from bot.web.wire import Draw, Hello

WATCHERS = 10
STEPS_PER_SECOND = 40  # the page's rate while the pointer moves
FRAME_SECONDS = 5
SERVERS = ("bare relay", "canvas", "canvas, painting")


def scribble(seed: int) -> Iterator[Line | More]:
    """A hand that never rests: a stroke a second, 160 points and 1.6 paper widths long."""
    chance = random.Random(seed)
    x = y = SIDE / 2
    heading = 0.0
    for number in count():
        points = []
        for _ in range(4):
            heading += chance.uniform(-0.3, 0.4)
            x = min(SIDE, max(0, x + 24 * math.cos(heading)))
            y = min(SIDE, max(0, y + 24 * math.sin(heading)))
            points.append((round(x), round(y)))
        if number % STEPS_PER_SECOND:
            yield More(tuple(points))
        else:
            yield Line(chance.randrange(1, 20), chance.randrange(3), tuple(points))


class OpenHouse:
    """A host whose secrets are "draw.TABLE" and "watch.TABLE", and which stores nothing."""

    def __init__(self, painting: bool) -> None:
        self.studio = Studio(self)
        self._painting = painting
        self._frames: dict[str, asyncio.Task[None]] = {}

    async def admit(self, secret: str) -> Admission:
        role, table = secret.split(".")
        return Admission(table, table if role == "draw" else None)

    async def sheet(self, table: str) -> Sheet:
        return Sheet(table, Stage.DRAWING, "en", "Ola", "kot", 600, time.time() + 600, ())

    def changed(self, table: str, drawing: str) -> None:
        if self._painting and drawing not in self._frames:
            self._frames[drawing] = asyncio.create_task(self._keep_painting(drawing))

    async def _keep_painting(self, drawing: str) -> None:
        await asyncio.sleep(random.Random(drawing).uniform(0, FRAME_SECONDS))
        while True:
            await asyncio.gather(self.studio.frame(drawing), asyncio.sleep(FRAME_SECONDS))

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
        await socket.send_json({"type": "turn"})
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
                studio = OpenHouse(painting=kind == "canvas, painting").studio
                ports.put(await stack.enter_async_context(serve("127.0.0.1", 0, studio)))
            await asyncio.Event().wait()

    asyncio.run(listen())


async def delays(port: int, canvases: int, seconds: int) -> list[float]:
    """Milliseconds from each step's sending to its arrival at each watcher."""
    total = seconds * STEPS_PER_SECOND
    measured: list[float] = []

    async def enter(secret: str) -> aiohttp.ClientWebSocketResponse:
        socket = await session.ws_connect(f"http://127.0.0.1:{port}/canvas/socket")
        await socket.send_str(msgspec.json.encode(Hello(secret)).decode())
        while (await socket.receive_json())["type"] != "turn":
            pass
        return socket

    async def draw(socket: aiohttp.ClientWebSocketResponse, table: int, sent: list[float]) -> None:
        start = time.perf_counter() + table / canvases / STEPS_PER_SECOND
        for at, step in enumerate(islice(scribble(table), total)):
            await asyncio.sleep(start + at / STEPS_PER_SECOND - time.perf_counter())
            sent.append(time.perf_counter())
            await socket.send_str(msgspec.json.encode(Draw(at, step)).decode())

    async def watch(socket: aiohttp.ClientWebSocketResponse, sent: list[float]) -> None:
        seen = 0
        while seen < total:
            text = await socket.receive_str()
            now = time.perf_counter()
            arrived = text.count('["line"') + text.count('["more"')
            measured.extend(1000 * (now - then) for then in sent[seen : seen + arrived])
            seen += arrived

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        jobs = []
        sockets = []  # a drawer's must stay open until its watchers have everything
        for table in range(canvases):
            sent: list[float] = []
            jobs += [watch(await enter(f"watch.{table}"), sent) for _ in range(WATCHERS)]
            sockets.append(await enter(f"draw.{table}"))
            jobs.append(draw(sockets[-1], table, sent))
        await asyncio.gather(*jobs)
    return measured


def compare_delays(canvases: int, seconds: int) -> None:
    print(f"Stroke to watcher: {canvases} canvases of {WATCHERS} watchers, {seconds} s")
    processes = multiprocessing.get_context("spawn")
    baseline = 0.0
    for kind in SERVERS:
        ports: Queue[int] = processes.Queue()
        server = processes.Process(target=run_server, args=(kind, ports))
        server.start()
        try:
            measured = asyncio.run(delays(ports.get(timeout=60), canvases, seconds))
        finally:
            server.kill()
            server.join()
        centiles = statistics.quantiles(measured, n=100)
        p50, p99 = centiles[49], centiles[98]
        baseline = baseline or p99
        print(f"  {kind:17} p50 {p50:6.1f} ms   p99 {p99:6.1f} ms   {p99 / baseline:5.2f}×")


def frame_milliseconds(painter: Painter, sketch: Sketch) -> float:
    start = time.process_time()
    painter.frame(sketch.shapes)
    return 1000 * (time.process_time() - start)


def compare_frames() -> None:
    print(f"A frame every {FRAME_SECONDS} s of scribbling, processor time, mean of 6 frames")
    sketch, painter, steps = Sketch(), Painter(), scribble(0)
    costs = []
    baseline = 0.0
    for seconds in range(FRAME_SECONDS, 601, FRAME_SECONDS):
        for step in islice(steps, FRAME_SECONDS * STEPS_PER_SECOND):
            sketch.apply(step)
        costs.append(frame_milliseconds(painter, sketch))
        if seconds in (30, 90, 600):
            cost, afresh = statistics.mean(costs[-6:]), frame_milliseconds(Painter(), sketch)
            baseline = baseline or cost
            print(
                f"  up to {seconds:3} s {cost:5.0f} ms   {cost / baseline:4.2f}×"
                f"   from scratch {afresh:5.0f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--canvases", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=15)
    options = parser.parse_args()
    compare_delays(options.canvases, options.seconds)
    compare_frames()


if __name__ == "__main__":
    main()
