"""What happens in a game."""

from dataclasses import dataclass

from games.core import Event, PlayerId, Secret
from games.kriskros.scoring import Appraisal
from games.kriskros.state import TurnKind


@dataclass(frozen=True)
class DrewForStart(Event):
    """Each round lists who drew which tile; those tied for the highest draw again."""

    rounds: tuple[tuple[tuple[PlayerId, str], ...], ...]


@dataclass(frozen=True)
class RackChanged(Secret):
    pass


@dataclass(frozen=True)
class Drafted(Secret):
    pass


@dataclass(frozen=True)
class Played(Event):
    player: PlayerId
    play: Appraisal


@dataclass(frozen=True)
class Swapped(Event):
    player: PlayerId
    count: int


@dataclass(frozen=True)
class LaidNothing(Event):
    player: PlayerId
    kind: TurnKind


@dataclass(frozen=True)
class ClockRanOut(Event):
    """The player takes no more turns."""

    player: PlayerId


@dataclass(frozen=True)
class Redealt(Event):
    pass


@dataclass(frozen=True)
class VoteOpened(Event):
    player: PlayerId
    play: Appraisal


@dataclass(frozen=True)
class VoteDecided(Event):
    """A majority has spoken for the words or against them."""

    words: tuple[str, ...]
    allowed: bool


@dataclass(frozen=True)
class Challenged(Event):
    """The move is withdrawn if it has faults, and stands otherwise."""

    challenger: PlayerId
    player: PlayerId
    play: Appraisal


@dataclass(frozen=True)
class TookOver(Event):
    leaver: PlayerId
    player: PlayerId


@dataclass(frozen=True)
class TurnBegan(Event):
    player: PlayerId


@dataclass(frozen=True)
class LastCall(Event):
    """The last move is laid and may still be challenged."""


@dataclass(frozen=True)
class Ended(Event):
    pass
