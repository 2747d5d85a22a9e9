"""One task that sleeps until the earliest deadline in the database."""

import asyncio
import logging
import math
import time
from typing import Any

from msgspec.structs import replace

from bot.tables import play
from bot.tables.model import Stage
from bot.tables.runner import IDLE_GAME_LIFE, LOBBY_LIFE, Runner
from bot.tables.step import Step
from bot.tables.timeline import Timeline
from bot.tasks import Tasks, wait_for_event
from bot.text.voice import DAY, HOUR, MINUTE, Denied
from games.core import Timeout
from storage import tables
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

BEAT_SECONDS = 2  # while a deadline is near; also the most time that a crash can give back
IDLE_BEAT_SECONDS = 60
NEAR = 10 * MINUTE
SLEEP_GAP = 30  # a longer jump means that the machine slept, or that its clock was set
LONG_OUTAGE = 5 * MINUTE
RETRY_SECONDS = 5


class Scheduler:
    def __init__(self, database: Database, runner: Runner, timeline: Timeline) -> None:
        self._database = database
        self._runner = runner
        self._timeline = timeline
        self._stirred = asyncio.Event()
        self._wake_at = math.inf
        self._beaten_at = -math.inf
        self._attending: set[str] = set()
        self.tasks = Tasks()
        runner.on_due = self._note

    async def run(self, outage: float) -> None:
        seen_at = time.time()
        while True:
            if not -SLEEP_GAP < time.time() - seen_at < SLEEP_GAP:
                outage += self._timeline.rewind(self._timeline.from_unix(seen_at))
                self._beaten_at = -math.inf
            self._stirred.clear()
            self._wake_at = math.inf
            try:
                if outage > 0:
                    await self.recover(outage)
                    outage = 0
                self._wake_at = await self.attend_due()
                await self._beat()
            except StorageError as error:
                log.error("Timers are held up by the database: %s", error)
                self._wake_at = self._timeline.now() + BEAT_SECONDS
            seen_at = time.time()
            await wait_for_event(self._stirred, self._wake_at - self._timeline.now())

    async def attend_due(self) -> float:
        """Starts on all that is due, and returns when to look again."""
        now = self._timeline.now()
        for table_id, due in await tables.due_by(self._database, now + BEAT_SECONDS):
            if due > now:
                return due
            if table_id not in self._attending:
                self._attending.add(table_id)
                self.tasks.start(self._attend(table_id))
        return now + BEAT_SECONDS

    async def recover(self, outage: float) -> None:
        """Pauses the games whose players have long gone, and corrects the others' countdowns."""
        reach = HOUR if outage > LONG_OUTAGE else NEAR
        for table_id, _ in await tables.due_by(self._database, self._timeline.now() + reach):
            try:
                async with self._runner.change(table_id) as step:
                    clock = step.table.clock
                    if step.table.stage is not Stage.PLAYING or not clock:
                        continue
                    if outage > LONG_OUTAGE and clock.seconds <= HOUR:
                        play.pause(step, lambda voice: voice("table-paused-outage"))
                    else:
                        step.game.refresh(step)
            except StorageError:
                raise
            except Exception:
                log.exception("Table %s could not be taken up again", table_id)

    def _note(self, due: float) -> None:
        if due < self._wake_at:
            self._stirred.set()

    async def _beat(self) -> None:
        now = self._timeline.now()
        if now - self._beaten_at >= IDLE_BEAT_SECONDS or (
            now - self._beaten_at >= BEAT_SECONDS
            and await tables.any_due_by(self._database, now + NEAR)
        ):
            self._beaten_at = now
            await self._timeline.beat()

    async def _attend(self, table_id: str) -> None:
        try:
            table = await self._runner.get(table_id)
            game = self._runner.games[table.game]
            if table.stage is Stage.PLAYING and game.has_work(table):
                await game.work(table)
            else:
                async with self._runner.change(table_id) as step:
                    await self._meet_deadline(step)
        except Denied:
            pass  # the table is unreadable, and the runner has closed it
        except Exception:
            log.exception("Table %s could not go on; trying again shortly", table_id)
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._attending.discard(table_id)
            self._stirred.set()

    async def _meet_deadline(self, step: Step[Any]) -> None:
        table, clock = step.table, step.table.clock
        due = self._runner.due(table)
        playing = table.stage is Stage.PLAYING
        if due is None or due > step.now or (playing and step.game.has_work(table)):
            return  # somebody acted in the meantime
        if table.stage is Stage.LOBBY:
            play.stop(step, lambda voice: voice("table-lobby-expired", count=LOBBY_LIFE // MINUTE))
        elif not playing or not clock:
            play.stop(step, lambda voice: voice("table-expired", count=IDLE_GAME_LIFE // DAY))
        elif step.now < clock.deadline:
            later = tuple(left for left in clock.reminders if clock.deadline - left > step.now)
            step.set(clock=replace(clock, reminders=later))
            step.game.remind(step, last=not later)
        else:
            step.writes.append(tables.log(table.id, step.now, "", "timeout"))
            await play.act(step, Timeout(clock.key))
