"""The board's premiums and the tiles."""

from enum import StrEnum

from msgspec import Struct

JOKER = "?"


class Premium(StrEnum):
    NONE = "."
    DOUBLE_LETTER = "d"
    TRIPLE_LETTER = "t"
    DOUBLE_WORD = "D"
    TRIPLE_WORD = "T"

    @property
    def letter_factor(self) -> int:
        return _LETTER_FACTORS.get(self, 1)

    @property
    def word_factor(self) -> int:
        return _WORD_FACTORS.get(self, 1)


_LETTER_FACTORS = {Premium.DOUBLE_LETTER: 2, Premium.TRIPLE_LETTER: 3}
_WORD_FACTORS = {Premium.DOUBLE_WORD: 2, Premium.TRIPLE_WORD: 3}


class Layout(Struct, frozen=True):
    """A square board: a string for each row, a `Premium` for each square."""

    rows: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.rows)

    def premium(self, square: tuple[int, int]) -> Premium:
        return Premium(self.rows[square[0]][square[1]])


class TileKind(Struct, frozen=True, array_like=True):
    """A count of 0 names a letter that only a joker can stand for."""

    letter: str
    count: int
    points: int


class Equipment(Struct, frozen=True):
    """A box of the game. `lexicon` names its dictionary."""

    layout: Layout
    tiles: tuple[TileKind, ...]
    rack_size: int = 8
    bonus: int = 50
    lexicon: str = "sk"

    @property
    def alphabet(self) -> str:
        return "".join(kind.letter for kind in self.tiles if kind.letter != JOKER)

    @property
    def all_tiles(self) -> str:
        return "".join(kind.letter * kind.count for kind in self.tiles)

    def points(self, tile: str) -> int:
        """A laid joker is its letter in lower case, and worth nothing."""
        return next((kind.points for kind in self.tiles if kind.letter == tile), 0)

    def sort(self, tiles: str) -> str:
        """In the alphabet's order, jokers last, which also hides the order of drawing."""
        return "".join(sorted(tiles, key=(self.alphabet + JOKER).index))
