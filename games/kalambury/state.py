"""Everything that there is to know of a game. The deck itself is kept beside it."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from games.core import MISSES_UNTIL_AWAY, Chance, Common, PlayerId, Refusal
from games.kalambury.deck import Category, Phrase, WordKind
from games.kalambury.rules import MIN_TEAM_SIZE, HouseRules, PlayMode
from games.kalambury.track import Effect, Square, Track

GUESSES_KEPT = 20
SECONDS_AFTER_SOLVE = 15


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
    STOLEN = "stolen"
    ABANDONED = "abandoned"  # the game ended during it


class Team(Struct, frozen=True):
    """`members` is the queue of drawers, the latest one last. A team without any is out."""

    members: tuple[PlayerId, ...]
    square: int = 0
    tokens: int = 0


class Guess(Struct, frozen=True, omit_defaults=True):
    """`heard_in` names the room, if any, in which everybody has already seen it.

    A `hidden` one is for the drawer and the guesser's own side. `seconds` is kept where it scores.
    """

    number: int
    player: PlayerId
    text: str
    close: bool = False
    heard_in: str = ""
    hidden: bool = False
    seconds: float = 0


class Solve(Struct, frozen=True, array_like=True):
    """A right guess in a game without teams. Its words are not kept, so they cannot be shown."""

    player: PlayerId
    points: int
    seconds: float


class Gesture(Struct, frozen=True, array_like=True):
    """A nod or a shake of the head, `after` the guess of that number."""

    yes: bool
    after: int


class Clues(Struct, frozen=True, omit_defaults=True):
    """What everybody may know of the phrase. Only a view has them.

    `square_category` is the one that the square shows; the others are the agreed hints, given once
    the clock runs. In `letters`, each covered letter is an underscore.
    """

    square_category: Category | None = None
    category: Category | None = None
    title: bool = False
    words: int = 0
    kinds: tuple[WordKind, ...] = ()
    letters: str = ""


class Turn(Struct, frozen=True, omit_defaults=True):
    """`card` holds what the drawer has to choose from; once chosen, a single phrase.

    `uncovered` indexes the phrase's text. At `cut_at` a right guess cut the clock short.
    """

    number: int
    team: int
    drawer: PlayerId
    roll: int = 0
    card: tuple[Phrase, ...] = ()
    reached: bool = False
    may_claim: bool = False
    may_swap: bool = False
    guesses: tuple[Guess, ...] = ()
    gestures: tuple[Gesture, ...] = ()
    solves: tuple[Solve, ...] = ()
    uncovered: tuple[int, ...] = ()
    cut_at: float | None = None
    on_paper: bool = False  # the drawer has asked for time to make a picture
    stealing: bool = False  # the other teams may guess by now
    clues: Clues = Clues()

    @property
    def phrase(self) -> Phrase | None:
        return self.card[0] if len(self.card) == 1 else None

    def is_solved_by(self, player: PlayerId | None) -> bool:
        return any(solve.player == player for solve in self.solves)


class Result(Struct, frozen=True, omit_defaults=True):
    """`team` got the `tokens`, also if it stole them. Without teams, the drawer's points."""

    turn: int
    team: int
    drawer: PlayerId
    outcome: TurnOutcome
    phrase: str = ""
    tokens: int = 0
    guess: Guess | None = None
    seconds: float | None = None
    solves: tuple[Solve, ...] = ()

    @property
    def can_be_fouled(self) -> bool:
        """A foul costs the drawer's side what it earned, so a stolen token stays."""
        return bool(self.tokens) and self.outcome is not TurnOutcome.STOLEN


class Foul(Struct, frozen=True):
    turn: int
    drawer: PlayerId
    ayes: tuple[PlayerId, ...] = ()
    noes: tuple[PlayerId, ...] = ()


