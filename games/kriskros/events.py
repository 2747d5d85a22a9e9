"""What happens in a game."""

from games.core import Event, PlayerId, Secret
from games.kriskros.scoring import Appraisal
from games.kriskros.state import TurnKind
from games.values import value


@value
class DrewForStart(Event):
    """Each round lists who drew which tile; those tied for the highest draw again."""

    rounds: tuple[tuple[tuple[PlayerId, str], ...], ...]


@value
class RackChanged(Secret):
    pass


@value
class Drafted(Secret):
    pass


@value
class Played(Event):
    player: PlayerId
    play: Appraisal


@value
class Swapped(Event):
    player: PlayerId
    count: int


@value
class LaidNothing(Event):
    player: PlayerId
    kind: TurnKind


@value
class ClockRanOut(Event):
    """The player takes no more turns."""

    player: PlayerId


@value
class Redealt(Event):
    pass


@value
class VoteOpened(Event):
    player: PlayerId
    play: Appraisal


@value
class VoteDecided(Event):
    """A majority has spoken for the words or against them."""

    words: tuple[str, ...]
    allowed: bool


@value
class Challenged(Event):
    """The move is withdrawn if it has faults, and stands otherwise."""

    challenger: PlayerId
    player: PlayerId
    play: Appraisal


@value
class TookOver(Event):
    leaver: PlayerId
    player: PlayerId


@value
class TurnBegan(Event):
    player: PlayerId


@value
class LastCall(Event):
    """The last move is laid and may still be challenged."""


@value
class Ended(Event):
    pass
