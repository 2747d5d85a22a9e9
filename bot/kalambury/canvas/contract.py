"""What the canvas and the game tell each other."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class CanvasPhase(StrEnum):
    WAITING = "waiting"  # the phrase is dealt, and the first stroke starts the clock
    DRAWING = "drawing"
    PAUSED = "paused"
    TIME_UP = "time_up"  # no more strokes, but the drawer may still accept a guess
    IDLE = "idle"  # nobody is drawing now
    OVER = "over"  # the game has ended


@dataclass(frozen=True)
class GuessLine:
    number: int
    name: str
    text: str
    close: bool


@dataclass(frozen=True)
class CanvasTurn:
    """A table's turn. `seconds` is its length, and `deadline` its end in Unix time."""

    drawing: str
    stage: CanvasPhase
    language: str
    drawer: str
    phrase: str
    seconds: int
    deadline: float | None
    guesses: tuple[GuessLine, ...]


@dataclass(frozen=True)
class CanvasAccess:
    """A drawer's link is good for one `drawing`. A watcher's has none and follows the table."""

    table: str
    drawing: str | None


class Host(Protocol):
    """The game's side. An exception ends one connection, which the page then makes again."""

    async def admit(self, secret: str) -> CanvasAccess | None:
        """Asked at every connection, so it must not spend the secret."""

    async def sheet(self, table: str) -> CanvasTurn:
        """Asked when a table's first visitor comes. `CanvasServer.show` keeps it current."""

    async def begin(self, table: str, drawing: str) -> None:
        """The first stroke has come: start the clock and `show` the new sheet."""

    async def nod(self, table: str, drawing: str, yes: bool) -> None: ...

    async def accept(self, table: str, drawing: str, guess: int) -> None:
        """`guess` is the `number` of one of the sheet's guesses."""

    def changed(self, table: str, drawing: str) -> None:
        """Called at the first change since the drawing's last `CanvasServer.frame`."""

    async def load(self, drawing: str) -> list[bytes]:
        """The saved chunks in their order; none for an unknown drawing."""

    async def save(self, drawing: str, chunk: bytes) -> None:
        """Appends a chunk. After an exception its content comes again."""
