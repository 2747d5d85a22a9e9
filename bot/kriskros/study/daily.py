"""Each day's puzzle, which is made once and kept until the day after."""

import asyncio
from datetime import UTC, date, datetime, timedelta

import msgspec
from msgspec import Struct

from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.dictionaries import BUILT_IN, open_dictionary
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment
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

    @property
    def referee(self) -> Referee:
        """The standard box and rules, whatever the operator or the chat has changed."""
        return Referee(self.board, standard_equipment(), HouseRules(), open_dictionary(BUILT_IN))


def today() -> date:
    return datetime.now(UTC).date()


class Calendar:
    def __init__(self, database: Database, brain: SearchPool) -> None:
        self._database = database
        self._pool = brain
        self._making = asyncio.Lock()

    async def stored(self, day: date) -> Puzzle | None:
        data = await belongings.document(self._database, _OWNER, _KIND, day.isoformat())
        return msgspec.json.decode(data, type=Puzzle) if data else None

    async def make(self, day: date) -> Puzzle:
        """Once, however many ask for it meanwhile."""
        async with self._making:
            return await self.stored(day) or await self._make(day)

    async def _make(self, day: date) -> Puzzle:
        sight, solution = await self._pool.puzzle(standard_equipment(), f"puzzle:{day}")
        if not solution:
            raise LookupError(f"the puzzle of {day} has no move")
        puzzle = Puzzle(day, sight.board, sight.rack, solution)
        kept = await belongings.document_names(self._database, _OWNER, _KIND)
        old = [name for name in kept if date.fromisoformat(name) < day - ONE_DAY]
        await self._database.commit(
            belongings.save_document(_OWNER, _KIND, day.isoformat(), msgspec.json.encode(puzzle)),
            *(belongings.delete_document(_OWNER, _KIND, name) for name in old),
        )
        return puzzle
