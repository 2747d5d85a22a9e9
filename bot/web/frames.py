"""What a page may send, and how much of it. docs/pages.md lists the same figures."""

from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

MAX_FRAME_BYTES = 4096
FRAMES_A_SECOND = 20
FRAME_BURST = 100
MAX_UNANSWERED = 32  # requests of one socket
MAX_UNSENT = 200  # frames, to a page that does not read
MAX_STRANGERS = 256  # sockets that have not shown a link yet
MAX_PAGES = 4000
MAX_TABLE_PAGES = 200
MAX_PERSON_PAGES = 6
GUESTS_A_SECOND = 1  # new ones, for one invitation
GUEST_BURST = 100
CROWD = 12  # pages at a table
CROWD_PAUSE = 0.2, 0.4  # seconds between two states for one of them; an answer never waits
HELLO_SECONDS = 10.0
PULSE_SECONDS = 5.0
HEARTBEAT_SECONDS = 30.0
CLOSE_CODE = 4000

_Word = Annotated[str, Meta(pattern=r"\A[\w-]{0,40}\Z")]
_Text = Annotated[str, Meta(max_length=1000)]


class HelloFrame(Struct, tag="hello"):
    """With an invitation, `name` asks for a guest's own link and `screen` for the shared view."""

    token: _Text
    language: _Word = ""
    browser_language: _Word = ""
    table: _Word = ""
    name: Annotated[str, Meta(max_length=100)] = ""
    screen: bool = False


class ActFrame(Struct, tag="act"):
    """A command. One that is sent again has the same `id`, and takes effect once."""

    id: _Word
    table: _Word
    command: _Word
    text: _Text = ""
    turn: _Word = ""


class AskFrame(Struct, tag="ask"):
    """A question that changes nothing."""

    id: _Word
    name: _Word
    text: _Text = ""


class Farewell(StrEnum):
    RECONNECT = "reconnect"
    CROWDED = "crowded"
    TOO_FAST = "too-fast"
    BAD_LINK = "bad-link"
    REMOVED = "removed"
    LOCKED = "locked"
    BAD_FRAME = "bad-frame"


class PageClosed(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


DECODER = msgspec.json.Decoder(HelloFrame | ActFrame | AskFrame)
