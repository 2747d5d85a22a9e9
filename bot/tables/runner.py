"""Applies changes to a table one at a time, and commits each before anything is sent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from cachetools import LRUCache

from bot.delivery.posts import Post
from bot.delivery.sender import OutboxSender
from bot.locks import Locks
from bot.messages import Message, Room
from bot.tables import fixed
from bot.tables.languages import Languages
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import GamePlugin
from bot.tables.step import Step
from bot.tables.timeline import Timeline
from bot.tables.upgrade import read_snapshot
from bot.text.localizer import DAY, MINUTE, Denied, Localizer
from storage import tables
from storage.database import Database, Write

log = logging.getLogger(__name__)

LOBBY_LIFE = 30 * MINUTE
IDLE_GAME_LIFE = 14 * DAY
TABLES_KEPT = 2000


class Runner:
    def __init__(
        self, database: Database, courier: OutboxSender, timeline: Timeline, languages: Languages
    ) -> None:
        self._database = database
        self._sender = courier
        self._timeline = timeline
        self._languages = languages
        self._lock = Locks()
        self._recent: LRUCache[str, Table[Any]] = LRUCache(TABLES_KEPT)
        self.records_lock = Locks()  # by chat; taken after a table's, and in the keys' order
        self.rematch_lock = Locks()  # by run; taken before a table's
        self.games: dict[str, GamePlugin[Any]] = {}
        # Told of each commit, with the table as it was before; None for a new one.
        self.watchers: list[Callable[[Step[Any], Table[Any] | None], None]] = []
        # By the kind of occasion: adds to the step in which its table ends, in whatever way.
        self.on_end: dict[str, Callable[[Step[Any]], Awaitable[None]]] = {}
        self.on_due: Callable[[float], None] = lambda moment: None

    async def get(self, table_id: str) -> Table[Any]:
        """Raises `Denied` for a table that is erased or unreadable."""
        if table := self._recent.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def get_all(self, table_ids: Iterable[str]) -> list[Table[Any]]:
        """Those of them that can be read."""
        found = []
        for table_id in table_ids:
            try:
                found.append(await self.get(table_id))
            except Denied:
                continue
        return found

    @asynccontextmanager
    async def change(self, table_id: str) -> AsyncIterator[Step[Any]]:
        """Commits the step on leaving the block. An exception discards it."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            step = await self._step(before)
            async with step.until_saved:
                yield step
                on_end = step.table.occasion and self.on_end.get(step.table.occasion.kind)
                if on_end and before.is_live and not step.table.is_live:
                    await on_end(step)
                await _uninterrupted(self._commit(step, before))

    @asynccontextmanager
    async def create(self, table: Table[Any]) -> AsyncIterator[Step[Any]]:
        async with self._lock(table.id):
            step = await self._step(table)
            async with step.until_saved:
                yield step
                await _uninterrupted(self._commit(step, None))

    def due(self, table: Table[Any]) -> float | None:
        """When the table next needs attention."""
        if not table.is_live:
            return None
        if table.stage is TableStatus.PLAYING and self.games[table.game].has_work(table):
            return 0.0  # at once, even if an outage has put the games' time back
        if table.stage is TableStatus.PLAYING and table.clock:
            return table.clock.due
        if table.is_fixed and table.stage is not TableStatus.PLAYING:
            return fixed.pause_deadline(table) if table.match else fixed.lobby_deadline(table)
        if table.stage is TableStatus.LOBBY and table.invited:  # they may take as long as a turn
            return table.active_at + max(LOBBY_LIFE, self.games[table.game].turn_seconds(table))
        return table.active_at + (
            LOBBY_LIFE if table.stage is TableStatus.LOBBY else IDLE_GAME_LIFE
        )

    def decode(self, game: str, snapshot: bytes) -> Table[Any]:
        return read_snapshot(self.games[game], snapshot)

    async def _load(self, table_id: str) -> Table[Any]:
        if table := self._recent.get(table_id):
            return table
        if not (row := await tables.load(self._database, table_id)):
            raise Denied("table-gone")
        try:
            table = self.decode(*row)
        except (ValueError, KeyError, TypeError) as error:
            await self._close_unreadable(table_id, type(error).__name__)
            raise Denied("table-unreadable") from None
        if table.is_live:
            self._recent[table_id] = table
        return table

    async def _close_unreadable(self, table_id: str, fault: str) -> None:
        """Only the kind of fault is logged, as its text may quote the snapshot."""
        log.error("Table %s is unreadable (%s) and is closed", table_id, fault)
        posts = []
        for room in map(Room.from_key, await tables.live_rooms(self._database, table_id)):
            voice = Localizer(await self._languages.of(room))
            posts.append(Post(room, Message(voice("table-unreadable")), table_id))
        await self._sender.commit(tables.retire(table_id), posts)

    async def _step(self, table: Table[Any]) -> Step[Any]:
        languages = {room.chat_key: await self._languages.of(room) for room in table.rooms}
        return Step(table, self.games[table.game], self._database, self._timeline, languages)

    async def _commit(self, step: Step[Any], before: Table[Any] | None) -> None:
        table = step.table
        due = self.due(table)
        writes = []
        if table != before:
            snapshot = msgspec.json.encode(table)
            writes = [
                tables.save(table.id, table.game, due, self._timeline.to_unix(step.now), snapshot)
            ]
            writes += _index_writes(table, before)
        self._recent.pop(table.id, None)  # so that readers wait for the outcome
        await self._sender.commit(writes + step.writes, step.posts)
        if table.is_live:
            self._recent[table.id] = table
        step.game.saved(step)
        for watcher in self.watchers:
            watcher(step, before)
        if due is not None:
            self.on_due(due)


async def _uninterrupted(work: Awaitable[None]) -> None:
    """A cancelled caller keeps its lock to the end, and what it stored is still sent."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([task])
        raise


def _index_writes(table: Table[Any], before: Table[Any] | None) -> list[Write]:
    writes = []
    if not before or (table.rooms, table.is_live) != (before.rooms, before.is_live):
        chats = {room.key: room.chat_key for room in (*table.rooms, table.parent) if room}
        writes += tables.set_rooms(table.id, chats, table.is_live)
    if not before or _people(table) != _people(before):
        writes += tables.set_people(table.id, _people(table))
    return writes


def _people(table: Table[Any]) -> dict[str, bool]:
    return {seat.id: table.is_live and not seat.left for seat in table.seats if seat.is_human}
