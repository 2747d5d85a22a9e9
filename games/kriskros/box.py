"""Reads board and tile files, as a text editor or a spreadsheet saves them."""

import re
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import dropwhile
from statistics import mode
from typing import NamedTuple

from games.files import decode_text
from games.kriskros.equipment import JOKER, Equipment, Layout, Premium, TileKind
from games.kriskros.wordgraph import MAX_LETTERS
from games.separators import find_separator, split_rows
from games.text import fold

MIN_BOARD_SIZE, MAX_BOARD_SIZE = 5, 21
MAX_TILE_NUMBER = 99  # for a letter's count and for its points
MAX_ALPHABET = MAX_LETTERS // 2  # a search also has codes for the dictionary's own letters

_PREMIUM_NAMES = {
    name: premium
    for premium, names in {
        Premium.NONE: ["", ".", "..", "…", "-", "--", "–", "—", "_"],
        Premium.DOUBLE_LETTER: ["2l", "dl"],
        Premium.TRIPLE_LETTER: ["3l", "tl"],
        Premium.DOUBLE_WORD: ["2w", "dw"],
        Premium.TRIPLE_WORD: ["3w", "tw"],
    }.items()
    for name in names
}
_COLUMN_NAMES = (
    {"letter", "letters", "tile", "pismeno", "litera"},
    {"count", "pocet", "liczba", "ilosc"},
    {"points", "value", "body", "hodnota", "punkty", "wartosc"},
)
_JOKER_NAMES = {JOKER, "*", "joker", "zolik", "blank"}
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")
# A spreadsheet's errors, such as #N/A and #REF!, are no comments.
_NOT_DATA = re.compile(r' *$|[ "]*(#(?!N/A|[A-Z/0]+[!?])|sep=|```)')


class Flaw(StrEnum):
    BOARD_SIZE = "board-size"
    NOT_SQUARE = "not-square"
    ROW_LENGTH = "row-length"
    UNKNOWN_SQUARE = "unknown-square"
    BLANK_EDGE = "blank-edge"
    NO_HEADER = "no-header"
    ABOVE_HEADER = "above-header"
    COLUMN_TWICE = "column-twice"
    EXTRA_CELL = "extra-cell"
    NOT_A_LETTER = "not-a-letter"
    LETTER_TWICE = "letter-twice"
    ALPHABET_SIZE = "alphabet-size"
    NOT_A_NUMBER = "not-a-number"
    JOKER_POINTS = "joker-points"


