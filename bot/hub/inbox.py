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


class StoredInbox(Inbox):
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks

    async def keep(self, platform: str, updates: Mapping[asyncio.Task[None], bytes]) -> None:
        keys = {task: uuid.uuid4().hex for task in updates}
        try:
            await self._database.commit(
                *(
                    inbox.add(key, platform, time.time(), updates[task])
                    for task, key in keys.items()
                )
            )
        except StorageError as error:  # their actions are about to be refused for the same cause
            log.error("Could not store updates that are still being handled: %s", error)
        for task, key in keys.items():
            self._tasks.start(self._erase_after(task, key))

    async def resume(self, platform: str, start: Callable[[bytes], asyncio.Task[None]]) -> None:
        for key, data in await inbox.waiting(self._database, platform, time.time()):
            self._tasks.start(self._erase_after(start(data), key))

    async def _erase_after(self, handler: asyncio.Task[None], key: str) -> None:
        since = time.monotonic() - _STORED_WITHIN_SECONDS
        await asyncio.wait([handler])
        if handler.cancelled():  # the bot is stopping
            return
        try:
            await self._database.commit(inbox.remove(key))
            if (
                self._database.purged_at > since
            ):  # it may be the very /forget, with its sender's name
                await self._database.purge_journal()
        except StorageError:
            self._database.defer(inbox.remove(key))
