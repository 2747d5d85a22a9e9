"""The one interface between a game and the rest of the bot."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.messages import Button, Message, Person, Recipe, Room, Text
from bot.platforms.base import Incoming, MissingCapability
from bot.tables.model import M, Table
from bot.tables.settings import OFF, Setting, seconds
from bot.text.localizer import Denied, Localizer
from games.core import Common, Event, Timer

if TYPE_CHECKING:
    from aiohttp import web

    from bot.commands.base import Command, Handler
    from bot.commands.context import Context
    from bot.services import Services
    from bot.tables.step import Step
    from storage.database import Write


class Standing(NamedTuple):
    """A player or a team. Those who tie share a `place`; the first is 1."""

    players: tuple[str, ...]
    points: int
    place: int


class PersonalBests(Struct, frozen=True, omit_defaults=True):
    """What a player did well, in one game or in all of them."""

    best_word: str = msgspec.field(default="", name="word")
    best_word_points: int = msgspec.field(default=0, name="word_points")
    fastest_guess: float | None = None
    drawn: int = 0
    drawn_and_guessed: int = 0
    # One word of the turn, and the points of all of it. Format 1 stored them under these names.
    best_turn: str = msgspec.field(default="", name="best_word")
    best_turn_points: int = msgspec.field(default=0, name="best_word_points")


@dataclass(frozen=True)
class Outcome:
    """`assisted` games, with hints or computers, are recorded apart."""

    standings: Sequence[Standing]
    feats: Mapping[str, PersonalBests] = field(default_factory=dict)
    assisted: bool = False


class Exhibit(NamedTuple):
    """A picture that a player has made."""

    picture: Recipe
    caption: str
    author: str


class SecretMessage(NamedTuple):
    """A message for one player. `brief` fits an alert; `cover` stands in for it in the room."""

    message: Message
    brief: Text
    cover: Message


def rank(scores: Sequence[tuple[tuple[str, ...], int]]) -> list[Standing]:
    best_first = sorted((points for _, points in scores), reverse=True)
    standings = [
        Standing(players, points, 1 + best_first.index(points)) for players, points in scores
    ]
    return sorted(standings, key=lambda standing: standing.place)


class GamePlugin(ABC, Generic[M]):
    """Its `name` is also its command, and the name of its catalogue.

    Only the abstract methods are needed. Those that word something are handed a table whose match
    has been through `view`.
    """

    name: str
    match_type: type[M]
    min_players: int
    max_players: int
    reasons: type[StrEnum] = Common
    max_teams: int = 0
    min_teams_players: int = 0  # fewer than this play as one team
    settings: Sequence[Setting] = ()
    words_setting: str = ""  # the setting that chooses the language of the game's words
    takes_plain_messages = False  # from its players, who may also sit at other tables there
    page_files: Sequence[Traversable] = ()  # its page's scripts and styles, each joined in order
    hindered_by: Sequence[MissingCapability] = (
        MissingCapability.MISSING_PERMISSIONS,
        MissingCapability.NOT_IN_THREAD,
    )
    plays_alone = False  # whether it can be opened in a DM
    takes_latecomers = True  # whether a page offers a seat once the game has begun
    takes_edits = False  # whether `listener` also gets edited and forwarded texts

    def __init__(self, services: "Services") -> None:
        self.services = services

    # The rules

    @abstractmethod
    async def start(self, step: "Step[M]") -> tuple[M, Sequence[Event]]: ...

    @abstractmethod
    async def apply(self, table: Table[M], action: Any) -> tuple[M, Sequence[Event]]:
        """Takes the game's own actions and every `TableAction`."""

    @abstractmethod
    def outcome(self, match: M) -> Outcome | None:
        """None until the game is over."""

    def view(self, match: M, viewer: str | None) -> M:
        """The match without what this player may not know. None stands for the whole room."""
        return match

    def seen_by(self, table: Table[M], viewer: str | None) -> Table[M]:
        if table.match is None:
            return table
        return replace(table, match=self.view(table.match, viewer))

    def timer(self, match: M) -> Timer | None:
        return None

    def turn(self, match: M) -> int:
        """A button that carries another number is stale."""
        return 0

    def waits_for(self, match: M) -> Collection[str]:
        """The players without whom the game does not go on."""
        return ()

    def upgrade(self, match: dict[str, Any], stored_format: int) -> None:
        """Takes a stored match, as plain JSON, from that format to the next."""

    # The lobby

    def values(self, table: Table[M]) -> dict[str, str]:
        return {each.name: each.default for each in self.settings} | table.settings

    async def offered_values(self, table: Table[M], setting: Setting, player: str) -> Sequence[str]:
        """What the setting's button cycles through when this player presses it."""
        return setting.presets

    async def check_settings(self, table: Table[M]) -> None:
        """Raises `Denied` for settings that are well formed and still cannot be used."""

    def lobby_button(self, voice: Localizer) -> Button | None:
        """One of the game's own, for the lobby card."""
        return None

    def lobby_buttons(self, voice: Localizer, table: Table[M]) -> Sequence[Button | None]:
        """Further ones, which offer a setting in one tap. They get a row of their own."""
        return ()

    def lobby_note(self, voice: Localizer, table: Table[M]) -> Text | None:
        """For the lobby card, such as how long the game will take."""
        return None

    def seat_limit(self, table: Table[M]) -> int:
        return self.max_players

    def team_limit(self, table: Table[M]) -> int:
        return self.max_teams

    def turn_seconds(self, table: Table[M]) -> int:
        """How long a player may take by the house rules; 0 for no limit."""
        return seconds(self.values(table).get("turn_time", OFF))

    # What players send

    @property
    def commands(self) -> Sequence["Command"]:
        return ()

    def listener(self, table: Table[M], incoming: Incoming) -> "Handler | None":
        """What handles this plain message or file, if it means anything at that table."""
        return None

    def room_listener(self, incoming: Incoming, *, at_table: bool) -> "Handler | None":
        """For a message in a room that no game wants. `at_table`: this game has a table there."""
        return None

    def private_listener(self, incoming: Incoming) -> "Handler | None":
        """The same for a DM that belongs to no table."""
        return None

    async def take_stray_message(self, context: "Context[M]") -> bool:
        """For a DM that no table wants. Returns whether it meant anything."""
        return False

    # What players are told

    @abstractmethod
    def board_text(self, voice: Localizer, table: Table[M]) -> Text: ...

    def is_played_in_dms(self, table: Table[M]) -> bool:
        """If so, the table's own news, such as a pause, goes to the players and spares the room."""
        return False

    def reports_leavers(self, table: Table[M]) -> bool:
        """Whether `report` tells of those who leave the game, so that no message is needed."""
        return False

    def board(self, voice: Localizer, table: Table[M], *, ping: bool = False) -> Message:
        return Message(self.board_text(voice, table))

    def score(self, voice: Localizer, table: Table[M]) -> Text:
        return self.board_text(voice, table)

    def help(self, voice: Localizer, table: Table[M], player: str) -> Text:
        return voice(f"{self.name}-rules")

    def secret(self, voice: Localizer, table: Table[M], player: str) -> SecretMessage | None:
        """What only this player may know at present."""
        return None

    async def report(self, step: "Step[M]", happened: Sequence[Event]) -> None:
        """Tells the rooms and the players what has happened."""
        step.announce(lambda voice: self.board(voice, step.seen_by(None), ping=True))

    def remind(self, step: "Step[M]", last: bool) -> None:
        """One of the timer's reminders is due."""

    def refresh(self, step: "Step[M]") -> None:
        """The deadline has moved: corrects any countdown that is on show."""

    def renew_buttons(self, step: "Step[M]") -> None:
        """The public address has come or gone: corrects the buttons that are on show."""
        self.refresh(step)

    def wind_up(self, step: "Step[M]") -> None:
        """The table has been stopped before the game's end."""

    def exhibits(self, table: Table[M]) -> Sequence[Exhibit]:
        """What an ended game gives an evening's recap, best first. Nothing hidden or erased."""
        return ()

    # The page

    def page_state(self, voice: Localizer, table: Table[M], viewer: str | None) -> object:
        """What the game's script is given, as JSON. By default, the chat's words and buttons."""
        secret = self.secret(voice, table, viewer) if viewer and table.is_live else None
        shown = (self.board(voice, table), *([secret.message] if secret else []))
        return [{"text": message.text, "buttons": message.buttons} for message in shown]

    async def page_query(self, context: "Context[M]") -> object:
        """Answers the question `context.command` as JSON, changing nothing. May raise `Denied`."""
        raise Denied("table-no-not-now")

    # Beside the tables

    def has_work(self, table: Table[M]) -> bool:
        """Whether `work` should be called: the game has to act by itself."""
        return False

    async def work(self, table: Table[M]) -> None:
        """Runs without the table's lock."""

    def saved(self, step: "Step[M]") -> None:
        """Called after each commit."""

    def mount(self, app: "web.Application") -> None:
        """Adds the game's own routes to a site."""

    async def side_records(self, voice: Localizer, chat: str) -> Mapping[str, tuple[str, Text]]:
        """For `/stats`: by person, a name and what they have done away from the tables."""
        return {}

    async def members(self, room: Room) -> Sequence[Person]:
        """Those who have played in that chat without a table."""
        return ()

    async def forget(self, step: "Step[M]", player: str) -> None:
        """Takes what is theirs out of a live table. Their seat, name and id are seen to."""

    async def forget_person(self, player: str) -> Sequence["Write"]:
        """Called before all that they own is erased. The writes are made after that."""
        return ()

    async def close(self) -> None:
        """Called when the bot stops."""
