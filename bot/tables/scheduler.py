"""One task that sleeps until the earliest deadline in the database."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.messages import Room
from bot.tables import play
from bot.tables.model import TableStatus
from bot.tables.runner import IDLE_GAME_LIFE, LOBBY_LIFE, Runner
from bot.tables.step import Step
from bot.tables.timeline import Timeline
from bot.tasks import Tasks, wait_for_event
from bot.text.localizer import DAY, HOUR, MINUTE
from games.core import Timeout
from storage import tables
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

BEAT_SECONDS = 2  # while a deadline is near; also the most time that a crash can give back
IDLE_BEAT_SECONDS = 60
NEAR = 10 * MINUTE
LONG_OUTAGE = 5 * MINUTE
RETRY_SECONDS = 5
ATTEMPTS = 3
QUEUE_SECONDS = 30  # how long a deadline waits for the updates that arrived before it


class Scheduler:
    def __init__(
        self,
        database: Database,
        runner: Runner,
        timeline: Timeline,
        wait_in_line: Callable[[Room], Awaitable[None]],
        is_heard: Callable[[Room], bool],
    ) -> None:
        self._database = database
        self._runner = runner
        self._timeline = timeline
        self._wait_in_line = wait_in_line
        self._is_heard = is_heard
        self._stirred = asyncio.Event()
        self._wake_at = math.inf
        self._beaten_at = -math.inf
        self._attending: set[str] = set()
        self.tasks = Tasks()
        runner.on_due = self._note

    async def run(self) -> None:
        sound_at = time.time()
        while True:
            self._stirred.clear()
            try:
                await self._beat()
                if self._timeline.outage:
                    await self._recover()
                # Only a deadline before that calls for another look, or every move would.
                self._wake_at = self._timeline.now() + BEAT_SECONDS
                self._wake_at = min(self._wake_at, await self.attend_due())
                sound_at = time.time()
            except StorageError as error:  # nobody can move, so nobody's time may run out
                log.error("The games stand still, as the database fails: %s", error)
                self._timeline.skip_since(sound_at)
                self._wake_at = self._timeline.now() + BEAT_SECONDS
            await wait_for_event(self._stirred, self._wake_at - self._timeline.now())

    async def attend_due(self) -> float:
        """Starts on all that is due, and returns the next deadline."""
        now = self._timeline.now()
        for table_id, due in await tables.due_and_next(self._database, now):
            if due > now:
                return due
            if table_id not in self._attending:
                self._attending.add(table_id)
                self.tasks.start(self._attend(table_id))
        return math.inf

    async def _recover(self) -> None:
        """Pauses the games whose players have long gone, and corrects the others' countdowns."""
        outage = self._timeline.outage
        reach = HOUR if outage > LONG_OUTAGE else NEAR
        for table_id, _ in await tables.due_by(self._database, self._timeline.now() + reach):
            try:
                await self._take_up(table_id, pause=outage > LONG_OUTAGE)
            except StorageError:
                raise
            except Exception:
                log.exception("Table %s could not be taken up again", table_id)
        self._timeline.outage -= outage
        await self._timeline.beat()

    async def _take_up(self, table_id: str, *, pause: bool) -> None:
        if not await self._runner.get_all([table_id]):
            return
        async with self._runner.change(table_id) as step:
            clock = step.table.clock
            if step.table.stage is not TableStatus.PLAYING or not clock:
                return
            if pause and clock.seconds <= HOUR:
                play.pause(step, lambda voice: voice("table-paused-outage"))
            else:
                step.game.refresh(step)

    def _note(self, due: float) -> None:
        if due < self._wake_at:
            self._stirred.set()

    async def _beat(self) -> None:
        now = self._timeline.now()
        quiet = math.inf if self._timeline.outage else now - self._beaten_at
        if quiet >= IDLE_BEAT_SECONDS or (
            quiet >= BEAT_SECONDS and await tables.any_due_by(self._database, now + NEAR)
        ):
            await self._timeline.beat()
            self._beaten_at = now

    async def _attend(self, table_id: str) -> None:
        try:
            if not await self._move_on(table_id):
                await self._set_aside(table_id)
        except Exception as error:
            expected = isinstance(error, StorageError)
            log.error("Table %s has to wait: %s", table_id, error, exc_info=not expected)
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._attending.discard(table_id)
            self._stirred.set()

    async def _move_on(self, table_id: str) -> bool:
        """Returns False if the game fails at every attempt."""
        for _ in range(ATTEMPTS):
            try:
                await self._do_what_is_due(table_id)
            except StorageError:
                raise
            except Exception:
                log.exception("Table %s could not go on", table_id)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return True
        return False

    async def _do_what_is_due(self, table_id: str) -> None:
        for table in await self._runner.get_all([table_id]):  # an unreadable one is closed by now
            game = self._runner.games[table.game]
            if table.stage is TableStatus.PLAYING and game.has_work(table):
                await game.work(table)
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(QUEUE_SECONDS):
                    while not any(map(self._is_heard, table.rooms)):  # noqa: ASYNC110
                        await asyncio.sleep(1)  # a dropped connection is usually back at once
                    for room in table.rooms:
                        await self._wait_in_line(room)
            async with self._runner.change(table_id) as step:
                await self._meet_deadline(step)

    async def _set_aside(self, table_id: str) -> None:
        """Leaves the game to its players; if it cannot even pause, frees their room."""
        async with self._runner.change(table_id) as step:
            if step.table.stage is TableStatus.PLAYING:
                with suppress(Exception):
                    play.pause(step, lambda voice: voice("table-failed"))
                    return
            step.posts.clear()
            step.set(stage=TableStatus.ENDED, clock=None)
            step.announce(lambda voice: voice("table-unreadable"))

    async def _meet_deadline(self, step: Step[Any]) -> None:
        table, clock = step.table, step.table.clock
        due = self._runner.due(table)
        playing = table.stage is TableStatus.PLAYING
        if due is None or due > step.now or (playing and step.game.has_work(table)):
            return  # somebody acted in the meantime
        if table.is_fixed and not playing:
            play.stop(step, lambda voice: voice("tournament-table-expired", title=table.title))
        elif table.stage is TableStatus.LOBBY and table.invited:
            play.stop(step, lambda voice: voice("table-invited-expired"))
        elif table.stage is TableStatus.LOBBY:
            play.stop(step, lambda voice: voice("table-lobby-expired", count=LOBBY_LIFE // MINUTE))
        elif not playing or not clock:
            play.stop(step, lambda voice: voice("table-expired", count=IDLE_GAME_LIFE // DAY))
        elif step.now < clock.deadline:
            later = tuple(left for left in clock.reminders if clock.deadline - left > step.now)
            step.set(clock=replace(clock, reminders=later))
            step.game.remind(step, last=not later)
        elif not any(map(self._is_heard, table.rooms)):
            # Nobody could have moved, so the wait starts afresh when they resume.
            step.set(clock=replace(clock, deadline=step.now + clock.seconds))
            play.pause(step, lambda voice: voice("table-paused-outage"))
        else:
            step.writes.append(tables.log(table.id, step.now, "", "timeout"))
            await play.act(step, Timeout(clock.key))
