"""What a player can do."""

from games.core import PlayerId, TableAction
from games.kriskros.board import Move
from games.values import value


@value
class Play:
    """With `insist`, a move that the dictionary refuses is put to the vote."""

    player: PlayerId
    move: Move
    insist: bool = False


@value
class TypeMove:
    """A move as typed. It is played if it is exact, and otherwise becomes the draft."""

    player: PlayerId
    text: str


@value
class Confirm:
    """Plays one move of the draft; a `draft` of None is the latest."""

    player: PlayerId
    choice: int = 0
    draft: int | None = None


@value
class Insist:
    """Puts a refused move of the draft to the vote."""

    player: PlayerId
    choice: int = 0
    draft: int | None = None


@value
class Cancel:
    """Drops the draft."""

    player: PlayerId
    draft: int | None = None


@value
class CastVote:
    player: PlayerId
    aye: bool


@value
class Swap:
    player: PlayerId
    tiles: str


@value
class Pass:
    player: PlayerId


@value
class Challenge:
    player: PlayerId


@value
class TakeOver:
    """`player` goes on with the points and the rack of somebody who leaves or has left."""

    leaver: PlayerId
    player: PlayerId


TurnAction = Play | TypeMove | Confirm | Insist | Cancel | Swap | Pass
Action = TurnAction | CastVote | Challenge | TakeOver | TableAction
