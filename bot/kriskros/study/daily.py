"""Each day's puzzle, which is made once and kept until the day after."""

import asyncio
from datetime import UTC, date, datetime, timedelta

import msgspec
from msgspec import Struct

from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.dictionaries import BUILT_IN
from games.kriskros.board import Board
from games.kriskros.languages import LANGUAGES
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.scoring import Appraisal
from storage import belongings
from storage.database import Database

ONE_DAY = timedelta(days=1)

_OWNER, _KIND = "", "kriskros:puzzle"


class Puzzle(Struct, frozen=True):
    day: date
    board: Board
    rack: str
    solution: Appraisal
    dictionary: str = BUILT_IN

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
    def __init__(self, database: Database, brain: SearchPool, dictionary: str = BUILT_IN) -> None:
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
            return await self.stored(day) or await self._make(day)

    async def _make(self, day: date) -> Puzzle:
        sight, solution = await self._pool.puzzle(self._language.equipment, f"puzzle:{day}")
        if not solution:
            raise LookupError(f"the puzzle of {day} has no move")
        puzzle = Puzzle(day, sight.board, sight.rack, solution, self._language.code)
        kept = await belongings.document_names(self._database, _OWNER, self._kind)
        old = [name for name in kept if date.fromisoformat(name) < day - ONE_DAY]
        await self._database.commit(
            belongings.save_document(
                _OWNER, self._kind, day.isoformat(), msgspec.json.encode(puzzle)
            ),
            *(belongings.delete_document(_OWNER, self._kind, name) for name in old),
        )
        return puzzle
