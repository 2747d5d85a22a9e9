"""Sends posts. Each chat has its own lane, so a throttled one delays no other."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Protocol

import msgspec
from msgspec.structs import replace

from bot.caches import Recent
from bot.delivery.budget import SendBudget
from bot.delivery.chat_queue import ChatQueue
from bot.delivery.painters import Painters
from bot.delivery.posts import Mode, Post, QueuedPost, Receipt, Urgency
from bot.messages import Outgoing, Room
from bot.platforms import base
from bot.tasks import Tasks, wait_for_event
from bot.text.localizer import wind_countdowns
from storage import outbox
from storage.database import Database, Write
from storage.errors import StorageError

log = logging.getLogger(__name__)

IDLE_LANES_KEPT = 5000  # more chats than the platforms let the bot write to in a minute
MAX_BACK_OFF = 30
CROWDED_SECONDS = 2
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
        self._idle: Recent[str, ChatQueue] = Recent(IDLE_LANES_KEPT)  # they remember what was spent
        self._ids = count(1)
        self.tasks = Tasks()

    async def resume(self) -> None:
        """Takes up what was unsent when the bot last stopped."""
        for post_id, data in await outbox.unsent(self._database):
            self._ids = count(post_id + 1)
            try:
                self.dispatch(QueuedPost(msgspec.msgpack.decode(data, type=Post), (post_id,)))
            except msgspec.DecodeError:
                log.error("Dropped an unreadable message from the outbox")
                await self._record(outbox.remove(post_id))

    def online(self, platform: str) -> None:
        self._online[platform].set()

    async def commit(self, writes: Sequence[Write], posts: Sequence[Post]) -> None:
        """Stores the announcements in one transaction with the writes, and only then sends."""
        parcels = [
            QueuedPost(post, (next(self._ids),) if post.urgency is Urgency.ANNOUNCEMENT else ())
            for post in posts
        ]
        stored = [
            outbox.add(row, parcel.post.table, msgspec.msgpack.encode(parcel.post))
            for parcel in parcels
            for row in parcel.rows
        ]
        if writes or stored:
            await self._database.commit(*writes, *stored)
        for parcel in parcels:
            self.dispatch(parcel)

    def dispatch(self, parcel: QueuedPost) -> None:
        room = parcel.post.room
        platform = self._platforms.get(room.platform)
        if not platform or (parcel.post.urgency is Urgency.TICK and platform.counts_down):
            return
        lane = self._queue(room)
        lane.add(parcel)
        if room.chat_key not in self._busy:
            self._busy[room.chat_key] = lane
            lane.worker = self.tasks.start(self._work(room.chat_key, lane, platform))

    def is_crowded(self, room: Room) -> bool:
        """Whether a reply there would have to wait for more than a moment."""
        return self._queue(room).reply_at() > time.monotonic() + CROWDED_SECONDS

    async def drain(self, room: Room, seconds: float) -> None:
        if (lane := self._busy.get(room.chat_key)) and lane.worker:
            await asyncio.wait([lane.worker], timeout=seconds)

    def react(self, room: Room, message: str) -> None:
        if self._queue(room).admit_reaction(time.monotonic()):
            self.tasks.start(self._react(room, message))

    async def _react(self, room: Room, message: str) -> None:
        try:
            await self._platforms[room.platform].react(room, message)
        except base.DeliveryError as error:
            log.debug("No reaction in %s: %s", room.key, error)

    def _queue(self, room: Room) -> ChatQueue:
        lane = self._busy.get(room.chat_key) or self._idle.get(room.chat_key)
        rates = self._platforms[room.platform].room_rates
        return lane or self._idle.put(room.chat_key, ChatQueue(SendBudget(rates(room))))

    async def _work(self, key: str, lane: ChatQueue, platform: base.Platform) -> None:
        try:
            await self._online[platform.name].wait()
            while (moment := lane.ready_at()) is not None:
                if (wait := moment - time.monotonic()) > 0:
                    lane.stirred.clear()
                    await wait_for_event(lane.stirred, wait)
                else:
                    await self._deliver(lane, platform, lane.take(time.monotonic()))
        finally:
            self._idle.put(key, self._busy.pop(key))

    async def _deliver(self, lane: ChatQueue, platform: base.Platform, parcel: QueuedPost) -> None:
        post = parcel.post
        try:
            name = await self._send(lane, platform, post)
        except base.Throttled as error:
            self._retry(lane, parcel, error.retry_after)
        except (base.Unavailable, StorageError) as error:
            log.warning("Could not send to %s: %s", post.room.key, error)
            parcel.failures += 1
            if parcel.failures >= FAILURES_OF_A_FILE:  # it may be too big for this connection
                parcel.post = _without_file(post)
            if parcel.rows or parcel.failures < FAILURES_OF_A_REPLY:
                self._retry(lane, parcel, min(MAX_BACK_OFF, 2 ** (parcel.failures - 2)))
        except base.Moved as error:
            moved = replace(post.room, chat=error.room.chat)
            for each in (parcel, *lane.remove(post.room)):
                self.dispatch(QueuedPost(replace(each.post, room=moved), each.rows))
            await self.listener.room_moved(post.room, moved)
        except base.Unreachable as error:
            log.info("Cannot reach %s: %s", post.room.key, error)
            await self._give_up([parcel, *lane.remove(post.room)])
            if not post.room.private:
                await self.listener.room_lost(post.room)
        except Exception as error:
            expected = isinstance(error, base.DeliveryError)
            log.warning("%s refused a message: %s", post.room.key, error, exc_info=not expected)
            if post.message.recipe:
                lane.put_back(QueuedPost(_without_file(post), parcel.rows))
            else:
                await self._give_up([parcel])
        else:
            if post.receipt:
                await self.listener.delivered(post.table, post.receipt)
            writes = [outbox.remove(row) for row in parcel.rows]
            if name and post.slot:
                writes.append(outbox.fill_slot(*post.place, name))
            await self._record(*writes)

    async def _send(self, lane: ChatQueue, platform: base.Platform, post: Post) -> str | None:
        """Returns the message's name if that is new."""
        if lane.announcements.has_newer(post):
            if post.mode is not Mode.SEND:
                return None
            post = _without_file(post)
        name = None if post.mode is Mode.SEND else await outbox.in_slot(self._database, *post.place)
        if not name and post.mode is Mode.AMEND:
            return None
        message = await self._painters.finish(post.message)
        message = replace(message, text=wind_countdowns(message.text, post.language))
        if name:
            try:
                renamed = await self._request(lane, platform, post.room, message, name)
                return renamed if renamed != name else None
            except base.MessageGone:
                if post.mode is Mode.AMEND:
                    return None
        return await self._request(lane, platform, post.room, message)

    async def _request(
        self,
        lane: ChatQueue,
        platform: base.Platform,
        room: Room,
        message: Outgoing,
        edit: str = "",
    ) -> str:
        overall = self._overall[platform.name]
        while (wait := overall.free_at() - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)
        overall.spend(time.monotonic())
        try:
            return await (
                platform.edit(room, edit, message) if edit else platform.send(room, message)
            )
        finally:
            lane.pace.spend(time.monotonic())

    def _retry(self, lane: ChatQueue, parcel: QueuedPost, seconds: float) -> None:
        lane.blocked_until = time.monotonic() + seconds
        lane.put_back(parcel)

    async def _give_up(self, parcels: list[QueuedPost]) -> None:
        """Each cover takes over its post's row, so that it survives a crash as well."""
        for parcel in parcels:
            if parcel.post.cover:
                self.dispatch(QueuedPost(parcel.post.cover, parcel.rows))
        dropped = [row for parcel in parcels if not parcel.post.cover for row in parcel.rows]
        await self._record(*map(outbox.remove, dropped))

    async def _record(self, *writes: Write) -> None:
        try:
            if writes:
                await self._database.commit(*writes)
        except StorageError as error:
            log.error("Could not note a sent message yet: %s", error)
            self._database.defer(*writes)


def _without_file(post: Post) -> Post:
    return replace(post, message=replace(post.message, recipe=None))
