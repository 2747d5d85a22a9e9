"""What a table needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from msgspec import Struct

from bot.messages import Button, Message, Text
from bot.platforms.base import Handicap
from bot.tables.model import M, Table
from bot.tables.settings import OFF, Setting, seconds
from bot.text.voice import Voice
from games.core import Event, Timer

if TYPE_CHECKING:
    from bot.tables.step import Step


class Standing(NamedTuple):
    """A player or a team. Those who tie share a `place`; the first is 1."""

    players: tuple[str, ...]
    points: int
    place: int


class Feats(Struct, frozen=True, omit_defaults=True):
    """What a player did well, in one game or in all of them."""

    best_word: str = ""
    best_word_points: int = 0
    fastest_guess: float | None = None
    drawn: int = 0
    drawn_and_guessed: int = 0


@dataclass(frozen=True)
class Outcome:
    """`assisted` games, with hints or computers, are recorded apart."""

    standings: Sequence[Standing]
    feats: Mapping[str, Feats] = field(default_factory=dict)
    assisted: bool = False


class Confidence(NamedTuple):
    """A message for one player. `brief` fits an alert; `cover` stands in for it in the room."""

    message: Message
    brief: Text
    cover: Message


def rank(scores: Sequence[tuple[tuple[str, ...], int]]) -> list[Standing]:
    standings = [
        Standing(players, points, 1 + sum(other > points for _, other in scores))
        for players, points in scores
    ]
    return sorted(standings, key=lambda standing: standing.place)


class Game(ABC, Generic[M]):
    """Its `name` is also its command, and the name of its catalogue."""

    name: str
    match_type: type[M]
    reasons: type[StrEnum]
    min_players: int
    max_players: int
    max_teams: int = 0
    min_teams_players: int = 0  # fewer than this play as one team
    settings: Sequence[Setting]
    words_setting: str  # the setting that chooses the language of the game's words
    hindered_by: Sequence[Handicap] = (Handicap.MISSING_PERMISSIONS,)

    def values(self, table: Table[M]) -> dict[str, str]:
        return {each.name: each.default for each in self.settings} | table.settings

    async def check_settings(self, table: Table[M]) -> None:
        """Raises `Denied` for settings that are well formed and still cannot be used."""

    def lobby_button(self, voice: Voice) -> Button | None:
        """One of the game's own, for the lobby card."""
        return None

    def has_work(self, table: Table[M]) -> bool:
        """Whether `work` should be called: the game has to act by itself."""
        return False

    async def work(self, table: Table[M]) -> None:
        """Runs without the table's lock."""

    def saved(self, step: "Step[M]") -> None:
        """Called after each commit."""

    def refresh(self, step: "Step[M]") -> None:
        """The deadline has moved: corrects any countdown that is on show."""

    def wind_up(self, step: "Step[M]") -> None:
        """The table has been stopped before the game's end."""

    def turn_seconds(self, table: Table[M]) -> int:
        """How long a player may take by the house rules; 0 for no limit."""
        return seconds(self.values(table).get("turn_time", OFF))

    @abstractmethod
    async def start(self, step: "Step[M]") -> tuple[M, Sequence[Event]]: ...

    @abstractmethod
    async def apply(self, table: Table[M], action: Any) -> tuple[M, Sequence[Event]]:
        """Takes the game's own actions and every `TableAction`."""

    @abstractmethod
    async def report(self, step: "Step[M]", happened: Sequence[Event]) -> None:
        """Tells the rooms and the players what has happened."""

    @abstractmethod
    def remind(self, step: "Step[M]", last: bool) -> None:
        """One of the timer's reminders is due."""

    @abstractmethod
    def timer(self, match: M) -> Timer | None: ...

    @abstractmethod
    def turn(self, match: M) -> int:
        """A button that carries another number is stale."""

    @abstractmethod
    def outcome(self, match: M) -> Outcome | None:
        """None until the game is over."""

    @abstractmethod
    def board(self, voice: Voice, table: Table[M], *, ping: bool = False) -> Message: ...

    @abstractmethod
    def board_text(self, voice: Voice, table: Table[M]) -> Text: ...

    @abstractmethod
    def score(self, voice: Voice, table: Table[M]) -> Text: ...

    @abstractmethod
    def help(self, voice: Voice, table: Table[M], player: str) -> Text: ...

    @abstractmethod
    def secret(self, voice: Voice, table: Table[M], player: str) -> Confidence | None:
        """What only this player may know at present."""
