"""What a player can do."""

from dataclasses import dataclass

from games.core import PlayerId, TableAction
from games.kalambury.judge import Verdict


@dataclass(frozen=True)
class Choose:
    player: PlayerId
    choice: int


@dataclass(frozen=True)
class SwapCard:
    player: PlayerId


@dataclass(frozen=True)
class PassPhrase:
    player: PlayerId


@dataclass(frozen=True)
class AskForTime:
    """The drawer needs longer to make a picture on paper."""

    player: PlayerId


@dataclass(frozen=True)
class Ready:
    player: PlayerId


@dataclass(frozen=True)
class Claim:
    player: PlayerId


@dataclass(frozen=True)
class MakeGuess:
    """A judged guess, sent `seconds` after the clock started.

    `in_open` is a command that the others could read; a `confidential` one is never shown to them.
    """

    player: PlayerId
    text: str
    verdict: Verdict
    seconds: float = 0
    heard_in: str = ""
    in_open: bool = False
    confidential: bool = False


@dataclass(frozen=True)
class Accept:
    """Without a guess's number: the latest close guess, or else the latest."""

    player: PlayerId
    guess: int | None = None
    seconds: float = 0


@dataclass(frozen=True)
class AcceptNone:
    """Time is up, and the drawer lets the table go on at once."""

    player: PlayerId


@dataclass(frozen=True)
class Nod:
    player: PlayerId
    yes: bool


@dataclass(frozen=True)
class GiveAway:
    """The drawer has written the phrase where the others can read it."""

    player: PlayerId


@dataclass(frozen=True)
class CallFoul:
    """Also a vote for a foul that is already called. `turn` defaults to the disputable one."""

    player: PlayerId
    by_host: bool = False
    turn: int | None = None


@dataclass(frozen=True)
class DenyFoul:
    """`turn` defaults to the latest vote's."""

    player: PlayerId
    turn: int | None = None


@dataclass(frozen=True)
class Split:
    """A small group that has grown wants two teams."""


@dataclass(frozen=True)
class ChangeDeck:
    """The game goes on with the deck that comes with this action, and keeps nothing of the old."""


PlayerAction = (
    Choose
    | SwapCard
    | PassPhrase
    | AskForTime
    | Ready
    | Claim
    | MakeGuess
    | Accept
    | AcceptNone
    | Nod
    | GiveAway
    | CallFoul
    | DenyFoul
)
Action = PlayerAction | Split | ChangeDeck | TableAction
