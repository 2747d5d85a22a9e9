"""Sheets, rows and the text in their cells, whatever file they came from."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from msgspec import Struct

from games.text import unguard_formulas

# Far more than a phrase or its aliases may hold, so a cell cut here is still reported.
_LONGEST_CELL = 2000
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs"}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_STRAY_JOINER = re.compile(r"(?<![^\w\s])\u200d+|\u200d++(?![^\w\s])")  # it belongs between emoji
_BLANK_LETTERS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0]")
_FIGURE = re.compile(r"[\d\W]*$|\W?\d+[-/.] ?\d+[-/.] ?\d+|https?://|[\w.+-]++@[\w-]++\.")


class SheetRow(Struct, frozen=True):
    """A row that is not blank. `raw` is as saved; `cells` is the same, cleaned."""

    number: int
    raw: tuple[str, ...]
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(Struct, frozen=True):
    rows: list[SheetRow]
    separator: str = ""
    name: str = ""
    hidden: bool = False
    is_headed: bool = False  # for certain, by its first row


def make_row(number: int, raw: Sequence[str]) -> SheetRow:
    return SheetRow(number, tuple(raw), tuple(map(clean, raw)))


def column_of(rows: Sequence[SheetRow], index: int) -> list[str]:
    """Its filled cells."""
    return [cell for row in rows if (cell := row.cell(index))]


def share(test: Callable[[str], object], cells: Sequence[str]) -> float:
    return sum(1 for cell in cells if test(cell)) / max(1, len(cells))


def is_repetitive(cells: Sequence[str]) -> bool:
    return 0 < len(set(cells)) <= len(cells) / 2


def is_figure(cell: str) -> bool:
    """A number, a bullet, a date or an address."""
    return bool(_FIGURE.match(cell))


def clean(text: str) -> str:
    """The text as it shows: NFC, single spaces, nothing invisible, no formula guard."""
    if not text.isprintable():
        text = "".join(filter(_is_shown, _COLOUR_CODE.sub("", text)))
        text = _STRAY_JOINER.sub("", text)
    text = " ".join(_BLANK_LETTERS.sub("", text).split())[:_LONGEST_CELL]
    return unguard_formulas(unicodedata.normalize("NFC", text))


def _is_shown(char: str) -> bool:
    if char.isspace() or char == "\N{ZERO WIDTH JOINER}":
        return True
    return unicodedata.category(char) not in _INVISIBLE_CATEGORIES
