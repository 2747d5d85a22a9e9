"""Squares, lines and the tiles that lie on them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from msgspec import Struct

EMPTY = "."

Square = tuple[int, int]  # row and column, from 0


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[1])}{square[0] + 1}"


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    def step(self, square: Square, distance: int = 1) -> Square:
        row, column = square
        return (row, column + distance) if self is Direction.ACROSS else (row + distance, column)


class Placement(Struct, frozen=True, array_like=True):
    """A whole word and where it lies. A joker is its letter in lower case."""

    start: Square
    direction: Direction
    word: str

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(self.direction.step(self.start, n) for n in range(len(self.word)))

    @property
    def tiles(self) -> dict[Square, str]:
        return dict(zip(self.squares, self.word, strict=True))


Move = tuple[Placement, ...]


class Board(Struct, frozen=True):
    """A string for each row: `EMPTY`, a tile in upper case, or a joker in lower case."""

    rows: tuple[str, ...]

    @classmethod
    def blank(cls, size: int) -> "Board":
        return cls((EMPTY * size,) * size)

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def tiles(self) -> str:
        return "".join(self.rows).replace(EMPTY, "")

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.size and 0 <= square[1] < self.size

    def at(self, square: Square) -> str | None:
        """None for an empty square and for one beyond the edge."""
        tile = self.rows[square[0]][square[1]] if self.holds(square) else EMPTY
        return None if tile == EMPTY else tile

    def with_tiles(self, tiles: Mapping[Square, str]) -> "Board":
        rows = list(self.rows)
        for (row, column), tile in tiles.items():
            rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
        return Board(tuple(rows))

    def without(self, squares: Iterable[Square]) -> "Board":
        return self.with_tiles(dict.fromkeys(squares, EMPTY))

    def run_through(self, square: Square, direction: Direction) -> Placement:
        """The unbroken line of tiles that an occupied square belongs to."""
        while self.at(before := direction.step(square, -1)):
            square = before
        word = ""
        while tile := self.at(direction.step(square, len(word))):
            word += tile
        return Placement(square, direction, word)

    def runs(self) -> list[Placement]:
        """Every line of two or more tiles, in reading order."""
        squares = [(row, column) for row in range(self.size) for column in range(self.size)]
        found = (self.run_through(s, way) for s in squares if self.at(s) for way in Direction)
        return [run for run in dict.fromkeys(found) if len(run.word) > 1]
