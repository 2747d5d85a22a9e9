"""How people have done at the puzzles.

A person's tries at each language's puzzle are counted once, in the record of their own DM. Their
result is copied to each chat in which they have lately opened the puzzle.
"""

from datetime import date, timedelta

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.kriskros.dictionaries import BUILT_IN
from bot.kriskros.study.daily import stored_name
from bot.messages import Person, Room, private_room
from bot.text.harmless import display_name
from storage import belongings
from storage.database import Database, Write

TRIES = 3
MAX_PEOPLE = 200  # in one chat's ranking; those who have not been seen for longest drop out
MEMBERSHIP = timedelta(days=30)
FULL_MARKS = 100


class PuzzleResult(Struct, frozen=True):
    """One day's. `marks` is the share of the best turn's points that was first reached `at`."""

    day: date = date.min
    tries: int = 0
    points: int = 0
    marks: int = 0
    at: float = 0

    @property
    def solved(self) -> bool:
        return self.marks == FULL_MARKS

    def after(self, points: int, best: int, now: float) -> "PuzzleResult":
        if points <= self.points:
            return replace(self, tries=self.tries + 1)
        return PuzzleResult(self.day, self.tries + 1, points, at=now).against(best)

    def against(self, best: int) -> "PuzzleResult":
        return replace(self, marks=min(FULL_MARKS, FULL_MARKS * self.points // best))


class PuzzleEntry(Struct, frozen=True):
    """A person in one chat's ranking. `marks` and `solved` are totals that include `latest`."""

    name: str
    opened: date
    latest: PuzzleResult = PuzzleResult()
    marks: int = 0
    solved: int = 0

    def with_result(self, result: PuzzleResult) -> "PuzzleEntry":
        counted = self.latest if self.latest.day == result.day else PuzzleResult()
        return replace(
            self,
            latest=result,
            marks=self.marks - counted.marks + result.marks,
            solved=self.solved - counted.solved + result.solved,
        )


async def of_chat(
    database: Database, chat: str, dictionary: str = BUILT_IN
) -> dict[str, PuzzleEntry]:
    """By person."""
    return _decoded(await belongings.records(database, chat, stored_name(dictionary)))


async def result_of(
    database: Database, person: str, day: date, dictionary: str = BUILT_IN
) -> PuzzleResult:
    own = (await of_chat(database, private_room(person).chat_key, dictionary)).get(person)
    return own.latest if own and own.latest.day == day else PuzzleResult(day)


async def enter(
    database: Database, person: Person, room: Room, result: PuzzleResult, dictionary: str = BUILT_IN
) -> list[Write]:
    """Makes the person a member of this room's ranking, and their result known to all of theirs."""
    day, name, league = result.day, display_name(person), stored_name(dictionary)
    known = _decoded(await belongings.records_of(database, person.id, league))
    entries = {chat: entry for chat, entry in known.items() if day - entry.opened <= MEMBERSHIP}
    for chat in (room.chat_key, private_room(person.id).chat_key):
        entries[chat] = replace(known.get(chat, PuzzleEntry(name, day)), opened=day)
    writes = [] if room.chat_key in known else await _make_room(database, room.chat_key, dictionary)
    for chat, entry in entries.items():
        entered = replace(entry.with_result(result), name=name)
        writes.append(belongings.save_record(chat, league, person.id, msgspec.json.encode(entered)))
    return writes


async def marked_anew(database: Database, day: date, best: int, dictionary: str) -> list[Write]:
    """That day's results in every chat, measured against another best."""
    league, writes = stored_name(dictionary), []
    for chat, person, data in await belongings.records_in_league(database, league):
        entry = msgspec.json.decode(data, type=PuzzleEntry)
        if entry.latest.day == day:
            marked = msgspec.json.encode(entry.with_result(entry.latest.against(best)))
            writes.append(belongings.save_record(chat, league, person, marked))
    return writes


async def _make_room(database: Database, chat: str, dictionary: str) -> list[Write]:
    entries = await of_chat(database, chat, dictionary)
    latest_first = sorted(entries, key=lambda person: entries[person].latest.day, reverse=True)
    return [
        belongings.delete_record(chat, stored_name(dictionary), each)
        for each in latest_first[MAX_PEOPLE - 1 :]
    ]


def _decoded(stored: dict[str, bytes]) -> dict[str, PuzzleEntry]:
    return {key: msgspec.json.decode(data, type=PuzzleEntry) for key, data in stored.items()}
