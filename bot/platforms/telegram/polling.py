"""Fetches updates, and confirms each once it is handled or stored in the hub's inbox.

The next poll's offset confirms them. It cannot be held back for a slow handler: Telegram answers
a poll that repeats its offset with one update only, so every other chat would wait.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import msgspec
from telegram.constants import PollingLimit

from bot.platforms.base import Inbox
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import PollConflict, until_answered
from bot.platforms.telegram.formatting import PLATFORM
from bot.platforms.telegram.updates import KINDS, Dispatcher
from bot.platforms.telegram.wire import TelegramUpdate
from bot.tasks import Tasks

LONG_POLL_SECONDS = 25
QUICK_SECONDS = 0.02  # an update that is handled by then need not be stored
CATCH_UP_SECONDS = 60.0
MAX_RUNNING = 5000  # further updates wait at Telegram

log = logging.getLogger(__name__)


class Poller:
    def __init__(
        self, client: TelegramClient, dispatcher: Dispatcher, inbox: Inbox, tasks: Tasks
    ) -> None:
        self._client = client
        self._dispatcher = dispatcher
        self._inbox = inbox
        self._tasks = tasks
        self._offset: int | None = None
        self._resumed: list[dict[str, Any]] = []
        self._has_webhook = False
        self.failing = False

    async def run(self, caught_up: Callable[[], None]) -> NoReturn:
        """Raises `CannotStart` for a revoked token, and outlives any other failure."""
        await self._inbox.resume(PLATFORM, self._resume)
        # After a quick restart the first answer holds one update, however many are waiting.
        if await self._poll(seconds=0):
            while await self._poll(seconds=0) >= PollingLimit.MAX_LIMIT:
                pass
        self._resumed.clear()
        self._tasks.start(_call_after([*self._dispatcher.running], caught_up))
        while True:
            await self._poll(LONG_POLL_SECONDS)

    def _resume(self, stored: bytes) -> asyncio.Task[None]:
        self._resumed.append(data := json.loads(stored))
        return self._start(data)

    async def _poll(self, seconds: int) -> int:
        """Returns how many updates came."""
        while len(self._dispatcher.running) >= MAX_RUNNING:
            await asyncio.wait(self._dispatcher.running, return_when=asyncio.FIRST_COMPLETED)
        batch = await until_answered(partial(self._fetch, seconds), self._note_failure)
        self.failing = self._has_webhook = False
        # A crash between storing and confirming leaves an update in both places.
        if started := {self._start(data): data for data in batch if data not in self._resumed}:
            _, slow = await asyncio.wait(started, timeout=QUICK_SECONDS)
            if slow:
                stored = {t: json.dumps(data).encode() for t, data in started.items() if t in slow}
                await self._inbox.keep(PLATFORM, stored)
        # After an idle week, ids start again at random.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return len(batch)

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        if self._has_webhook:
            await self._client.delete_webhook()
        wait = 0 if self.failing else seconds  # so that recovery shows at once
        return await self._client.unparsed_updates(self._offset, wait, KINDS)

    def _start(self, data: dict[str, Any]) -> asyncio.Task[None]:
        try:
            update = msgspec.convert(data, TelegramUpdate)
        except msgspec.ValidationError as error:
            log.warning("Skipped a Telegram update that cannot be read (%s)", type(error).__name__)
            update = TelegramUpdate(data["update_id"])
        return self._dispatcher.start(update)

    def _note_failure(self, error: BaseException) -> None:
        self.failing = True
        self._has_webhook = isinstance(error, PollConflict) and "webhook" in str(error).lower()
        if self._has_webhook:
            log.warning("This Telegram bot has a webhook, which blocks polling (409); removing it.")
        elif isinstance(error, PollConflict):
            log.warning(
                "Another program is reading this Telegram bot's updates (409). "
                "Stop the other copy, or give each its own telegram.token."
            )
        else:
            log.warning("Telegram gives no updates (%s); trying again.", error)


async def _call_after(handlers: list[asyncio.Task[None]], callback: Callable[[], None]) -> None:
    if handlers:
        await asyncio.wait(handlers, timeout=CATCH_UP_SECONDS)
    callback()
