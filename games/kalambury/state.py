"""Everything that there is to know of a game. The deck itself is kept beside it."""

from enum import StrEnum

from msgspec import Struct

from games.core import MISSES_UNTIL_AWAY, Chance, Common, PlayerId, Refusal
from games.kalambury.deck import Phrase
from games.kalambury.rules import HouseRules
from games.kalambury.track import Effect, Square, Track


class Phase(StrEnum):
    CLAIMING = "claiming"  # a lap can be claimed, and then the penalty falls
    CHOOSING = "choosing"
    READYING = "readying"
    DRAWING = "drawing"
    TIME_UP = "time-up"  # the drawer may still accept a guess
    CLOSING = "closing"  # the last token is won, and a foul may still take it back
    OVER = "over"


class TurnOutcome(StrEnum):
    GUESSED = "guessed"
    ACCEPTED = "accepted"
    TIME_UP = "time-up"
    GAVE_AWAY = "gave-away"
    FOUL = "foul"
    SILENT = "silent"
    SKIPPED = "skipped"


class Team(Struct, frozen=True):
    """`members` is the queue of drawers, the latest one last. A team without any is out."""

    members: tuple[PlayerId, ...]
    square: int = 0
    tokens: int = 0


class Guess(Struct, frozen=True, omit_defaults=True):
    """`heard_in` names the room, if any, in which everybody has already seen it."""

    number: int
    player: PlayerId
    text: str
    close: bool = False
    heard_in: str = ""


class Turn(Struct, frozen=True, omit_defaults=True):
    """`card` holds what the drawer has to choose from; once chosen, a single phrase."""

    number: int
    team: int
    drawer: PlayerId
    roll: int = 0
    card: tuple[Phrase, ...] = ()
    reached: bool = False
    may_claim: bool = False
    may_swap: bool = False
    guesses: tuple[Guess, ...] = ()

    @property
    def phrase(self) -> Phrase | None:
        return self.card[0] if len(self.card) == 1 else None


class Result(Struct, frozen=True, omit_defaults=True):
    turn: int
    team: int
    drawer: PlayerId
    outcome: TurnOutcome
    phrase: str = ""
    tokens: int = 0
    guess: Guess | None = None
    seconds: float | None = None


class Foul(Struct, frozen=True):
    turn: int
    drawer: PlayerId
    ayes: tuple[PlayerId, ...] = ()
    noes: tuple[PlayerId, ...] = ()


class State(Struct, frozen=True):
    """`dealt` and `dealt_before` index the deck: in this game, and on earlier evenings."""

    rules: HouseRules
    track: Track
    chance: Chance
    teams: tuple[Team, ...]
    pool: int
    turn: Turn
    phase: Phase = Phase.READYING
    dealt: tuple[int, ...] = ()
    dealt_before: tuple[int, ...] = ()
    results: tuple[Result, ...] = ()
    foul: Foul | None = None
    misses: tuple[PlayerId, ...] = ()  # once for each turn that a drawer missed in a row
    idle_turns: int = 0
    last_turn: int | None = None  # set while a single team plays

    @property
    def team(self) -> Team:
        return self.teams[self.turn.team]

    @property
    def square(self) -> Square:
        return self.track[self.team.square]

    @property
    def seconds(self) -> int:
        return self.rules.turn_time * (2 if self.square.effect is Effect.DOUBLE_TIME else 1)

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(player for team in self.teams for player in team.members)

    @property
    def playing_teams(self) -> tuple[int, ...]:
        return tuple(number for number, team in enumerate(self.teams) if team.members)

    @property
    def guessers(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.team.members if player != self.turn.drawer)

    @property
    def winners(self) -> tuple[int, ...]:
        best = max((self.teams[number].tokens for number in self.playing_teams), default=0)
        return tuple(number for number in self.playing_teams if self.teams[number].tokens == best)

    def team_of(self, player: PlayerId) -> int:
        for number, team in enumerate(self.teams):
            if player in team.members:
                return number
        raise Refusal(Common.NOT_PLAYING)

    def is_away(self, player: PlayerId) -> bool:
        return self.misses.count(player) >= MISSES_UNTIL_AWAY
