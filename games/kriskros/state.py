"""Everything that there is to know of a game."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from games.core import MISSES_UNTIL_AWAY, Chance, Common, PlayerId, Refusal, is_computer
from games.kriskros.board import Board
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.placement import as_rack_tiles
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.scoring import Appraisal


class Phase(StrEnum):
    PLAYING = "playing"
    VOTING = "voting"
    CLOSING = "closing"  # the last move may still be challenged
    OVER = "over"


class Ending(StrEnum):
    WENT_OUT = "went-out"
    NO_MORE_WORDS = "no-more-words"
    TIME_UP = "time-up"
    OTHERS_LEFT = "others-left"
    ABANDONED = "abandoned"


class TurnKind(StrEnum):
    PLAYED = "played"
    PASSED = "passed"
    SWAPPED = "swapped"
    SKIPPED = "skipped"
    MISSED = "missed"
    WITHDRAWN = "withdrawn"
    VOTED_DOWN = "voted-down"


class Player(Struct, frozen=True):
    id: PlayerId
    rack: str
    misses: int = 0
    left: bool = False
    left_with: str = ""
    spent: float = 0  # seconds, counted where a clock or a short game needs them

    @property
    def away(self) -> bool:
        return self.misses >= MISSES_UNTIL_AWAY


class Turn(Struct, frozen=True, omit_defaults=True):
    """A line of the score sheet. `rack` is what the player held before it, and is secret."""

    player: PlayerId
    kind: TurnKind
    rack: str
    play: Appraisal | None = None

    @property
    def points(self) -> int:
        return self.play.points if self.play and self.kind is TurnKind.PLAYED else 0


class Challengeable(Struct, frozen=True):
    """The move on that line of the sheet, its refill, and the idle turns before it."""

    line: int
    drawn: str
    idle_turns: int


class Draft(Struct, frozen=True):
    """Moves that wait for their player's yes. `number` tells it from earlier drafts.

    `unplaced` ones are places for a word that was typed without a square.
    """

    number: int
    moves: tuple[Appraisal, ...]
    unplaced: bool = False


class Vote(Struct, frozen=True):
    play: Appraisal
    ayes: tuple[PlayerId, ...] = ()
    noes: tuple[PlayerId, ...] = ()


class State(Struct, frozen=True):
    equipment: Equipment
    rules: HouseRules
    chance: Chance
    players: tuple[Player, ...]
    board: Board
    bag: str
    seat: int = 0  # whose turn it is
    phase: Phase = Phase.PLAYING
    sheet: tuple[Turn, ...] = ()
    idle_turns: int = 0  # turns since a tile was laid or the racks were dealt
    redeals: int = 0
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    challengeable: Challengeable | None = None
    draft: Draft | None = None
    drafts: int = 0  # how many there have been
    vote: Vote | None = None
    ending: Ending | None = None
    turn_limit: int | None = None  # set as a short game's last round begins

    @property
    def turn(self) -> int:
        return len(self.sheet)

    @property
    def current(self) -> Player:
        return self.players[self.seat]

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.left)

    @property
    def time_is_up(self) -> bool:
        at_limit = self.turn_limit is not None and self.turn >= self.turn_limit
        return at_limit or all(self.time_left(player) == 0 for player in self.seated)

    @property
    def idle_since(self) -> list[list[TurnKind]]:
        """Each seated player's turns since a tile was laid, so that a leaver's do not count."""
        since = self.sheet[self.turn - self.idle_turns :]
        return [[turn.kind for turn in since if turn.player == each.id] for each in self.seated]

    @property
    def voters(self) -> tuple[PlayerId, ...]:
        """The other people at the table; those away count only if all are."""
        others = [p for p in self.seated if p.id != self.current.id and not is_computer(p.id)]
        return tuple(player.id for player in [each for each in others if not each.away] or others)

    @property
    def last_play(self) -> Appraisal | None:
        played = (turn for turn in reversed(self.sheet) if turn.kind is TurnKind.PLAYED)
        return next((turn.play for turn in played), None)

    @property
    def winners(self) -> tuple[PlayerId, ...]:
        if self.ending in (None, Ending.ABANDONED):
            return ()
        best = max(self.total(player) for player in self.seated)
        return tuple(player.id for player in self.seated if self.total(player) == best)

    def player(self, player_id: PlayerId) -> Player:
        for player in self.seated:
            if player.id == player_id:
                return player
        raise Refusal(Common.NOT_PLAYING)

    def time_left(self, player: Player) -> float | None:
        """As the present turn began. None without a clock."""
        return max(0, self.rules.clock - player.spent) if self.rules.clock else None

    def is_passed_over(self, player: Player) -> bool:
        return player.away or self.time_left(player) == 0

    def deduction(self, player: Player) -> int:
        if self.ending in (None, Ending.ABANDONED):
            return 0
        return sum(map(self.equipment.points, player.rack))

    def total(self, player: Player) -> int:
        earned = sum(turn.points for turn in self.sheet if turn.player == player.id)
        return earned - self.deduction(player)

    def unseen(self, rack: str) -> Counter[str]:
        """The tiles in the bag and on the other racks, worked out from what is in sight."""
        return Counter(self.equipment.all_tiles) - Counter(as_rack_tiles(self.board.tiles) + rack)

    def referee(self, lexicon: Lexicon) -> Referee:
        return Referee(self.board, self.equipment, self.rules, lexicon, self.allowed, self.banned)
