"""House rules, and the reasons for which a move is refused."""

from enum import StrEnum

from msgspec import Struct

from games.kriskros.lexicon import Forms

MIN_PLAYERS = 2
MAX_PLAYERS = 4
SLOW_TURN_SECONDS = 3600


class Disputes(StrEnum):
    CHECK = "check"
    CHALLENGE = "challenge"


class Placing(StrEnum):
    FREE = "free"
    CONNECTED = "connected"


class Length(StrEnum):
    FULL = "full"
    SHORT = "short"


class HouseRules(Struct, frozen=True):
    """`turn_time` is the seconds for a turn, `clock` those for all of a player's; 0 is no limit."""

    words: Disputes = Disputes.CHECK
    forms: Forms = Forms.RECOMMENDED
    min_length: int = 2
    turn_time: int = 300
    placement: Placing = Placing.FREE
    allow_vulgar: bool = True
    clock: int = 0
    length: Length = Length.FULL

    @property
    def is_slow(self) -> bool:
        """Whether the players go about their day between turns."""
        return self.turn_time >= SLOW_TURN_SECONDS and not self.clock


class Illegal(StrEnum):
    UNREADABLE = "unreadable"
    NO_WORD = "no-word"
    NO_SUCH_SQUARE = "no-such-square"
    NO_SUCH_LETTER = "no-such-letter"
    OFF_BOARD = "off-board"
    SQUARE_TAKEN = "square-taken"
    PLACEMENTS_CLASH = "placements-clash"
    NO_NEW_TILE = "no-new-tile"
    NOT_WHOLE_WORD = "not-whole-word"
    TOO_SHORT = "too-short"
    TWO_NEW_WORDS = "two-new-words"
    ONE_LINE_ONLY = "one-line-only"
    MISSES_CENTRE = "misses-centre"
    NOT_CONNECTED = "not-connected"
    MISSING_TILES = "missing-tiles"
    NEEDS_ACCENTS = "needs-accents"
    TOO_MANY_READINGS = "too-many-readings"
    NO_PLACE = "no-place"
    VULGAR_WORD = "vulgar-word"
    UNKNOWN_WORD = "unknown-word"
    NOT_YOUR_TURN = "not-your-turn"
    VOTE_RUNNING = "vote-running"
    NO_TILES_NAMED = "no-tiles-named"
    BAG_EMPTY = "bag-empty"
    NO_CHALLENGES = "no-challenges"
    NOTHING_TO_CHALLENGE = "nothing-to-challenge"
    OWN_MOVE = "own-move"
    NOTHING_TO_INSIST_ON = "nothing-to-insist-on"
    NOBODY_TO_VOTE = "nobody-to-vote"
    ALREADY_STARTED = "already-started"
