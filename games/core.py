"""What all games share: refusals, chance, timers, and the actions of the table around them."""

import random
from enum import StrEnum

from msgspec import Struct

from games.values import value

PlayerId = str

COMPUTER = "computer:"  # the start of a computer player's id
MISSES_UNTIL_AWAY = 2


def is_computer(player: PlayerId) -> bool:
    return player.startswith(COMPUTER)


class Refusal(Exception):
    """An action that is not allowed. It has changed nothing.

    `details` may describe a rack or a phrase, so they stay out of the exception's text.
    """

    def __init__(self, reason: StrEnum, **details: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details


class Common(StrEnum):
    """Reasons for a refusal in any game."""

    NOT_PLAYING = "not-playing"
    NOT_NOW = "not-now"
    GAME_OVER = "game-over"
    NO_VOTE = "no-vote"
    NOT_YOUR_VOTE = "not-your-vote"
    NO_SUCH_CHOICE = "no-such-choice"


class Chance(Struct, frozen=True):
    """A secret seed and how often it has been used, so that a state replays exactly."""

    seed: str
    uses: int = 0

    def use(self) -> tuple[random.Random, "Chance"]:
        return random.Random(f"{self.seed}:{self.uses}"), Chance(self.seed, self.uses + 1)

    def __repr__(self) -> str:
        return "Chance(...)"


class Timer(Struct, frozen=True):
    """What a state is waiting for. The clock starts anew whenever `key` changes.

    `reminders` are seconds left, largest first, at which the players should hear of it.
    """

    key: str
    seconds: float
    reminders: tuple[int, ...] = ()


@value
class Timeout:
    key: str


@value
class Skip:
    """The table gives up waiting for whoever it is waiting for."""


@value
class Join:
    """A newcomer sits down, or a player who was away is back."""

    player: PlayerId
    team: int | None = None


@value
class Leave:
    player: PlayerId


@value
class Reached:
    """A player has been shown their secret of that turn."""

    player: PlayerId
    turn: int


TableAction = Timeout | Skip | Join | Leave | Reached


@value
class Event:
    """Something that happened, for everybody to know unless it is a `Secret`."""


@value
class Secret(Event):
    to: PlayerId


@value
class WentAway(Event):
    player: PlayerId


@value
class CameBack(Event):
    player: PlayerId


@value
class Stalled(Event):
    """Nobody has acted for two rounds, so the table should pause."""
