"""What a move is worth, and which of its words the dictionary refuses."""

from collections.abc import Callable
from math import prod

from msgspec import Struct

from games.kriskros.board import Board, Move, Placement, Square
from games.kriskros.equipment import Equipment, Premium
from games.kriskros.lexicon import Fault
from games.kriskros.placement import Laying, lay
from games.kriskros.rules import HouseRules, Placing

FaultFinder = Callable[[str], Fault | None]


class ScoredWord(Struct, frozen=True):
    """`letters` holds each tile's points and the premium that it newly covers."""

    word: str
    letters: tuple[tuple[int, Premium], ...]

    @property
    def factor(self) -> int:
        return prod(premium.word_factor for _, premium in self.letters)

    @property
    def points(self) -> int:
        total, factor = 0, 1
        for value, premium in self.letters:
            if premium is not Premium.NONE:
                value *= premium.letter_factor
                factor *= premium.word_factor
            total += value
        return total * factor


class Appraisal(Struct, frozen=True):
    """A move of a legal shape, scored as if its `faults` were words.

    It is stored with the game, so a later dictionary cannot change a verdict.
    """

    move: Move
    tiles: tuple[tuple[Square, str], ...]
    words: tuple[ScoredWord, ...]
    unscored: tuple[str, ...]
    faults: tuple[tuple[str, Fault], ...]
    bonus: int

    @property
    def points(self) -> int:
        return sum(word.points for word in self.words) + self.bonus

    @property
    def laid(self) -> str:
        return "".join(tile for _, tile in self.tiles)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for square, _ in self.tiles)


def appraise(
    board: Board, move: Move, equipment: Equipment, rules: HouseRules, fault_of: FaultFinder
) -> Appraisal:
    laying = lay(board, move, rules)
    words: list[ScoredWord] = []
    unscored: list[str] = []
    faults: dict[str, Fault] = {}
    for run in laying.placed + laying.crossing:
        word = run.word.upper()
        fault = fault_of(word)
        may_mean_nothing = (
            len(word) == 2 and run in laying.crossing and rules.placement is Placing.FREE
        )
        if fault and not may_mean_nothing:
            faults[word] = fault
        if len(word) < rules.min_length or (fault and may_mean_nothing):
            unscored.append(word)
        else:
            words.append(_score(run, laying, equipment))
    return Appraisal(
        move=laying.placed,
        tiles=tuple(laying.tiles.items()),
        words=tuple(words),
        unscored=tuple(unscored),
        faults=tuple(faults.items()),
        bonus=equipment.bonus if len(laying.tiles) == equipment.rack_size else 0,
    )


def _score(run: Placement, laying: Laying, equipment: Equipment) -> ScoredWord:
    def premium(square: Square) -> Premium:
        return equipment.layout.premium(square) if square in laying.tiles else Premium.NONE

    letters = tuple((equipment.points(tile), premium(square)) for square, tile in run.tiles.items())
    return ScoredWord(run.word, letters)
