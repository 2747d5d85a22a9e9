"""What reading a deck file gives: phrases and problems, or a refusal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from games.kalambury.deck import Phrase
from games.kalambury.decks.cells import SheetRow


class ProblemCode(StrEnum):
    NO_PHRASE = "no_phrase"  # a title, a comment or an empty phrase cell
    TOO_LONG = "too_long"
    DUPLICATE = "duplicate"
    UNREADABLE = "unreadable"  # a date, a formula without a value, an error, damaged bytes
    UNKNOWN_CATEGORY = "unknown_category"
    NO_CATEGORY = "no_category"  # though other rows have one
    IGNORED = "ignored"  # a cell, alias, column or sheet that was not used
    AMBIGUOUS = "ambiguous"  # kept, but it may have been meant otherwise
    GARBLED = "garbled"  # kept, but its letters look like those of another encoding


_SKIPPING = {
    ProblemCode.NO_PHRASE,
    ProblemCode.TOO_LONG,
    ProblemCode.DUPLICATE,
    ProblemCode.UNREADABLE,
}
_EXCERPT_LENGTH = 40
_PREVIEW_ROWS = 4


class Problem(Struct, frozen=True):
    row: int
    code: ProblemCode
    value: str
    skipped: bool
    sheet: str = ""  # named only if the workbook has several


class Reading(Struct, frozen=True):
    phrases: tuple[Phrase, ...]
    problems: tuple[Problem, ...]


class RefusalCode(StrEnum):
    TOO_LARGE = "too_large"
    UNPACKS_TOO_LARGE = "unpacks_too_large"
    TOO_MANY_ROWS = "too_many_rows"
    TOO_MANY_COLUMNS = "too_many_columns"
    TOO_MANY_SHEETS = "too_many_sheets"
    UNSUPPORTED = "unsupported"  # another format, or a damaged or encrypted workbook
    EMPTY = "empty"
    MISSING_COLUMNS = "missing_columns"  # a header names no phrase, or no guess
    BROKEN_JSON = "broken_json"  # `limit` is the line
    WHICH_COLUMN = "which_column"


class DeckRefused(ValueError):
    """The file is unusable as a whole. If it is `EMPTY`, `problems` says why, row by row."""

    def __init__(
        self, code: RefusalCode, limit: int = 0, problems: tuple[Problem, ...] = ()
    ) -> None:
        super().__init__(code, limit)
        self.code = code
        self.limit = limit
        self.problems = problems


class ColumnInDoubt(DeckRefused):
    """`columns` has the first cells of each column that may hold the phrases, by its number."""

    def __init__(self, rows: Sequence[SheetRow], indices: Iterable[int]) -> None:
        super().__init__(RefusalCode.WHICH_COLUMN)
        first = [row for row in rows if len(row.filled) > 1][:_PREVIEW_ROWS] or rows[:1]
        self.columns = {index + 1: tuple(row.cell(index) for row in first) for index in indices}


class ProblemLog:
    """Collects the problems of one sheet."""

    def __init__(self, sheet: str = "") -> None:
        self._sheet = sheet
        self._problems: list[Problem] = []

    def add(self, row: int, code: ProblemCode, value: str, *, skipped: bool = False) -> None:
        if len(value) > _EXCERPT_LENGTH:
            value = value[: _EXCERPT_LENGTH - 1] + "…"
        self._problems.append(Problem(row, code, value, skipped or code in _SKIPPING, self._sheet))

    def by_row(self) -> list[Problem]:
        return sorted(dict.fromkeys(self._problems), key=lambda problem: problem.row)
