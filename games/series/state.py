"""The rounds of a tournament, and their results."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "robin"
    KNOCKOUT = "knockout"


class Winner(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    NOBODY = "nobody"


class PairingResult(Struct, frozen=True, omit_defaults=True):
    """`scores` are the game's own points, where they are known."""

    winner: Winner
    scores: tuple[int, int] | None = None
    forfeit: bool = False


BYE = PairingResult(Winner.FIRST, forfeit=True)


class Pairing(Struct, frozen=True, omit_defaults=True):
    """`first` opens the game, and with no `second` has a bye. Boards count from 1.

    `attempt` grows whenever the board needs a new table; `tied` says that a game was drawn on it.
    """

    board: int
    first: int
    second: int | None = None
    result: PairingResult | None = None
    attempt: int = 0
    tied: bool = False
    empty_place: int = 0  # of a round robin, which a bye stands for

    @property
    def entrants(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def victor(self) -> int | None:
        winner = self.result and self.result.winner
        return (
            self.first
            if winner is Winner.FIRST
            else self.second
            if winner is Winner.SECOND
            else None
        )

    def points(self, entrant: int) -> float:
        return 0.5 if self.result and self.result.winner is Winner.DRAW else self.victor == entrant


Round = tuple[Pairing, ...]


class Series(Struct, frozen=True):
    """`length` is the number of Swiss rounds; with 0 it follows from the number of entrants."""

    system: System
    entrants: int = 0
    length: int = 0
    withdrawn: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()

    @property
    def active(self) -> list[int]:
        return [each for each in range(self.entrants) if each not in self.withdrawn]

    @property
    def pending(self) -> Round:
        return tuple(each for last in self.rounds[-1:] for each in last if not each.result)

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for each in self.rounds for pairing in each)

    def at(self, number: int, board: int) -> Pairing | None:
        """Rounds count from 1."""
        found = self.rounds[number - 1] if 0 < number <= len(self.rounds) else ()
        return next((each for each in found if each.board == board), None)

    def with_round(self, pairings: Round) -> "Series":
        return replace(self, rounds=(*self.rounds, pairings))

    def with_pairing(self, number: int, new: Pairing) -> "Series":
        changed = tuple(
            new if each.board == new.board else each for each in self.rounds[number - 1]
        )
        return replace(self, rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))
