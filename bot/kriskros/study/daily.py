"""Each day's puzzle, which is made once and kept until the day after."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.dictionaries import BUILT_IN
from games.kriskros.board import Board
from games.kriskros.computer import PlayerView
from games.kriskros.languages import LANGUAGES
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.scoring import Appraisal
from storage import belongings
from storage.database import Database, Write

ONE_DAY = timedelta(days=1)

_OWNER, _KIND = "", "kriskros:puzzle"


class Puzzle(Struct, frozen=True):
    """`proven` says that no turn beats the solution. With None, only single words were tried."""

    day: date
    board: Board
    rack: str
    solution: Appraisal
    dictionary: str = BUILT_IN
    proven: bool | None = None

    @property
    def sight(self) -> PlayerView:
        referee = self.referee
        return PlayerView(self.board, self.rack, referee.rules, referee.equipment, (0,), 0, ())

    @property
    def referee(self) -> Referee:
        """The standard box and rules, whatever the operator or the chat has changed."""
        language = LANGUAGES[self.dictionary]
        return Referee(self.board, language.equipment, HouseRules(), language.lexicon)


def stored_name(dictionary: str) -> str:
    """What a language's puzzles, and the rankings at them, are filed under."""
    return _KIND if dictionary == BUILT_IN else f"{_KIND}:{dictionary}"


def today() -> date:
    return datetime.now(UTC).date()


class Calendar:
    def __init__(
        self,
        database: Database,
        brain: SearchPool,
        dictionary: str = BUILT_IN,
        on_solved: Callable[[Puzzle], Awaitable[list[Write]]] | None = None,
    ) -> None:
        """The writes from `on_solved` are stored together with a puzzle's new solution."""
        self._on_solved = on_solved
        self._database = database
        self._pool = brain
        self._language = LANGUAGES[dictionary]
        self._kind = stored_name(dictionary)
        self._making = asyncio.Lock()

    async def stored(self, day: date) -> Puzzle | None:
        data = await belongings.document(self._database, _OWNER, self._kind, day.isoformat())
        return msgspec.json.decode(data, type=Puzzle) if data else None

    async def make(self, day: date) -> Puzzle:
        """Once, however many ask for it meanwhile."""
        async with self._making:
            puzzle = await self.stored(day) or await self._make(day)
            return await self._solve(puzzle) if puzzle.proven is None else puzzle

    async def _make(self, day: date) -> Puzzle:
        sight, solution = await self._pool.puzzle(self._language.equipment, f"puzzle:{day}")
        if not solution:
            raise LookupError(f"the puzzle of {day} has no move")
        return Puzzle(day, sight.board, sight.rack, solution, self._language.code)

    async def _solve(self, puzzle: Puzzle) -> Puzzle:
        play, proven = await self._pool.solve(puzzle.sight)
        puzzle = replace(puzzle, solution=play or puzzle.solution, proven=proven)
        day = puzzle.day
        kept = await belongings.document_names(self._database, _OWNER, self._kind)
        old = [name for name in kept if date.fromisoformat(name) < day - ONE_DAY]
        await self._database.commit(
            belongings.save_document(
                _OWNER, self._kind, day.isoformat(), msgspec.json.encode(puzzle)
            ),
            *(belongings.delete_document(_OWNER, self._kind, name) for name in old),
            *(await self._on_solved(puzzle) if self._on_solved else ()),
        )
        return puzzle
