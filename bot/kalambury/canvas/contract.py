"""What the canvas and the game tell each other."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property


class CanvasPhase(StrEnum):
    WAITING = "waiting"  # the phrase is dealt, and the first stroke starts the clock
    DRAWING = "drawing"
    UNTIMED = "untimed"  # with no clock and no guesses, until the drawer says that it is done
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
    """A turn as its drawer sees it. `seconds` is its length, and `deadline` its end in Unix time.

    `photo` numbers the latest picture sent instead of strokes. `open_guesses` are those that
    anybody may read, if that is not all of them.
    """

    drawing: str
    stage: CanvasPhase
    language: str
    drawer: str
    phrase: str
    seconds: int
    deadline: float | None
    guesses: tuple[GuessLine, ...]
    photo: int = 0
    open_guesses: tuple[GuessLine, ...] | None = None

    @cached_property
    def public(self) -> "CanvasTurn":
        shown = self.guesses if self.open_guesses is None else self.open_guesses
        guesses = tuple(replace(guess, close=False) for guess in shown)
        return replace(self, phrase="", guesses=guesses, open_guesses=None)


@dataclass(frozen=True)
class CanvasAccess:
    """A drawer's secret is good for one `drawing`, and so is that of a page `looking` at it.

    A Watch link has none, and follows the table.
    """

    table: str
    drawing: str | None
    looking: bool = False
