"""Turns recipes into files, off the event loop."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec
from cachetools import LRUCache

from bot.messages import File, Message, Outgoing, Recipe

log = logging.getLogger(__name__)

THREADS = 2  # more would only vie for the GIL, and each holds on to megabytes
BEGUN_KEPT = 32

Spec = TypeVar("Spec")
Painter = Callable[[bytes], Awaitable[File | None]]


def recipe(painter: str, spec: object, alt: str = "") -> Recipe:
    return Recipe(painter, msgspec.msgpack.encode(spec), alt)


def still_picture(animation: File) -> File:
    """Its last frame."""
    from PIL import Image  # slow to load, and not needed at the start

    with Image.open(io.BytesIO(animation.data)) as frames:
        frames.seek(getattr(frames, "n_frames", 1) - 1)
        frames.convert("RGB").save(png := io.BytesIO(), "PNG")
    return File("picture.png", png.getvalue(), alt=animation.alt)


class Painters:
    def __init__(self) -> None:
        self._painters: dict[str, Painter] = {}
        self._blocking: set[str] = set()
        self._threads = ThreadPoolExecutor(THREADS, "painter")
        self._begun: LRUCache[Recipe, Awaitable[File | None]] = LRUCache(BEGUN_KEPT)
        self.add("file", File, _as_is)

    def add(
        self, name: str, spec: type[Spec], paint: Callable[[Spec], Awaitable[File | None]]
    ) -> None:
        decoder = msgspec.msgpack.Decoder(spec)
        self._painters[name] = lambda data: paint(decoder.decode(data))

    def add_png(self, name: str, spec: type[Spec], paint: Callable[[Spec], bytes]) -> None:
        """For a blocking function."""

        def as_file(value: Spec) -> File:
            return File(f"{name}.png", paint(value))

        def in_thread(value: Spec) -> Awaitable[File]:
            return asyncio.get_running_loop().run_in_executor(self._threads, as_file, value)

        self.add(name, spec, in_thread)
        self._blocking.add(name)

    def begin(self, messages: Iterable[Message]) -> list[asyncio.Future[File | None]]:
        """Has the painters of `add_png` work while the messages are being stored."""
        orders = {message.recipe for message in messages if message.recipe}
        begun = {
            order: asyncio.ensure_future(self._painters[order.painter](order.spec))
            for order in orders
            if order.painter in self._blocking
        }
        self._begun.update(begun)
        return list(begun.values())

    async def finish(self, message: Message) -> Outgoing:
        """A picture that fails is left out: the words still have to arrive."""
        file = None
        if order := message.recipe:
            try:
                file = await (
                    self._begun.pop(order, None) or self._painters[order.painter](order.spec)
                )
            except Exception:
                log.exception("Could not make a picture of kind %s", order.painter)
            if file:
                file = msgspec.structs.replace(file, alt=order.alt)
        return Outgoing(message.text, message.buttons, file)


async def _as_is(file: File) -> File:
    return file
