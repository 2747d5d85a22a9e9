"""Fetches updates, and confirms each only after it has been handled.

Telegram repeats an update until a poll's offset passes it. The offset stays at the oldest update
still being handled, so that a crash loses nothing, while the polls go on for the other chats.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

from telegram import Update
from telegram.constants import PollingLimit
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import Backoff
from bot.platforms.telegram.updates import KINDS, Dispatcher, migration_of
from bot.tasks import Tasks

LONG_POLL_SECONDS = 25
# How long a poll waits for handlers: after a poll that brought news, and after one that did not.
# While one is slow, each poll returns at once, so these delay the other chats and set the pace.
SHORT_WAIT_SECONDS = 0.02
LONG_WAIT_SECONDS = 0.1
MIGRATION_WAIT_SECONDS = 0.5
# A handler that takes longer has its update confirmed all the same.
PATIENCE_SECONDS = 60.0

log = logging.getLogger(__name__)


class _Handler(NamedTuple):
    task: asyncio.Task[None]
    started: float


class Poller:
    def __init__(self, client: TelegramClient, dispatcher: Dispatcher, tasks: Tasks) -> None:
        self._client = client
        self._dispatcher = dispatcher
        self._tasks = tasks
        self._offset: int | None = None
        self._unconfirmed: dict[int, _Handler] = {}
        self._backoff = Backoff()
        self.failing = False

    async def run(self, caught_up: Callable[[], None]) -> NoReturn:
        """Raises `InvalidToken`, and outlives any other failure."""
        while not await self._poll(seconds=0):
            pass
        self._tasks.start(_call_after(self._handlers(), caught_up))
        while True:
            await self._poll(LONG_POLL_SECONDS)

    async def _poll(self, seconds: int) -> bool:
        """Returns whether every waiting update is now in hand."""
        batch = await self._fetch(seconds)
        news = [data for data in batch if data["update_id"] not in self._unconfirmed]
        for data in news:
            await self._start(data)
        await _finish(self._handlers(), SHORT_WAIT_SECONDS if news else LONG_WAIT_SECONDS)
        is_full = len(batch) >= PollingLimit.MAX_LIMIT
        if not batch:
            self._offset = None  # after an idle week, ids start again at random
        self._advance(crowded=is_full and not news)
        return not batch or (bool(news) and not is_full)

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        conflict = None
        while True:
            try:
                if conflict and "webhook" in conflict.message.lower():
                    await self._client.delete_webhook()
                wait = 0 if self.failing else seconds  # so that recovery shows at once
                batch = await self._client.unparsed_updates(self._offset, wait, KINDS)
            except InvalidToken:
                raise
            except TelegramError as error:
                conflict = error if isinstance(error, Conflict) else None
                self.failing = True
                log.warning(_explain(error))
                await self._backoff.pause(error)
            else:
                self.failing = False
                self._backoff.reset()
                return batch

    async def _start(self, data: dict[str, Any]) -> None:
        try:
            update = Update.de_json(data, self._client)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            log.warning("Skipped a Telegram update that cannot be read (%s)", type(error).__name__)
            update = Update(data["update_id"])
        # The hub keeps order within a room only, and a migration joins two.
        is_migration = migration_of(update) is not None
        if is_migration:
            await _finish(self._handlers(), MIGRATION_WAIT_SECONDS)
        task = self._tasks.start(self._dispatcher.dispatch(update))
        self._unconfirmed[update.update_id] = _Handler(task, time.monotonic())
        if is_migration:
            await _finish([task], MIGRATION_WAIT_SECONDS)

    def _advance(self, *, crowded: bool) -> None:
        """When repeats crowd all news out of a batch, the oldest handler is not waited for."""
        overdue = time.monotonic() - PATIENCE_SECONDS
        for position, (update_id, handler) in enumerate(list(self._unconfirmed.items())):
            gives_way = handler.started < overdue or (crowded and position == 0)
            if not handler.task.done() and not gives_way:
                return
            del self._unconfirmed[update_id]
            self._offset = update_id + 1

    def _handlers(self) -> list[asyncio.Task[None]]:
        return [handler.task for handler in self._unconfirmed.values()]


async def _finish(handlers: list[asyncio.Task[None]], seconds: float) -> None:
    """Waits at most `seconds`, and leaves the slower ones running."""
    if running := [task for task in handlers if not task.done()]:
        await asyncio.wait(running, timeout=seconds)


async def _call_after(handlers: list[asyncio.Task[None]], callback: Callable[[], None]) -> None:
    await _finish(handlers, PATIENCE_SECONDS)
    callback()


def _explain(error: TelegramError) -> str:
    if not isinstance(error, Conflict):
        return f"Telegram gives no updates ({error}); trying again."
    if "webhook" in error.message.lower():
        return "This Telegram bot has a webhook, which blocks polling (409); removing it."
    return (
        "Another program is reading this Telegram bot's updates (409). "
        "Stop the other copy, or give each its own telegram.token."
    )
