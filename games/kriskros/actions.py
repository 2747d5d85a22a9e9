"""What a player can do."""

from dataclasses import dataclass

from games.core import PlayerId, TableAction
from games.kriskros.board import Move


@dataclass(frozen=True)
class Play:
    """With `insist`, a move that the dictionary refuses is put to the vote."""

    player: PlayerId
    move: Move
    insist: bool = False


@dataclass(frozen=True)
class TypeMove:
    """A move as typed. It is played if it is exact, and otherwise becomes the draft."""

    player: PlayerId
    text: str


@dataclass(frozen=True)
class Confirm:
    """Plays one move of the draft; a `draft` of None is the latest."""

    player: PlayerId
    choice: int = 0
    draft: int | None = None


@dataclass(frozen=True)
class Insist:
    """Puts a refused move of the draft to the vote."""

    player: PlayerId
    choice: int = 0
    draft: int | None = None


@dataclass(frozen=True)
class Cancel:
    """Drops the draft."""

    player: PlayerId
    draft: int | None = None


@dataclass(frozen=True)
class CastVote:
    player: PlayerId
    aye: bool


@dataclass(frozen=True)
class Swap:
    player: PlayerId
    tiles: str


@dataclass(frozen=True)
class Pass:
    player: PlayerId


@dataclass(frozen=True)
class Challenge:
    player: PlayerId


@dataclass(frozen=True)
class TakeOver:
    """`player` goes on with the points and the rack of somebody who leaves or has left."""

    leaver: PlayerId
    player: PlayerId


TurnAction = Play | TypeMove | Confirm | Insist | Cancel | Swap | Pass
Action = TurnAction | CastVote | Challenge | TakeOver | TableAction