class State(Struct, frozen=True):
    """`dealt` and `dealt_before` index the deck: in this game, and on earlier evenings.

    Where everybody guesses, all are members of one team, on a track of one plain square.
    """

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
    foul: Foul | None = None  # the latest open vote
    misses: tuple[PlayerId, ...] = ()  # once for each turn that a drawer missed in a row
    idle_turns: int = 0
    last_turn: int | None = None  # set while a single team plays
    earlier_fouls: tuple[Foul, ...] = ()
    passed: tuple[PlayerId, ...] = ()  # once for each phrase that they turned down
    splitting: bool = False  # the single team becomes two before the next turn

    @property
    def everybody_guesses(self) -> bool:
        return self.rules.mode is PlayMode.ALL

    @property
    def allows_stealing(self) -> bool:
        return self.rules.steal and len(self.playing_teams) > 1

    @property
    def may_split(self) -> bool:
        grown = len(self.playing_teams) == 1 and len(self.players) >= 2 * MIN_TEAM_SIZE
        return grown and not self.everybody_guesses and not self.splitting

    @property
    def fouls(self) -> tuple[Foul, ...]:
        """The open votes, oldest first."""
        return (*self.earlier_fouls, self.foul) if self.foul else ()

    @property
    def disputable(self) -> Result | None:
        """The last drawing, if it scored, until the next clock starts."""
        if self.phase in (Phase.DRAWING, Phase.TIME_UP, Phase.OVER):
            return None
        undrawn = (TurnOutcome.SILENT, TurnOutcome.SKIPPED)
        drawn = (
            each for each in reversed(self.results) if each.tokens or each.outcome not in undrawn
        )
        last = next(drawn, None)
        return last if last and last.can_be_fouled else None

    @property
    def is_revealed(self) -> bool:
        """Whether this turn's phrase has been shown to all."""
        ended = bool(self.results) and self.results[-1].turn == self.turn.number
        return bool(self.turn.phrase) and (ended or self.phase is Phase.TIME_UP)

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
    def time_limit(self) -> float:
        """`seconds`, or fewer once somebody has the phrase and the others play on."""
        cut_at = self.turn.cut_at
        return self.seconds if cut_at is None else cut_at + SECONDS_AFTER_SOLVE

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

    @property
    def points(self) -> dict[PlayerId, int]:
        """Each player's from the finished turns, where everybody guesses."""
        earned: Counter[PlayerId] = Counter()
        for result in self.results:
            earned[result.drawer] += result.tokens
            for solve in result.solves:
                earned[solve.player] += solve.points
        return {player: earned[player] for player in self.players}

    @property
    def acceptable(self) -> tuple[Guess, ...]:
        """The guesses that the drawer may accept."""
        waiting = set(self.guessers) - {solve.player for solve in self.turn.solves}
        return tuple(guess for guess in self.turn.guesses if guess.player in waiting)

    @property
    def next_team(self) -> int:
        playing = self.playing_teams
        return next((team for team in playing if team > self.turn.team), playing[0])

    @property
    def next_drawer(self) -> PlayerId | None:
        """Unless a penalty square comes between."""
        if self.phase in (Phase.CLOSING, Phase.OVER) or self.turn.number == self.last_turn:
            return None
        return None if self.splitting else self.first_in_line(self.next_team)

    def first_in_line(self, team: int) -> PlayerId:
        members = self.teams[team].members
        present = [each for each in members[:-1] if not self.is_away(each)]
        if not self.everybody_guesses:
            return (present or members)[0]
        if not self.turn.number:
            return members[0]
        drawn = Counter(result.drawer for result in self.results)
        return min(present or members[:1], key=lambda player: drawn[player])

    def drawer_of(self, turn: int) -> PlayerId:
        return next((each.drawer for each in self.results if each.turn == turn), self.turn.drawer)

    def passes_left(self, player: PlayerId) -> int:
        return self.rules.passes - self.passed.count(player)

    def team_of(self, player: PlayerId) -> int:
        for number, team in enumerate(self.teams):
            if player in team.members:
                return number
        raise Refusal(Common.NOT_PLAYING)

    def is_away(self, player: PlayerId) -> bool:
        return self.misses.count(player) >= MISSES_UNTIL_AWAY