class BadBox(ValueError):
    """`line` counts from 1, and is 0 for a flaw of the whole file."""

    def __init__(self, flaw: Flaw, line: int = 0, value: str = "") -> None:
        super().__init__(f"{flaw} in line {line}: {value!r}")
        self.flaw, self.line, self.value = flaw, line, value


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def written(self) -> int:
        """Its length without the empty cells at the end."""
        return max((n for n, cell in enumerate(self.cells, 1) if cell), default=0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@cache
def standard_equipment() -> Equipment:
    board = _split(_shipped_text("board.txt"), "")
    return Equipment(_layout(board), shipped_tiles("tiles.csv"))


def shipped_tiles(name: str) -> tuple[TileKind, ...]:
    """The game's own files are regular, so the bot starts without the libraries for others'."""
    return _tiles(_split(_shipped_text(name), ","))


def read_layout(data: bytes) -> Layout:
    return _layout(_board_rows(_read_rows(data)))


def _layout(rows: list[_Row]) -> Layout:
    size = len(rows)
    for row in rows:
        if unknown := [cell for cell in row.cells if cell.lower() not in _PREMIUM_NAMES]:
            raise BadBox(Flaw.UNKNOWN_SQUARE, row.line, unknown[0])
    if not MIN_BOARD_SIZE <= size <= MAX_BOARD_SIZE:
        raise BadBox(Flaw.BOARD_SIZE, value=str(size))
    if not any(row.cell(0) for row in rows):  # a margin, or the board's own plain squares?
        raise BadBox(Flaw.BLANK_EDGE, rows[0].line)
    widest = max(row.written for row in rows)
    width = min(widest, mode(len(row.cells) for row in rows))
    if misfits := [row for row in rows if not row.written <= width <= len(row.cells)]:
        raise BadBox(Flaw.ROW_LENGTH, misfits[0].line, str(width))
    if width != size:
        raise BadBox(Flaw.NOT_SQUARE, rows[0].line, f"{size} rows of {width}")
    return Layout(
        tuple("".join(_PREMIUM_NAMES[cell.lower()] for cell in row.cells[:size]) for row in rows)
    )


def _board_rows(rows: list[_Row]) -> list[_Row]:
    """Without a title, the coordinates, and empty rows above and below."""
    rows = list(dropwhile(_is_title, rows))
    while rows and not rows[-1].written:
        rows.pop()
    if all(row.cell(0) == str(number) for number, row in enumerate(rows, 1)):
        return [_Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _is_title(row: _Row) -> bool:
    cells = [cell.lower() for cell in row.cells if cell]
    return not cells or 2 * sum(cell in _PREMIUM_NAMES for cell in cells) < len(cells)


def read_tiles(data: bytes) -> tuple[TileKind, ...]:
    """The header is required: without it, counts cannot be told from points."""
    return _tiles(_read_rows(data))


def _tiles(rows: list[_Row]) -> tuple[TileKind, ...]:
    header = next(filter(_find_columns, rows), None)
    if header is None:
        raise BadBox(Flaw.NO_HEADER)
    kinds: dict[str, TileKind] = {}
    for row in rows:
        if row.line < header.line:
            if sum(map(str.isdecimal, row.cells)) >= 2 and any(map(_is_tile, row.cells)):
                raise BadBox(Flaw.ABOVE_HEADER, row.line)
        elif _find_columns(row):
            header = row
        elif row.written:
            kind = _read_kind(row, header)
            if kinds.setdefault(kind.letter, kind) is not kind:
                raise BadBox(Flaw.LETTER_TWICE, row.line, kind.letter)
    if not 0 < (letters := len(kinds.keys() - {JOKER})) <= MAX_ALPHABET:
        raise BadBox(Flaw.ALPHABET_SIZE, value=str(letters))
    return tuple(kinds.values())


def _find_columns(row: _Row) -> list[int]:
    """Those of the letter, the count and the points; none unless the row is a header."""
    cells = list(map(fold, row.cells))
    found = [[n for n, cell in enumerate(cells) if cell in names] for names in _COLUMN_NAMES]
    if not all(found):
        return []
    if repeated := [columns[1] for columns in found if len(columns) > 1]:
        raise BadBox(Flaw.COLUMN_TWICE, row.line, row.cells[repeated[0]])
    return [column for (column,) in found]


def _is_tile(name: str) -> bool:
    """A letter needs both cases, because a laid joker is kept in lower case."""
    upper, lower = name.upper(), name.upper().lower()
    return fold(name) in _JOKER_NAMES or (
        len(upper) == len(lower) == 1 and upper != lower and upper.isalpha()
    )


def _read_kind(row: _Row, header: _Row) -> TileKind:
    name, count, points = map(row.cell, _find_columns(header))
    if not _is_tile(name):
        raise BadBox(Flaw.NOT_A_LETTER, row.line, name)
    if strays := [cell for cell in row.cells[header.written :] if cell.isdecimal()]:
        raise BadBox(Flaw.EXTRA_CELL, row.line, strays[0])  # as a decimal comma makes
    letter = JOKER if fold(name) in _JOKER_NAMES else name.upper()
    kind = TileKind(letter, _read_number(row.line, count), _read_number(row.line, points))
    if letter == JOKER and kind.points:
        raise BadBox(Flaw.JOKER_POINTS, row.line, points)
    return kind


def _read_number(line: int, cell: str) -> int:
    if not (match := _WHOLE_NUMBER.fullmatch(cell)) or int(match[1]) > MAX_TILE_NUMBER:
        raise BadBox(Flaw.NOT_A_NUMBER, line, cell)
    return int(match[1])


def _shipped_text(name: str) -> str:
    return _without_comments((files("games.kriskros") / "data" / name).read_text("utf-8"))


def _read_rows(data: bytes) -> list[_Row]:
    text = _without_comments(decode_text(data))
    separator = find_separator(text)
    lines = list(filter(None, text.split("\n")))
    is_title_only = 2 * sum(separator in line for line in lines) <= len(lines)
    return _split(text, "" if is_title_only else separator)


def _without_comments(text: str) -> str:
    return "\n".join("" if _NOT_DATA.match(line) else line for line in text.split("\n"))


def _split(text: str, separator: str) -> list[_Row]:
    """At spaces, if there is no separator."""
    if not separator:
        return [_Row(n, line.split()) for n, line in enumerate(text.split("\n"), 1) if line]
    rows = split_rows(text, separator)
    return [_Row(n, [cell.strip().strip("'") for cell in cells]) for n, cells in rows]
