"""A small game behind the canvas, and a client that speaks to it as the page does."""

import asyncio
import io
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import replace

from aiohttp import WSMsgType
from PIL import Image

from bot.kalambury.canvas.server import (
    CanvasAccess,
    CanvasPhase,
    CanvasServer,
    CanvasTurn,
    GuessLine,
    link,
)
from bot.kalambury.render.shapes import PALETTE
from bot.web.server import serve

TABLE = "table"
DRAWER = "d.first.Secret-1_x"
WATCHER = "w.table.Secret-2_y"
PHRASE = "latarnia morska"
COLOUR = {name: index for index, name in enumerate(PALETTE)}


class FakeHost:
    def __init__(self):
        self.current = CanvasTurn("first", CanvasPhase.WAITING, "en", "Ola", PHRASE, 90, None, ())
        self.admissions = {DRAWER: CanvasAccess(TABLE, "first"), WATCHER: CanvasAccess(TABLE, None)}
        self.chunks = defaultdict(list)
        self.calls = []
        self.changes = []
        self.loads = []
        self.server = None
        self.port = 0

    @asynccontextmanager
    async def running(self):
        """A second run has the same port and storage, as after a restart."""
        self.server = CanvasServer(self)
        try:
            async with serve("127.0.0.1", self.port, self.server.mount) as self.port:
                yield self
        finally:
            await self.server.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def link(self, secret):
        return link(self.url, secret)

    def show(self, **changes):
        self.current = replace(self.current, **changes)
        self.server.show(TABLE, self.current)

    def guess(self, name, text, close=False):
        guesses = self.current.guesses
        self.show(guesses=(*guesses, GuessLine(len(guesses) + 1, name, text, close)))

    async def picture(self, drawing="first"):
        frame = await self.server.frame(drawing)
        return frame and Image.open(io.BytesIO(frame)).convert("RGB")

    async def admit(self, secret):
        return self.admissions.get(secret)

    async def sheet(self, table):
        return self.current

    async def begin(self, table, drawing):
        self.calls.append(("begin", table, drawing))
        self.show(stage=CanvasPhase.DRAWING, deadline=time.time() + self.current.seconds)

    async def nod(self, table, drawing, yes):
        self.calls.append(("nod", table, drawing, yes))

    async def accept(self, table, drawing, guess):
        self.calls.append(("accept", table, drawing, guess))

    def changed(self, table, drawing):
        self.changes.append((table, drawing))

    async def load(self, drawing):
        self.loads.append(drawing)
        return list(self.chunks[drawing])

    async def save(self, drawing, chunk):
        self.chunks[drawing].append(chunk)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []  # every message, as it came
        self.steps = []
        self.count = 0

    async def expect(self, kind):
        async with asyncio.timeout(10):
            while True:
                raw = await self.socket.receive()
                assert raw.type is WSMsgType.TEXT, raw
                self.heard.append(raw.data)
                message = raw.json()
                if message["type"] == "picture":
                    self.steps, self.count = [], message["count"]
                self.steps += message.get("steps", [])
                if message["type"] == kind:
                    return message

    async def expect_steps(self, count):
        while len(self.steps) < count:
            await self.expect("steps")
        return self.steps

    async def farewell(self):
        """The reason for which the server closes the socket, or else the code."""
        async with asyncio.timeout(10):
            while (raw := await self.socket.receive()).type is WSMsgType.TEXT:
                self.heard.append(raw.data)
        return raw.extra or raw.data

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def draw(self, *steps):
        for step in steps:
            await self.send("draw", at=self.count, step=step)
            self.count += 1


def line(*points, colour="black", brush=1):
    return ["line", COLOUR[colour], brush, [list(point) for point in points]]


def rgb(colour):
    return tuple(bytes.fromhex(PALETTE[colour][1:]))
