"""What happens in a game."""

from dataclasses import field

from games.core import Event, PlayerId, Secret
from games.kalambury.deck import Phrase
from games.kalambury.state import Guess, Result, Solve
from games.values import value


@value
class RolledForStart(Event):
    """Each round lists which team rolled what; those tied for the highest roll again."""

    rounds: tuple[tuple[tuple[int, int], ...], ...]


@value
class Moved(Event):
    team: int
    roll: int


@value
class TurnBegan(Event):
    pass


@value
class Penalised(Event):
    team: int
    tokens: int


@value
class LapPaid(Event):
    team: int


@value
class Dealt(Secret):
    card: tuple[Phrase, ...]


@value
class Chosen(Secret):
    pass


@value
class PassedPhrase(Event):
    player: PlayerId


@value
class TimeGranted(Event):
    player: PlayerId


@value
class Reshuffled(Event):
    pass


@value
class ClockStarted(Event):
    pass


@value
class Missed(Event):
    """A guess that was not correct."""

    guess: Guess


@value
class CameClose(Secret):
    guess: Guess


@value
class Solved(Event):
    """A right guess that the others have not seen, so that they play on."""

    solve: Solve


@value
class Nodded(Event):
    yes: bool


@value
class TimeRanOut(Event):
    pass


@value
class TurnEnded(Event):
    result: Result


@value
class FoulCalled(Event):
    caller: PlayerId
    turn: int = field(default=0, compare=False)


@value
class FoulDismissed(Event):
    turn: int = field(default=0, compare=False)


@value
class FoulLapsed(Event):
    """Its vote found no majority in time, or its drawing earned nothing anyway."""

    turn: int


@value
class TokensRevoked(Event):
    result: Result


@value
class Seated(Event):
    """A newcomer, or somebody who was moved so that no team is too small."""

    player: PlayerId
    team: int


@value
class Left(Event):
    """Only where everybody guesses, as no team has to be mended there."""

    player: PlayerId


@value
class DeckChanged(Event):
    pass


@value
class BecameOneTeam(Event):
    """`tokens` are those that each team had, and that are now held together."""

    tokens: tuple[tuple[int, int], ...]


@value
class SplitIntoTeams(Event):
    pass


@value
class LastCall(Event):
    pass


@value
class Ended(Event):
    pass
