"""Shares the thinking out among the workers.

Moves and hints go to a compiled worker once it is warm, and until then to a plain one. Reviews
and puzzles have a plain worker of their own, so that they cannot hold up a game.
"""

import asyncio
import logging
import math
import os
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import TypeVar

from bot.kriskros.computer import jobs
from bot.kriskros.computer.worker import NO_NUMBA, Job, JobFailed, Worker, WorkerLost
from bot.kriskros.dictionaries import EquipmentCatalogue
from bot.tasks import Tasks
from games.core import PlayerId
from games.kriskros.computer.sight import Decision, Level, PlayerView, sight_of
from games.kriskros.equipment import Equipment
from games.kriskros.scoring import Appraisal
from games.kriskros.state import State

log = logging.getLogger(__name__)

T = TypeVar("T")

THINKING_SECONDS = 1.2  # of the 2 s in which the computer answers
STUDY_SECONDS = 2.0  # for each position of a review
# How long a worker may be silent, at each attempt. A slow machine needs the later ones to start.
PATIENCE = (6.0, 20.0, 60.0)
PUZZLE_PATIENCE = (120.0, 120.0)
WARM_UP_PATIENCE = 15 * 60  # numba's first compilation, on a Raspberry Pi
WARM_UP_RETRY_SECONDS = 60


class SearchPool:
    def __init__(self, boxes: EquipmentCatalogue) -> None:
        self._dictionaries = boxes
        self.plain = Worker(plain=True)
        self.compiled = Worker(plain=False)
        self.scholar = Worker(plain=True)
        self._studying = asyncio.Lock()  # with nothing waiting behind it, a job has all its time
        self._warming: set[tuple[Worker, str]] = set()
        self._tasks = Tasks()

    def prepare(self, equipment: Equipment) -> None:
        """Warms up in the background whatever a game with this box will need."""
        if (worker := self._player(equipment)) is self.plain:
            self._warm(worker, equipment)

    async def choose(self, state: State, level: Level, seed: str) -> Decision:
        sight = sight_of(state, state.current.id)
        job = partial(jobs.choose, self._dictionary(state.equipment), sight, level, seed)
        return await _ask(partial(self._player, state.equipment), job, THINKING_SECONDS, PATIENCE)

    async def best_move(self, state: State, player: PlayerId) -> Appraisal | None:
        """The top-scoring placement that can be found in a turn's thinking time."""
        job = self._best_move_job(state, player)
        return await _ask(partial(self._player, state.equipment), job, THINKING_SECONDS, PATIENCE)

    async def study(self, state: State, player: PlayerId) -> Appraisal | None:
        """The same, for a game that is over."""
        job = self._best_move_job(state, player)
        async with self._studying:
            return await _ask(lambda: self.scholar, job, STUDY_SECONDS, PATIENCE)

    async def puzzle(self, equipment: Equipment, seed: str) -> tuple[PlayerView, Appraisal | None]:
        """A position and its best move. No clock cuts this short, so every bot finds the same."""
        dictionary = self._dictionary(equipment)
        async with self._studying:
            setting = partial(jobs.puzzle, dictionary, equipment, seed)
            sight = await _ask(lambda: self.scholar, setting, math.inf, PUZZLE_PATIENCE)
            solving = partial(jobs.best_move, dictionary, sight)
            return sight, await _ask(lambda: self.scholar, solving, math.inf, PUZZLE_PATIENCE)

    async def close(self) -> None:
        await self._tasks.close()
        for worker in (self.plain, self.compiled, self.scholar):
            await worker.close()

    def _dictionary(self, equipment: Equipment) -> str:
        return self._dictionaries.dictionary(equipment.lexicon)

    def _best_move_job(self, state: State, player: PlayerId) -> Job[Appraisal | None]:
        dictionary = self._dictionary(state.equipment)
        return partial(jobs.best_move, dictionary, sight_of(state, player))

    def _player(self, equipment: Equipment) -> Worker:
        if equipment.lexicon in self.compiled.warm:
            return self.compiled
        if os.environ.get(NO_NUMBA, "") in ("", "0") and find_spec("numba"):
            self._warm(self.compiled, equipment)
        return self.plain

    def _warm(self, worker: Worker, equipment: Equipment) -> None:
        key = worker, equipment.lexicon

        async def warm_up() -> None:
            job = partial(jobs.warm_up, self._dictionary(equipment), equipment)
            try:
                await worker.ask(job, math.inf, WARM_UP_PATIENCE)
                worker.warm.add(equipment.lexicon)
            except (WorkerLost, JobFailed) as error:
                log.warning("The computer's worker could not warm up: %r", error)
                await asyncio.sleep(WARM_UP_RETRY_SECONDS)
            finally:
                self._warming.discard(key)

        if equipment.lexicon not in worker.warm and key not in self._warming:
            self._warming.add(key)
            self._tasks.start(warm_up())


async def _ask(
    worker: Callable[[], Worker], job: Job[T], seconds: float, patiences: tuple[float, ...]
) -> T:
    """Each attempt chooses its worker anew, as the last one is gone."""
    deadline = time.monotonic() + seconds
    for patience in patiences[:-1]:
        try:
            return await worker().ask(job, deadline, patience)
        except WorkerLost:
            continue
    return await worker().ask(job, deadline, patiences[-1])
