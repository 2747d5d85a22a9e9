"""A message with its address, and how it is to be delivered."""

from enum import StrEnum

from msgspec import Struct

from bot.messages import Message, Room


class Mode(StrEnum):
    SEND = "send"
    EDIT = "edit"  # the slot's message; a new one if there is none
    AMEND = "amend"  # the slot's message, if there is one
    DELETE = "delete"  # the slot's message goes
    REMOVE_FILE = "remove_file"  # the slot's message keeps nothing but this post's words

    @property
    def removes(self) -> bool:
        return self in (Mode.DELETE, Mode.REMOVE_FILE)


class Urgency(StrEnum):
    ANNOUNCEMENT = "announcement"  # stored with its action, and sent first
    REPLY = "reply"  # to one person's request; a flood of them is thinned out
    ASIDE = "aside"  # a few words that soon go stale; they ride on a live picture if they can
    FRAME = "frame"  # sent when there is room to spare; only a slot's latest counts
    TICK = "tick"  # a frame that only moves a countdown on


class Receipt(Struct, frozen=True):
    """Asks that the table be told when this player's secret of that turn has arrived."""

    player: str
    turn: int


class Post(Struct, frozen=True, omit_defaults=True):
    """`cover` goes to a room when this, a private message, cannot be delivered."""

    room: Room
    message: Message
    table: str = ""
    slot: str = ""
    mode: Mode = Mode.SEND
    urgency: Urgency = Urgency.ANNOUNCEMENT
    cover: "Post | None" = None
    receipt: Receipt | None = None
    asker: str = ""
    language: str = ""  # for bringing a countdown up to date after a wait
    format: int = 1  # in which it was stored; see `upgrade.py`

    @property
    def place(self) -> tuple[str, str, str]:
        return self.table, self.room.key, self.slot


class QueuedPost(Struct):
    """A post on its way. `rows` are those of the outbox that it stands for."""

    post: Post
    rows: tuple[int, ...] = ()
    failures: int = 0
