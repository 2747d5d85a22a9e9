"""A table as it is stored. `M` is its game's own state, the match."""

import hmac
from enum import StrEnum
from typing import Generic, TypeVar

from msgspec import Struct

from bot.messages import Person, Room
from games.core import is_computer

M = TypeVar("M")

SNAPSHOT_FORMAT = 2


class TableStatus(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"


class Panel(StrEnum):
    """What the lobby card has unfolded."""

    NONE = "none"
    TEAMS = "teams"
    SETTINGS = "settings"


class Seat(Struct, frozen=True, omit_defaults=True):
    """`room` is the key of the room they play from. Those who left a game keep their names."""

    id: str
    name: str
    room: str
    handle: str = ""
    team: int = 0
    seen_at: float = 0
    away: bool = False
    left: bool = False
    ready_at: float | None = None  # at a fixed table

    @property
    def is_human(self) -> bool:
        return not is_computer(self.id)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.handle)


class Clock(Struct, frozen=True):
    """A running timer. While the table is paused, `stopped_at` says since when."""

    key: str
    seconds: float
    deadline: float
    reminders: tuple[int, ...] = ()
    stopped_at: float | None = None

    @property
    def started_at(self) -> float:
        return self.deadline - self.seconds

    @property
    def due(self) -> float:
        return self.deadline - (self.reminders[0] if self.reminders else 0)


class TableVote(Struct, frozen=True):
    """Players asking for what the host could do alone."""

    command: str
    subject: str
    ayes: tuple[str, ...]
    until: float


class Invitation(Struct, frozen=True):
    """A code for a second room, and the room that has entered it."""

    code: str
    until: float
    guest: Room | None = None


class Occasion(Struct, frozen=True):
    """The night or the tournament that a table belongs to, and which `part` of it the table is.

    A `fixed` table has no host, and nobody can change its settings, its sides or who may sit there.
    Its first seat opens. It begins once every side is ready, which has to be within `wait` seconds.
    """

    kind: str
    name: str
    part: str = ""
    fixed: bool = False
    wait: float = 0


class Table(Struct, Generic[M], frozen=True):
    """Times are the `Timeline`'s. `secret` signs the table's links and seeds its game."""

    id: str
    game: str
    secret: str
    rooms: tuple[Room, ...]
    host: str
    active_at: float
    title: str = ""
    seats: tuple[Seat, ...] = ()
    kicked: tuple[str, ...] = ()
    deputy: str = ""  # the last game's host, who may also run a rematch's lobby
    settings: dict[str, str] = {}
    set_by: dict[str, str] = {}  # who chose each setting, since it may name a deck of theirs
    stage: TableStatus = TableStatus.LOBBY
    panel: Panel = Panel.NONE
    match: M | None = None
    turn_began_at: float = 0
    clock: Clock | None = None
    motion: TableVote | None = None
    invitation: Invitation | None = None
    format: int = SNAPSHOT_FORMAT
    origin: str = ""  # the first table of a run of rematches
    parent: Room | None = None  # where it was opened, if it has moved to a thread of its own
    guest_code: str = ""  # of the link for guests, once there is one
    locked: bool = False  # nobody else may sit down
    busy_until: float = 0  # each change of the lobby's seats puts it further off
    invited: tuple[str, ...] = ()  # the marks of those who were named and have yet to join
    chats_linked: bool = False  # it has two rooms because their chats were linked for good
    erased: bool = False  # its game is gone, as one of the players asked
    occasion: Occasion | None = None

    def __repr__(self) -> str:
        return f"Table({self.id})"

    @property
    def is_live(self) -> bool:
        return self.stage is not TableStatus.ENDED

    @property
    def is_fixed(self) -> bool:
        return bool(self.occasion and self.occasion.fixed)

    @property
    def opener(self) -> Seat | None:
        """None where the game's own lot decides."""
        return self.seated[0] if self.is_fixed else None

    @property
    def run(self) -> str:
        """The same for a table and its rematches."""
        return self.origin or self.id

    @property
    def was_played(self) -> bool:
        return self.match is not None or self.erased

    def is_seen_from(self, room: Room) -> bool:
        return room in self.rooms or room == self.parent

    def mark(self, person: str) -> str:
        """Stands for a person whose id is erased, or must not be stored."""
        return hmac.new(self.secret.encode(), f"kick:{person}".encode(), "sha256").hexdigest()[:16]

    def has_kicked(self, person: str) -> bool:
        return bool(self.kicked) and (person in self.kicked or self.mark(person) in self.kicked)

    @property
    def started(self) -> M:
        if self.match is None:
            raise LookupError("the game has not begun")
        return self.match

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.left)

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seated if seat.is_human)

    def seat(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == player and not seat.left), None)

    def room_of(self, player: str) -> Room:
        key = next((seat.room for seat in self.seats if seat.id == player), None)
        return next((room for room in self.rooms if room.key == key), self.rooms[0])
