"""The drawings in memory: loaded on demand, saved in batches, painted off the event loop."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.sketch import Sketch, SketchStep, from_chunks, to_chunk
from bot.kalambury.render.drawing import StrokePainter, paint_replay
from bot.tasks import wait_for_event

if TYPE_CHECKING:
    from bot.kalambury.canvas.actions import CanvasActions

SAVE_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 30.0
_IDLE_SECONDS = 600

log = logging.getLogger(__name__)


class CachedDrawing:
    def __init__(self, name: str, host: "CanvasActions") -> None:
        self.name = name
        self.sketch = Sketch()
        self.pace = limits.DrawerLimits()
        self._actions = host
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
        self._photo = 0, wire.photo(b"")
        self._erased = False

    @property
    def is_saved(self) -> bool:
        return self._saved == len(self.sketch.steps)

    async def load(self) -> None:
        async with self._loading:
            if not self._loaded:
                if chunks := await self._actions.load(self.name):
                    stored = await asyncio.to_thread(from_chunks, chunks)
                    self.sketch = self.sketch if self._erased else stored
                self._saved, self._loaded = len(self.sketch.steps), True

    def add(self, step: SketchStep, table: str) -> None:
        self.sketch.apply(step)
        if self._saver is None or self._saver.done():
            self._saver = asyncio.create_task(self._keep_saving())
        if not self._announced:
            self._announced = True
            self._actions.changed(table, self.name)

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
            return None if self._erased else self._frame[1]

    async def replay(self, threads: ThreadPoolExecutor) -> bytes | None:
        async with self._replaying:
            steps = len(self.sketch.steps)
            if self._replay[0] != steps:
                job = threads.submit(paint_replay, tuple(self.sketch.shapes))
                self._replay = steps, await asyncio.wrap_future(job)
            return None if self._erased else self._replay[1]

    async def photo_message(self, number: int) -> str:
        """Read and encoded once for all its viewers."""
        async with self._loading:
            if number != self._photo[0]:
                chunks = await self._actions.load(self.name, number) if number else []
                self._photo = number, wire.photo(b"".join(chunks))
            return self._photo[1]

    def erase(self) -> None:
        if self._erased:
            return
        if self._saver:
            self._saver.cancel()
        self._erased, self._saver, self._saved = True, None, 0
        self.sketch, self._painter = Sketch(), StrokePainter()
        self._frame = self._replay = 0, None
        self._photo = 0, wire.photo(b"")

    async def close(self) -> None:
        self._hurry.set()
        if self._saver:
            await self._saver

    async def _keep_saving(self) -> None:
        delay = SAVE_SECONDS
        while not self.is_saved:
            await wait_for_event(self._hurry, delay)
            last_chance = self._hurry.is_set()
            steps = len(self.sketch.steps)
            try:
                await self._actions.save(self.name, to_chunk(self.sketch, self._saved))
            except Exception:
                log.exception("Could not save a drawing")
                if last_chance:
                    return
                delay = min(2 * delay, _LONGEST_RETRY_SECONDS)
            else:
                self._saved, delay = steps, SAVE_SECONDS


class DrawingCache:
    """Keeps the drawings that are in use or unsaved, and a few of the latest others."""

    def __init__(self, host: "CanvasActions") -> None:
        self._actions = host
        self._latest: TTLCache[str, CachedDrawing] = TTLCache(limits.IDLE_DRAWINGS, _IDLE_SECONDS)
        # Whoever uses a drawing holds on to it, and so does the task that saves it.
        self.held: WeakValueDictionary[str, CachedDrawing] = WeakValueDictionary()

    @asynccontextmanager
    async def borrow(self, name: str) -> AsyncIterator[CachedDrawing]:
        drawing = self.held[name] = self.held.get(name) or CachedDrawing(name, self._actions)
        try:
            await drawing.load()
            yield drawing
        finally:
            self._latest[name] = drawing

    async def close(self) -> None:
        await asyncio.gather(*(drawing.close() for drawing in self.held.values()))
