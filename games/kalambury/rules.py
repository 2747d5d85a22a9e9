"""House rules, and the reasons for which an action is refused."""

from enum import StrEnum

from msgspec import Struct

MIN_PLAYERS = 2
MAX_PLAYERS = 24  # in teams
MAX_PLAYERS_WITHOUT_TEAMS = 60
MAX_TEAMS = 4
MIN_TEAM_SIZE = 2
SMALL_GROUP = 3  # so many players or fewer form one team
BOX_TOKENS = 80


class PlayMode(StrEnum):
    TEAMS = "teams"
    ALL = "all"  # no teams and no track: everybody guesses every drawing


class Lap(StrEnum):
    CLAIM = "claim"
    AUTO = "auto"


class Hint(StrEnum):
    WORDS = "words"
    CATEGORY = "category"
    KINDS = "kinds"
    LETTERS = "letters"


class HouseRules(Struct, frozen=True):
    """`turns` is the length of a game without rival teams. `passes` are each player's."""

    tokens: int = 20
    turn_time: int = 90
    lap: Lap = Lap.CLAIM
    hints: tuple[Hint, ...] = ()
    turns: int = 10
    mode: PlayMode = PlayMode.TEAMS
    steal: bool = False
    passes: int = 0


class Illegal(StrEnum):
    TEAM_TOO_SMALL = "team-too-small"
    TEAM_TOO_BIG = "team-too-big"
    TEAMS_UNEVEN = "teams-uneven"
    NO_SUCH_TEAM = "no-such-team"
    NOT_DRAWER = "not-drawer"
    NOT_GUESSER = "not-guesser"
    CHOOSE_FIRST = "choose-first"
    NOTHING_TO_CHOOSE = "nothing-to-choose"
    PHRASE_UNSEEN = "phrase-unseen"
    CLOCK_RUNNING = "clock-running"
    CLOCK_NOT_RUNNING = "clock-not-running"
    NO_SWAP = "no-swap"
    NO_LAP = "no-lap"
    NO_SUCH_GUESS = "no-such-guess"
    NO_FOUL = "no-foul"
    NOT_OPPONENT = "not-opponent"
    TOO_EARLY_TO_STEAL = "too-early-to-steal"
    ALREADY_GUESSED = "already-guessed"
    OWN_DRAWING = "own-drawing"
    NO_PASS = "no-pass"
    NO_MORE_TIME = "no-more-time"
    NO_SPLIT = "no-split"
