"""Work that runs beside the polling and must not be able to end it."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from typing import Any

GRACE_SECONDS = 0.5

log = logging.getLogger(__name__)


async def finish(tasks: Collection[asyncio.Task[None]], seconds: float) -> None:
    """Waits at most `seconds`, and leaves the slower tasks running."""
    if running := [task for task in tasks if not task.done()]:
        await asyncio.wait(running, timeout=seconds)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        await finish(self._running, GRACE_SECONDS)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A Telegram task failed", exc_info=error)
