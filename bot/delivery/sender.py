"""Sends posts. Each chat has its own queue, so a throttled one delays no other."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from itertools import count
from typing import Protocol

from cachetools import LRUCache
from msgspec.structs import replace

from bot.delivery.chat_queue import ChatQueue, SendBudget
from bot.delivery.painters import Painters, still_picture
from bot.delivery.posts import Mode, Post, QueuedPost, Receipt, Urgency
from bot.delivery.upgrade import decode_post, encode_post
from bot.messages import FileKind, Outgoing, Room
from bot.platforms import base
from bot.tasks import Tasks, wait_for_event
from bot.text.localizer import wind_countdowns
from storage import outbox
from storage.database import Database, Write
from storage.errors import StorageError

log = logging.getLogger(__name__)

IDLE_QUEUES_KEPT = 5000  # more chats than the platforms let the bot write to in a minute
MAX_BACK_OFF = 30
CROWDED_SECONDS = 2
PICTURE_FIRST_SECONDS = 0.01  # everybody waits for it, and other sending would slow its painter
FAILURES_OF_A_REPLY = 3
FAILURES_OF_A_FILE = 5


class Listener(Protocol):
    async def delivered(self, table: str, receipt: Receipt) -> None: ...

    async def room_lost(self, room: Room, *, whole_chat: bool = False) -> None: ...

    async def room_moved(self, old: Room, new: Room) -> None: ...


class OutboxSender:
    """An announcement leaves the outbox only after it is sent: a crash may repeat, never lose."""

    listener: Listener

    def __init__(
        self, database: Database, platforms: Mapping[str, base.Platform], painters: Painters
    ) -> None:
        self._database = database
        self._platforms = platforms
        self._painters = painters
        self._online = {name: asyncio.Event() for name in platforms}
        self._overall = {name: SendBudget(each.overall_rates) for name, each in platforms.items()}
        self._busy: dict[str, ChatQueue] = {}
        # They remember what was spent.
        self._idle: LRUCache[str, ChatQueue] = LRUCache(IDLE_QUEUES_KEPT)
        self._ids = count(1)
        self.tasks = Tasks()

    async def resume(self) -> None:
        """Takes up what was unsent when the bot last stopped."""
        for post_id, data in await outbox.unsent(self._database):
            self._ids = count(post_id + 1)
            try:
                self.dispatch(QueuedPost(decode_post(data), (post_id,)))
            except Exception:  # an upgrade may fail in any way, and must not stop the start
                log.error("Dropped an unreadable message from the outbox")
                await self._record(outbox.remove(post_id))

    def online(self, platform: str) -> None:
        self._online[platform].set()

    async def commit(self, writes: Sequence[Write], posts: Sequence[Post]) -> None:
        """Stores the announcements in one transaction with the writes, and only then sends."""
        batch = [
            QueuedPost(post, (next(self._ids),) if post.urgency is Urgency.ANNOUNCEMENT else ())
            for post in posts
        ]
        stored = [
            outbox.add(row, queued.post.table, encode_post(queued.post))
            for queued in batch
            for row in queued.rows
        ]
        pictures = self._painters.begin(queued.post.message for queued in batch if queued.rows)
        if writes or stored:
            await self._database.commit(*writes, *stored)
        if unfinished := [picture for picture in pictures if not picture.done()]:
            await asyncio.wait(unfinished, timeout=PICTURE_FIRST_SECONDS)
        for queued in batch:
            self.dispatch(queued)

    def dispatch(self, parcel: QueuedPost) -> None:
        room = parcel.post.room
        platform = self._platforms.get(room.platform)
        if not platform or (parcel.post.urgency is Urgency.TICK and platform.counts_down):
            return
        queue = self._queue(room)
        queue.add(parcel)
        if room.chat_key not in self._busy:
            self._busy[room.chat_key] = queue
            queue.worker = self.tasks.start(self._work(room.chat_key, queue, platform))

    def is_crowded(self, room: Room) -> bool:
        """Whether a reply there would have to wait for more than a moment."""
        return self._queue(room).reply_at() > time.monotonic() + CROWDED_SECONDS

    async def drain(self, room: Room, seconds: float) -> None:
        if (queue := self._busy.get(room.chat_key)) and queue.worker:
            await asyncio.wait([queue.worker], timeout=seconds)

    def react(self, room: Room, message: str) -> None:
        if self._queue(room).admit_reaction(time.monotonic()):
            self.tasks.start(self._react(room, message))

    async def _react(self, room: Room, message: str) -> None:
        try:
            await self._platforms[room.platform].react(room, message)
        except base.DeliveryError as error:
            log.debug("No reaction in %s: %s", room.key, error)

    def _queue(self, room: Room) -> ChatQueue:
        queue = self._busy.get(room.chat_key) or self._idle.get(room.chat_key)
        if queue is None:
            rates = self._platforms[room.platform].room_rates(room)
            queue = self._idle[room.chat_key] = ChatQueue(SendBudget(rates))
        return queue

    async def _work(self, key: str, queue: ChatQueue, platform: base.Platform) -> None:
        try:
            await self._online[platform.name].wait()
            while (moment := queue.ready_at()) is not None:
                if (wait := moment - time.monotonic()) > 0:
                    queue.changed.clear()
                    await wait_for_event(queue.changed, wait)
                else:
                    await self._deliver(queue, platform, queue.take(time.monotonic()))
        finally:
            self._idle[key] = self._busy.pop(key)

    async def _deliver(self, queue: ChatQueue, platform: base.Platform, queued: QueuedPost) -> None:
        post = queued.post
        try:
            name = await self._send(queue, platform, post)
        except base.Throttled as error:
            self._retry(queue, queued, error.retry_after)
        except (base.Unavailable, StorageError) as error:
            log.warning("Could not send to %s: %s", post.room.key, error)
            queued.failures += 1
            if queued.failures >= FAILURES_OF_A_FILE:  # it may be too big for this connection
                queued.post = _without_file(post)
            if queued.rows or queued.failures < FAILURES_OF_A_REPLY:
                self._retry(queue, queued, min(MAX_BACK_OFF, 2 ** (queued.failures - 2)))
        except base.RoomMoved as error:
            moved = replace(post.room, chat=error.room.chat)
            for each in (queued, *queue.remove(post.room)):
                self.dispatch(QueuedPost(replace(each.post, room=moved), each.rows))
            await self.listener.room_moved(post.room, moved)
        except base.Unreachable as error:
            log.info("Cannot reach %s: %s", post.room.key, error)
            await self._give_up([queued, *queue.remove(post.room)])
            if not post.room.private:
                await self.listener.room_lost(post.room)
        except Exception as error:
            expected = isinstance(error, base.DeliveryError)
            log.warning("%s refused a message: %s", post.room.key, error, exc_info=not expected)
            if post.message.recipe:
                queue.put_back(QueuedPost(_without_file(post), queued.rows))
            else:
                await self._give_up([queued])
        else:
            if post.receipt:
                await self.listener.delivered(post.table, post.receipt)
            writes = [outbox.remove(row) for row in queued.rows]
            if post.mode is Mode.DELETE:
                writes.append(outbox.empty_slot(*post.place))
            elif name and post.slot:
                writes.append(outbox.fill_slot(*post.place, name))
            await self._record(*writes)

    async def _send(self, queue: ChatQueue, platform: base.Platform, post: Post) -> str | None:
        """Returns the message's name if that is new."""
        overtaken = queue.announcements.has_newer(post)
        if overtaken and post.mode is not Mode.SEND:
            return None
        if overtaken or post.mode.removes or queue.announcements.will_remove(post):
            post = _without_file(post)
        name = None if post.mode is Mode.SEND else await outbox.in_slot(self._database, *post.place)
        if not name and post.mode not in (Mode.SEND, Mode.EDIT):
            return None
        message = await self._painters.finish(post.message)
        message = replace(message, text=wind_countdowns(message.text, post.language))
        try:
            return await self._write(queue, platform, post, name, message)
        except base.Rejected:
            if not message.file or message.file.kind is not FileKind.ANIMATION:
                raise
            still = await asyncio.to_thread(still_picture, message.file)
            return await self._write(queue, platform, post, name, replace(message, file=still))

    async def _write(
        self,
        queue: ChatQueue,
        platform: base.Platform,
        post: Post,
        name: str | None,
        message: Outgoing,
    ) -> str | None:
        room, overall = post.room, self._overall[platform.name]
        if name:
            try:
                async with _spending(overall, queue.pace):
                    if post.mode is Mode.DELETE:
                        await platform.delete(room, name)
                        return None
                    change = platform.remove_file if post.mode.removes else platform.edit
                    renamed = await change(room, name, message)
                return renamed if renamed != name else None
            except base.MessageGone:
                if post.mode is not Mode.EDIT:
                    return None
        async with _spending(overall, queue.pace):
            return await platform.send(room, message)

    def _retry(self, queue: ChatQueue, queued: QueuedPost, seconds: float) -> None:
        queue.blocked_until = time.monotonic() + seconds
        queue.put_back(queued)

    async def _give_up(self, batch: list[QueuedPost]) -> None:
        """Each cover takes over its post's row, so that it survives a crash as well."""
        for queued in batch:
            if queued.post.cover:
                self.dispatch(QueuedPost(queued.post.cover, queued.rows))
        dropped = [row for queued in batch if not queued.post.cover for row in queued.rows]
        await self._record(*map(outbox.remove, dropped))

    async def _record(self, *writes: Write) -> None:
        try:
            if writes:
                await self._database.commit(*writes)
        except StorageError as error:
            log.error("Could not note a sent message yet: %s", error)
            self._database.defer(*writes)


@asynccontextmanager
async def _spending(overall: SendBudget, of_chat: SendBudget) -> AsyncIterator[None]:
    """Around one request."""
    while (wait := overall.free_at() - time.monotonic()) > 0:  # noqa: ASYNC110
        await asyncio.sleep(wait)
    overall.spend(time.monotonic())
    try:
        yield
    finally:
        of_chat.spend(time.monotonic())


def _without_file(post: Post) -> Post:
    return replace(post, message=replace(post.message, recipe=None))
