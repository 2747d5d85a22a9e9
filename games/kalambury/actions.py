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
class Ready:
    player: PlayerId


@dataclass(frozen=True)
class Claim:
    player: PlayerId


@dataclass(frozen=True)
class MakeGuess:
    """A judged guess, sent `seconds` after the clock started."""

    player: PlayerId
    text: str
    verdict: Verdict
    seconds: float = 0
    heard_in: str = ""


@dataclass(frozen=True)
class Accept:
    """Without a guess's number: the latest close guess, or else the latest."""

    player: PlayerId
    guess: int | None = None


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
    player: PlayerId


PlayerAction = (
    Choose | SwapCard | Ready | Claim | MakeGuess | Accept | Nod | GiveAway | CallFoul | DenyFoul
)
Action = PlayerAction | TableAction
