"""Turns recipes into files, off the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec

from bot.messages import File, Message, Outgoing, Recipe

log = logging.getLogger(__name__)

THREADS = 2  # more would only vie for the GIL, and each holds on to megabytes

Spec = TypeVar("Spec")
Painter = Callable[[bytes], Awaitable[File | None]]


def recipe(painter: str, spec: object, alt: str = "") -> Recipe:
    return Recipe(painter, msgspec.msgpack.encode(spec), alt)


class Painters:
    def __init__(self) -> None:
        self._painters: dict[str, Painter] = {}
        self._threads = ThreadPoolExecutor(THREADS, "painter")
        self.add("file", File, _as_is)

    def add(
        self, name: str, spec: type[Spec], paint: Callable[[Spec], Awaitable[File | None]]
    ) -> None:
        decoder = msgspec.msgpack.Decoder(spec)
        self._painters[name] = lambda data: paint(decoder.decode(data))

    def add_png(self, name: str, spec: type[Spec], paint: Callable[[Spec], bytes]) -> None:
        """For a blocking function."""

        async def in_thread(value: Spec) -> File:
            png = await asyncio.get_running_loop().run_in_executor(self._threads, paint, value)
            return File(f"{name}.png", png)

        self.add(name, spec, in_thread)

    async def finish(self, message: Message) -> Outgoing:
        """A picture that fails is left out: the words still have to arrive."""
        file = None
        if order := message.recipe:
            try:
                file = await self._painters[order.painter](order.spec)
            except Exception:
                log.exception("Could not make a picture of kind %s", order.painter)
            if file:
                file = msgspec.structs.replace(file, alt=order.alt)
        return Outgoing(message.text, message.buttons, file)


async def _as_is(file: File) -> File:
    return file
