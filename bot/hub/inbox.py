"""Keeps confirmed updates on disk while they are handled, and no longer: they may hold secrets."""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable, Mapping

from bot.platforms.base import Inbox
from bot.tasks import Tasks
from storage import inbox
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

_STORED_WITHIN_SECONDS = 2  # of its arrival
_ERASED_WITHIN_SECONDS = 0.5  # of being handled, if one that came with it takes longer


class StoredInbox(Inbox):
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks

    async def keep(self, platform: str, updates: Mapping[asyncio.Task[None], bytes]) -> None:
        keys = {task: uuid.uuid4().hex for task in updates}
        stored = {key: updates[task] for task, key in keys.items()}
        try:
            await self._database.commit(inbox.add(platform, time.time(), stored))
        except StorageError as error:  # their actions are about to be refused for the same cause
            log.error("Could not store updates that are still being handled: %s", error)
        self._tasks.start(self._erase_when_handled(keys))

    async def resume(self, platform: str, start: Callable[[bytes], asyncio.Task[None]]) -> None:
        waiting = await inbox.waiting(self._database, platform, time.time())
        self._tasks.start(self._erase_when_handled({start(data): key for key, data in waiting}))

    async def _erase_when_handled(self, keys: Mapping[asyncio.Task[None], str]) -> None:
        since, running = time.monotonic() - _STORED_WITHIN_SECONDS, set(keys)
        while running:
            ended, running = await asyncio.wait(running, timeout=_ERASED_WITHIN_SECONDS)
            # One is cancelled when the bot stops, and is left for the next run.
            if handled := [keys[task] for task in ended if not task.cancelled()]:
                await self._erase(handled, since)

    async def _erase(self, keys: list[str], since: float) -> None:
        try:
            await self._database.commit(inbox.remove(keys))
            if self._database.purged_at > since:  # one may be the /forget, with its sender's name
                await self._database.purge_journal()
        except StorageError:
            self._database.defer(inbox.remove(keys))
