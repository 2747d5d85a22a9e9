"""Runs what is planned by the wall clock, which unlike the games' time goes on in an outage."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence

from bot.tasks import wait_for_event
from storage import jobs
from storage.database import Database, Write
from storage.errors import StorageError
from storage.jobs import Job

log = logging.getLogger(__name__)

LONGEST_SLEEP = 30  # the clock may be set, or the machine may sleep
RETRY_SECONDS = 60


class JobRunner:
    """A job runs again after a crash or a failure, and may run late.

    So its handler commits its effects together with `jobs.finish`, or with the job's next plan.
    """

    def __init__(self, database: Database) -> None:
        self.handlers: dict[str, Callable[[Job], Awaitable[None]]] = {}  # by kind
        self._database = database
        self._planned = asyncio.Event()
        self._running = asyncio.Lock()
        database.on_commit = self._note

    async def run(self) -> None:
        while True:
            self._planned.clear()
            try:
                wait = await self.run_due() - time.time()
            except StorageError as error:
                log.error("What is planned has to wait: %s", error)
                wait = LONGEST_SLEEP
            await wait_for_event(self._planned, min(wait, LONGEST_SLEEP))

    async def run_due(self) -> float:
        """One at a time. Returns when the next is due."""
        async with self._running:
            while (job := await jobs.earliest(self._database)) and job.due <= time.time():
                try:
                    await self.handlers[job.kind](job)
                    await self._database.commit(jobs.finish(job))
                except StorageError:
                    raise
                except Exception:
                    log.exception("A job of the kind %s failed", job.kind)
                    again = job._replace(due=time.time() + RETRY_SECONDS)
                    await self._database.commit(jobs.plan(again))
            return job.due if job else math.inf

    def _note(self, writes: Sequence[Write]) -> None:
        if any(write.sql is jobs.PLAN for write in writes):
            self._planned.set()
