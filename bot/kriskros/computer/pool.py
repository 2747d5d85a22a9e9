"""Shares the thinking out among the workers.

A compiled worker does it all once it is warm. Until then, or without numba, one plain worker makes
moves and hints, and another reviews and puzzles, which would otherwise hold up a game.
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
from games.kriskros.computer.verdict import BestTurn
from games.kriskros.equipment import Equipment
from games.kriskros.languages import LANGUAGES
from games.kriskros.scoring import Appraisal
from games.kriskros.state import State

log = logging.getLogger(__name__)

T = TypeVar("T")

THINKING_SECONDS = 1.2  # of the 2 s in which the computer answers
STUDY_SECONDS = 2.0  # for each position of a review
# How long a worker may be silent, at each attempt. A slow machine needs the later ones to start.
PATIENCE = (6.0, 20.0, 60.0)
PUZZLE_PATIENCE = (300.0, 300.0)  # some days take 250 searches, in plain Python
WARM_UP_PATIENCE = 15 * 60  # numba's first compilation, on a Raspberry Pi
WARM_UP_RETRY_SECONDS = 60
SCHOLAR_IDLE_SECONDS = 10  # nobody waits for its start as for a move


class SearchPool:
    def __init__(self, boxes: EquipmentCatalogue) -> None:
        self._dictionaries = boxes
        self.plain = Worker(plain=True)
        self.compiled = Worker(plain=False)
        self.scholar = Worker(plain=True, idle_seconds=SCHOLAR_IDLE_SECONDS)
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

    async def best_turn(self, state: State, player: PlayerId) -> BestTurn:
        """The top-scoring whole turn that can be found in a turn's thinking time."""
        job = self._best_turn_job(state, player)
        return await _ask(partial(self._player, state.equipment), job, THINKING_SECONDS, PATIENCE)

    async def best_move(self, state: State, player: PlayerId) -> Appraisal | None:
        return (await self.best_turn(state, player)).play

    async def study_turn(self, state: State, player: PlayerId) -> BestTurn:
        """The same, for a game that is over."""
        return await self._study(state.equipment, self._best_turn_job(state, player), STUDY_SECONDS)

    async def study(self, state: State, player: PlayerId) -> Appraisal | None:
        return (await self.study_turn(state, player)).play

    async def puzzle(self, equipment: Equipment, seed: str) -> tuple[PlayerView, Appraisal | None]:
        """A position and its best turn. No clock cuts this short, so every bot finds the same."""
        job = partial(jobs.puzzle, self._puzzle_dictionary(equipment), equipment, seed)
        sight = await self._study(equipment, job, math.inf)
        return sight, (await self.solve(sight)).play

    async def solve(self, sight: PlayerView) -> BestTurn:
        """A puzzle's best turn, with no clock."""
        job = partial(jobs.best_turn, self._puzzle_dictionary(sight.equipment), sight)
        return await self._study(sight.equipment, job, math.inf)

    async def close(self) -> None:
        await self._tasks.close()
        for worker in (self.plain, self.compiled, self.scholar):
            await worker.close()

    def _dictionary(self, equipment: Equipment) -> str:
        return self._dictionaries.dictionary(equipment.lexicon)

    def _puzzle_dictionary(self, equipment: Equipment) -> str:
        """The built-in words, also where an operator has replaced them."""
        return equipment.lexicon if equipment.lexicon in LANGUAGES else self._dictionary(equipment)

    def _best_turn_job(self, state: State, player: PlayerId) -> Job[BestTurn]:
        dictionary = self._dictionary(state.equipment)
        return partial(jobs.best_turn, dictionary, sight_of(state, player))

    async def _study(self, equipment: Equipment, job: Job[T], seconds: float) -> T:
        def worker() -> Worker:
            if equipment.lexicon in self.compiled.warm:
                return self.compiled
            # While numba compiles, a third worker is too much for a small machine.
            compiling = (self.compiled, equipment.lexicon) in self._warming
            return self.plain if compiling and can_be_cut_short else self.scholar

        can_be_cut_short = seconds < math.inf
        patience = PATIENCE if can_be_cut_short else PUZZLE_PATIENCE
        async with self._studying:
            return await _ask(worker, job, seconds, patience)

    def _player(self, equipment: Equipment) -> Worker:
        if equipment.lexicon in self.compiled.warm:
            return self.compiled
        if os.environ.get(NO_NUMBA, "") in ("", "0") and find_spec("numba"):
            self._warm(self.compiled, equipment)
        return self.plain

    def _warm(self, worker: Worker, equipment: Equipment) -> None:
        key = worker, equipment.lexicon

        async def run(job: Job[bool]) -> bool:
            return await _ask(lambda: worker, job, math.inf, (WARM_UP_PATIENCE,) * 2)

        async def warm_up() -> None:
            job = partial(jobs.warm_up, self._dictionary(equipment), equipment)
            try:
                # Compiling keeps 100 MB and loading does not, so it goes by halves, and each half
                # has a process of its own.
                for part in (partial(job, whole_turns=False), job):
                    if await run(part):
                        worker.retire()
                await run(job)
                worker.warm.add(equipment.lexicon)
                if self.compiled.warm and self.compiled.warm >= self.plain.warm:
                    self.plain.retire()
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
