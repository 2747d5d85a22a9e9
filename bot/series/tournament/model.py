"""A tournament as the bot keeps it."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from bot.messages import Person, Room
from bot.tables.model import Table
from bot.tables.plugin import GamePlugin
from bot.tables.settings import seconds
from bot.text.localizer import DAY, HOUR, MINUTE
from games.series.state import Pairing, PairingResult, Series, System

KIND = "tournament"  # its command, its jobs' kind and its tables' occasion
AUTO = "auto"
MAX_ENTRANTS = {System.SWISS: 256, System.KNOCKOUT: 256, System.ROUND_ROBIN: 64}
DEFAULT_OPTIONS = {
    "system": "swiss",
    "pace": "live",
    "rounds": AUTO,
    "team_size": "2",
    "wait": AUTO,
}


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    ENDED = "ended"


class Member(Struct, frozen=True, omit_defaults=True):
    """A player, or with no `entrant` an organiser who does not play.

    `chat` is the key of the chat that they play from, and `team` the name of theirs, if it has one.
    """

    person: Person
    chat: str = ""
    entrant: int | None = None
    team: str = ""
    active: bool = True
    organiser: bool = False


class Report(Struct, frozen=True):
    """How a table has ended. With no `result`, that is for the organiser to say."""

    result: PairingResult | None = None
    no_show: bool = False


class Tournament(Struct):
    """Times are Unix time. `rooms` and `members` are stored apart, so that they move and are
    erased with their chats and their people.
    """

    id: str
    game: str
    changed_at: float
    stage: Stage = Stage.SIGN_UP
    options: dict[str, str] = {}
    settings: dict[str, str] = {}  # the game's
    series: Series = Series(System.SWISS)
    next_round_at: float | None = None
    tables: list[str] = []  # opened, and not yet heard from
    undecided: dict[str, float] = {}  # tables that ended with no result: how long that may wait
    barred: list[str] = []  # the marks of those who were removed or forgotten
    link_code: str = ""
    link_until: float = 0
    shows_settings: bool = False  # its card has the game's settings unfolded
    rooms: list[Room] = []
    members: dict[str, Member] = {}

    def option(self, name: str) -> str:
        return self.options.get(name, DEFAULT_OPTIONS[name])

    @property
    def system(self) -> System:
        return System(self.option("system"))

    @property
    def is_slow(self) -> bool:
        return self.option("pace") == "days"

    @property
    def wait(self) -> float:
        """How long a table waits for its players, and a game with no result for the organiser."""
        return seconds(self.option("wait")) or (2 * DAY if self.is_slow else 10 * MINUTE)

    @property
    def organiser(self) -> Person | None:
        return next((each.person for each in self.members.values() if each.organiser), None)

    @property
    def round(self) -> int:
        return len(self.series.rounds)

    def entrant_of(self, person: str) -> int | None:
        return self.members[person].entrant if person in self.members else None

    def lineups(self) -> dict[int, list[Member]]:
        """By entrant, with those who have withdrawn."""
        found: dict[int, list[Member]] = {}
        for member in self.members.values():
            if member.entrant is not None:
                found.setdefault(member.entrant, []).append(member)
        return found

    def table_id(self, pairing: Pairing) -> str:
        """Of a game of the latest round."""
        return f"{self.id}{self.round:02x}{pairing.board:02x}{pairing.attempt:02x}"

    def pending_by_table(self) -> dict[str, Pairing]:
        pending = self.series.pending if self.stage is Stage.RUNNING else ()
        return {self.table_id(each): each for each in pending}

    def sample_table(self, game: GamePlugin[Any]) -> Table[Any]:
        """With its tables' settings. Over days, a turn is long where the game offers that."""
        offered = [value for s in game.settings if s.name == "turn_time" for value in s.presets]
        long = [value for value in offered if seconds(value) >= HOUR]
        slow = {"turn_time": long[0]} if long and self.is_slow else {}
        host = self.organiser.id if self.organiser else ""
        return Table("", game.name, "", tuple(self.rooms), host, 0, settings=slow | self.settings)
