"""Reads board and tile files, as a text editor or a spreadsheet saves them."""

import re
from enum import StrEnum
from functools import cache
from importlib.resources import files

from games.files import decode_text
from games.kriskros.equipment import JOKER, Equipment, Layout, Premium, TileKind
from games.text import fold

MIN_BOARD_SIZE, MAX_BOARD_SIZE = 5, 21
MAX_TILE_NUMBER = 99  # for a letter's count and for its points

_PREMIUM_NAMES = {
    name: premium
    for premium, names in {
        Premium.NONE: ["", ".", "..", "…", "-", "--", "_"],
        Premium.DOUBLE_LETTER: ["2l", "dl"],
        Premium.TRIPLE_LETTER: ["3l", "tl"],
        Premium.DOUBLE_WORD: ["2w", "dw"],
        Premium.TRIPLE_WORD: ["3w", "tw"],
    }.items()
    for name in names
}
_COLUMN_NAMES = (
    {"letter", "tile", "pismeno", "litera"},
    {"count", "pocet", "liczba", "ilosc"},
    {"points", "value", "body", "hodnota", "punkty", "wartosc"},
)
_JOKER_NAMES = {JOKER, "*", "joker", "zolik", "blank"}
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")


class Flaw(StrEnum):
    BOARD_SIZE = "board-size"
    ROW_LENGTH = "row-length"
    UNKNOWN_SQUARE = "unknown-square"
    NO_HEADER = "no-header"
    NOT_A_LETTER = "not-a-letter"
    LETTER_TWICE = "letter-twice"
    NOT_A_NUMBER = "not-a-number"
    JOKER_POINTS = "joker-points"


class BadBox(ValueError):
    """`line` counts from 1, and is 0 for a flaw of the whole file."""

    def __init__(self, flaw: Flaw, line: int = 0, value: str = "") -> None:
        super().__init__(f"{flaw} in line {line}: {value!r}")
        self.flaw, self.line, self.value = flaw, line, value


@cache
def standard_equipment() -> Equipment:
    data = files("games.kriskros") / "data"
    layout = read_layout((data / "board.txt").read_bytes())
    return Equipment(layout, read_tiles((data / "tiles.csv").read_bytes()))


def read_layout(data: bytes) -> Layout:
    lines = _read_lines(data)
    while lines and not any(cell and cell.lower() in _PREMIUM_NAMES for cell in lines[0][1]):
        if not any(lines[0][1]) and len(lines) <= len(lines[0][1]):
            break  # a spreadsheet's row of plain squares, not a gap under a title
        del lines[0]
    while lines and len(lines) > len(lines[0][1]) and not any(lines[-1][1]):
        del lines[-1]
    if not MIN_BOARD_SIZE <= len(lines) <= MAX_BOARD_SIZE:
        raise BadBox(Flaw.BOARD_SIZE, value=str(len(lines)))
    rows = []
    for number, cells in lines:
        if len(cells) < len(lines) or any(cells[len(lines) :]):
            raise BadBox(Flaw.ROW_LENGTH, number, str(len(lines)))
        if unknown := [cell for cell in cells if cell.lower() not in _PREMIUM_NAMES]:
            raise BadBox(Flaw.UNKNOWN_SQUARE, number, unknown[0])
        rows.append("".join(_PREMIUM_NAMES[cell.lower()] for cell in cells[: len(lines)]))
    return Layout(tuple(rows))


def read_tiles(data: bytes) -> tuple[TileKind, ...]:
    """The header is required: without it, counts cannot be told from points."""
    kinds: dict[str, TileKind] = {}
    columns = None
    for number, cells in _read_lines(data):
        if header := _find_columns(cells):
            columns = header
        elif columns and any(cells):
            kind = _read_kind(number, *(cells[n] if n < len(cells) else "" for n in columns))
            if kinds.setdefault(kind.letter, kind) is not kind:
                raise BadBox(Flaw.LETTER_TWICE, number, kind.letter)
    if not columns:
        raise BadBox(Flaw.NO_HEADER)
    return tuple(kinds.values())


def _find_columns(cells: list[str]) -> list[int] | None:
    found = [[n for n, cell in enumerate(cells) if fold(cell) in names] for names in _COLUMN_NAMES]
    return [each[0] for each in found] if all(found) else None


def _read_kind(line: int, name: str, count: str, points: str) -> TileKind:
    letter = JOKER if fold(name) in _JOKER_NAMES else name.upper()
    if letter != JOKER and (len(letter) != 1 or letter.lower() == letter):
        raise BadBox(Flaw.NOT_A_LETTER, line, name)
    kind = TileKind(letter, _read_number(line, count), _read_number(line, points))
    if letter == JOKER and kind.points:
        raise BadBox(Flaw.JOKER_POINTS, line, points)
    return kind


def _read_number(line: int, cell: str) -> int:
    if not (match := _WHOLE_NUMBER.fullmatch(cell)) or int(match[1]) > MAX_TILE_NUMBER:
        raise BadBox(Flaw.NOT_A_NUMBER, line, cell)
    return int(match[1])


def _read_lines(data: bytes) -> list[tuple[int, list[str]]]:
    """Numbered rows of cells, without comments and blank lines."""
    lines = [
        (number, line)
        for number, line in enumerate(decode_text(data).splitlines(), start=1)
        if line.strip(" ") and not line.lstrip(' "').startswith(("#", "sep="))
    ]
    for separator in "\t;,|":
        if 2 * sum(separator in line for _, line in lines) > len(lines):
            return [
                (number, [cell.strip().strip("\"'").strip() for cell in line.split(separator)])
                for number, line in lines
            ]
    return [(number, line.split()) for number, line in lines]
