"""A night as it is planned, and the evening that it becomes at its hour."""

import hashlib
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.locks import Locks
from bot.messages import Person, Room
from bot.text.localizer import HOUR
from storage.nights import PlanRow

USUAL_LENGTH = 3 * HOUR  # for calendars

# By the night's id, for its evenings too. It is taken before any table's lock.
night_lock = Locks()


class Answer(StrEnum):
    YES = "yes"
    MAYBE = "maybe"
    NO = "no"


class Rsvp(NamedTuple):
    """`chat` is the key of the one in which they answered."""

    person: Person
    chat: str
    answer: Answer


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The chat and the organiser have columns, which moving a chat and `/forget` change."""

    id: str
    game: str
    starts_at: float
    zone: str
    thread: str = ""
    title: str = ""  # the chat's
    settings: dict[str, str] = {}
    chat: str = ""
    organiser: str = ""
    organiser_name: str = ""

    @classmethod
    def from_row(cls, row: PlanRow) -> Self:
        plan = msgspec.json.decode(row.data, type=cls)
        return replace(plan, chat=row.chat, organiser=row.organiser, organiser_name=row.name)

    @property
    def row(self) -> PlanRow:
        data = msgspec.json.encode(replace(self, chat="", organiser="", organiser_name=""))
        return PlanRow(self.id, self.chat, self.organiser, self.organiser_name, data)

    @property
    def room(self) -> Room:
        return Room.from_key(f"{self.chat}/{self.thread}")

    @property
    def local_start(self) -> datetime:
        return datetime.fromtimestamp(self.starts_at, ZoneInfo(self.zone))


class Night(Plan, frozen=True, kw_only=True):
    """A weekly one is always its next occurrence, and counts those that have gone by in `week`."""

    number: int  # by which its chat knows it
    wall: datetime  # the local time that a weekly one keeps
    weekly: bool = False
    week: int = 0
    moves: int = 0
    has_card: bool = False
    reminded: bool = False
    deserted: int = 0  # how many weeks running nobody has come

    @property
    def reference(self) -> str:
        """For its buttons, which are stale once their week has gone by."""
        return f"={self.id}.{self.week}"

    @property
    def slot(self) -> str:
        """Two take turns, so that a new card does not overtake the last edit of the old one."""
        return f"night:{self.id}:{self.week % 2}"

    @property
    def evening_id(self) -> str:
        return hashlib.sha256(f"{self.reference} {self.starts_at}".encode()).hexdigest()[:10]


class Evening(Plan, frozen=True, kw_only=True):
    """One that opens while another goes on in its room leaves the score to that one."""

    night: str
    week: int
    keeps_score: bool = True
    tables_opened: int = 1
    games_shown: int = 0
    ended_at: float | None = None
    recapped: tuple[str, ...] = ()  # the tables that its recap is made of

    @property
    def reference(self) -> str:
        return f"={self.night}.{self.week}"

    def table_id(self, number: int) -> str:
        return f"{self.id}{number:02x}"
