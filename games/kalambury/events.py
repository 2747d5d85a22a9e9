"""What happens in a game."""

from dataclasses import dataclass, field

from games.core import Event, PlayerId, Secret
from games.kalambury.deck import Phrase
from games.kalambury.state import Guess, Result, Solve


@dataclass(frozen=True)
class RolledForStart(Event):
    """Each round lists which team rolled what; those tied for the highest roll again."""

    rounds: tuple[tuple[tuple[int, int], ...], ...]


@dataclass(frozen=True)
class Moved(Event):
    team: int
    roll: int


@dataclass(frozen=True)
class TurnBegan(Event):
    pass


@dataclass(frozen=True)
class Penalised(Event):
    team: int
    tokens: int


@dataclass(frozen=True)
class LapPaid(Event):
    team: int


@dataclass(frozen=True)
class Dealt(Secret):
    card: tuple[Phrase, ...]


@dataclass(frozen=True)
class Chosen(Secret):
    pass


@dataclass(frozen=True)
class PassedPhrase(Event):
    player: PlayerId


@dataclass(frozen=True)
class TimeGranted(Event):
    player: PlayerId


@dataclass(frozen=True)
class Reshuffled(Event):
    pass


@dataclass(frozen=True)
class ClockStarted(Event):
    pass


@dataclass(frozen=True)
class Missed(Event):
    """A guess that was not correct."""

    guess: Guess


@dataclass(frozen=True)
class CameClose(Secret):
    guess: Guess


@dataclass(frozen=True)
class Solved(Event):
    """A right guess that the others have not seen, so that they play on."""

    solve: Solve


@dataclass(frozen=True)
class Nodded(Event):
    yes: bool


@dataclass(frozen=True)
class TimeRanOut(Event):
    pass


@dataclass(frozen=True)
class TurnEnded(Event):
    result: Result


@dataclass(frozen=True)
class FoulCalled(Event):
    caller: PlayerId
    turn: int = field(default=0, compare=False)


@dataclass(frozen=True)
class FoulDismissed(Event):
    turn: int = field(default=0, compare=False)


@dataclass(frozen=True)
class FoulLapsed(Event):
    """Its vote found no majority in time, or its drawing earned nothing anyway."""

    turn: int


@dataclass(frozen=True)
class TokensRevoked(Event):
    result: Result


@dataclass(frozen=True)
class Seated(Event):
    """A newcomer, or somebody who was moved so that no team is too small."""

    player: PlayerId
    team: int


@dataclass(frozen=True)
class Left(Event):
    """Only where everybody guesses, as no team has to be mended there."""

    player: PlayerId


@dataclass(frozen=True)
class DeckChanged(Event):
    pass


@dataclass(frozen=True)
class BecameOneTeam(Event):
    """`tokens` are those that each team had, and that are now held together."""

    tokens: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class SplitIntoTeams(Event):
    pass


@dataclass(frozen=True)
class LastCall(Event):
    pass


@dataclass(frozen=True)
class Ended(Event):
    pass
