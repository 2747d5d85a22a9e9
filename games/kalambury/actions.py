"""What a player can do."""

from games.core import PlayerId, TableAction
from games.kalambury.judge import Verdict
from games.values import value


@value
class Choose:
    player: PlayerId
    choice: int


@value
class SwapCard:
    player: PlayerId


@value
class PassPhrase:
    player: PlayerId


@value
class AskForTime:
    """The drawer needs longer to make a picture on paper."""

    player: PlayerId


@value
class Ready:
    player: PlayerId


@value
class Claim:
    player: PlayerId


@value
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


@value
class Accept:
    """Without a guess's number: the latest close guess, or else the latest."""

    player: PlayerId
    guess: int | None = None
    seconds: float = 0


@value
class AcceptNone:
    """Time is up, and the drawer lets the table go on at once."""

    player: PlayerId


@value
class Nod:
    player: PlayerId
    yes: bool


@value
class GiveAway:
    """The drawer has written the phrase where the others can read it."""

    player: PlayerId


@value
class CallFoul:
    """Also a vote for a foul that is already called. `turn` defaults to the disputable one."""

    player: PlayerId
    by_host: bool = False
    turn: int | None = None


@value
class DenyFoul:
    """`turn` defaults to the latest vote's."""

    player: PlayerId
    turn: int | None = None


@value
class Split:
    """A small group that has grown wants two teams."""


@value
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
