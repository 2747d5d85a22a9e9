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
        (row, column), length = self.start, len(self.word)
        if self.direction is Direction.ACROSS:
            return tuple([(row, each) for each in range(column, column + length)])
        return tuple([(each, column) for each in range(row, row + length)])

    @property
    def label_square(self) -> Square:
        """Where a picture numbers it: just before the word or, at the edge, just after it."""
        before = self.direction.step(self.start, -1)
        return before if min(before) >= 0 else self.direction.step(self.start, len(self.word))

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
        size = len(self.rows)
        return 0 <= square[0] < size and 0 <= square[1] < size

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
        row, column = square
        if direction is Direction.ACROSS:
            line, place = self.rows[row], column
        else:
            line, place = "".join([each[column] for each in self.rows]), row
        start = line.rfind(EMPTY, 0, place) + 1
        word = line[start:].partition(EMPTY)[0]
        return Placement(direction.step(square, start - place), direction, word)

    def runs(self) -> list[Placement]:
        """Every line of two or more tiles, in reading order."""
        squares = [(row, column) for row in range(self.size) for column in range(self.size)]
        found = (self.run_through(s, way) for s in squares if self.at(s) for way in Direction)
        return [run for run in dict.fromkeys(found) if len(run.word) > 1]
