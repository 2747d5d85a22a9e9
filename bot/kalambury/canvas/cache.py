"""The drawings in memory: loaded on demand, saved in batches, painted off the event loop."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from bot.kalambury.canvas import limits
from bot.kalambury.canvas.contract import Host
from bot.kalambury.canvas.sketch import Sketch, SketchStep, from_chunks, to_chunk
from bot.kalambury.render.drawing import StrokePainter, paint_replay

SAVE_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 30.0

log = logging.getLogger(__name__)


class CachedDrawing:
    def __init__(self, name: str, host: Host) -> None:
        self.name = name
        self.sketch = Sketch()
        self.pace = limits.DrawerLimits()
        self._host = host
        self._loading = asyncio.Lock()
        self._loaded = False
        self._saved = 0
        self._saver: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()
        self._painter = StrokePainter()
        self._painting = asyncio.Lock()
        self._replaying = asyncio.Lock()
        self._announced = False
        self._frame: tuple[int, bytes | None] = (0, None)  # after that many steps
        self._replay: tuple[int, bytes | None] = (0, None)

    @property
    def is_saved(self) -> bool:
        return self._saved == len(self.sketch.steps)

    async def load(self) -> None:
        async with self._loading:
            if not self._loaded:
                if chunks := await self._host.load(self.name):
                    self.sketch = await asyncio.to_thread(from_chunks, chunks)
                self._saved, self._loaded = len(self.sketch.steps), True

    def add(self, step: SketchStep, table: str) -> None:
        self.sketch.apply(step)
        if self._saver is None or self._saver.done():
            self._saver = asyncio.create_task(self._keep_saving())
        if not self._announced:
            self._announced = True
            self._host.changed(table, self.name)

    async def frame(self, threads: ThreadPoolExecutor) -> bytes | None:
        async with self._painting:
            self._announced = False
            steps = len(self.sketch.steps)
            if self._frame[0] != steps:
                job = threads.submit(self._painter.frame, tuple(self.sketch.shapes))
                try:
                    self._frame = steps, await asyncio.wrap_future(job)
                except asyncio.CancelledError:
                    self._painter = StrokePainter()  # the old one may still be at work
                    raise
            return self._frame[1]

    async def replay(self, threads: ThreadPoolExecutor) -> bytes | None:
        async with self._replaying:
            steps = len(self.sketch.steps)
            if self._replay[0] != steps:
                job = threads.submit(paint_replay, tuple(self.sketch.shapes))
                self._replay = steps, await asyncio.wrap_future(job)
            return self._replay[1]

    async def close(self) -> None:
        self._hurry.set()
        if self._saver:
            await self._saver

    async def _keep_saving(self) -> None:
        delay = SAVE_SECONDS
        while not self.is_saved:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), delay)
            last_chance = self._hurry.is_set()
            steps = len(self.sketch.steps)
            try:
                await self._host.save(self.name, to_chunk(self.sketch, self._saved))
            except Exception:
                log.exception("Could not save a drawing")
                if last_chance:
                    return
                delay = min(2 * delay, _LONGEST_RETRY_SECONDS)
            else:
                self._saved, delay = steps, SAVE_SECONDS


class DrawingCache:
    """Keeps the drawings that are in use or unsaved, and a few of the latest others."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._drawings: dict[str, CachedDrawing] = {}  # the least recently used comes first
        self._borrowers: Counter[str] = Counter()

    @asynccontextmanager
    async def borrow(self, name: str) -> AsyncIterator[CachedDrawing]:
        drawing = self._drawings.get(name) or CachedDrawing(name, self._host)
        self._drawings[name] = drawing
        self._borrowers[name] += 1
        try:
            await drawing.load()
            yield drawing
        finally:
            self._borrowers[name] -= 1
            if not self._borrowers[name]:
                del self._borrowers[name]
                self._drawings[name] = self._drawings.pop(name)
                self._drop_idle()

    async def close(self) -> None:
        await asyncio.gather(*(drawing.close() for drawing in self._drawings.values()))

    def _drop_idle(self) -> None:
        idle = [
            name
            for name, drawing in self._drawings.items()
            if name not in self._borrowers and drawing.is_saved
        ]
        for name in idle[: -limits.IDLE_DRAWINGS]:
            del self._drawings[name]
