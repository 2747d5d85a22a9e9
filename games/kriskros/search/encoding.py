"""What the kernels need of the equipment and the lexicon, which stay the same all game."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

from games.kriskros.board import EMPTY, Board
from games.kriskros.equipment import Equipment, Premium
from games.kriskros.lexicon import Lexicon
from games.kriskros.search.grid import VACANT, WALL
from games.kriskros.search.machine import Ints, ints, wide_ints
from games.kriskros.search.vocabulary import vocabulary_of

_ROWS_REMEMBERED = 1024


def cell_at(size: int, line: int, offset: int) -> int:
    return 1 + line * (size + 1) + offset


class Encoding:
    def __init__(
        self,
        lexicon: Lexicon,
        equipment: Equipment,
        allowed: tuple[str, ...],
        banned: tuple[str, ...],
    ) -> None:
        self.vocabulary = vocabulary_of(lexicon, equipment.alphabet, allowed, banned)
        in_box = {letter.lower(): letter for letter in equipment.alphabet}
        self.names = [
            name
            for letter in self.vocabulary.letters
            for name in (in_box.get(letter, letter), letter)
        ]
        self.codes = {name: tile for tile, name in enumerate(self.names)} | {EMPTY: VACANT}
        self.jokers = [self.codes[letter] + 1 for letter in equipment.alphabet]
        self.points = ints(map(equipment.points, self.names))

        rows = equipment.layout.rows
        columns = map("".join, zip(*rows, strict=True))
        premiums = [Premium(sign) for sign in Premium.NONE.join(["", *rows, *columns, ""])]
        self.letter_factor = ints(premium.letter_factor for premium in premiums)
        self.word_factor = ints(premium.word_factor for premium in premiums)
        self.twin = ints(_twins(len(rows)))
        # A move changes few rows, and a look ahead tries hundreds of moves.
        self._row = lru_cache(_ROWS_REMEMBERED)(self._encode_row)

    def tiles(self, board: Board) -> Ints:
        """By cell, with the columns still to be filled in."""
        tiles = array("q", [WALL])
        tiles.frombytes(b"".join(map(self._row, board.rows)) * 2)
        if len(tiles) != len(self.twin):  # compiled kernels check no bounds
            raise ValueError("the board and the layout differ in size")
        return wide_ints(tiles)

    def _encode_row(self, row: str) -> bytes:
        return array("q", [*map(self.codes.__getitem__, row), WALL]).tobytes()


encoding_of = lru_cache(maxsize=6)(Encoding)  # one with voted words holds a copy of the graph


def _twins(size: int) -> Iterable[int]:
    yield 0
    for line in range(2 * size):
        for offset in range(size):
            yield cell_at(size, offset + size if line < size else offset, line % size)
        yield 0
