"""Finding the row that names a table's columns."""

from collections.abc import Sequence

from games.kalambury.decks.cells import SheetRow, column_of, is_figure, is_repetitive, share
from games.kalambury.decks.limits import MAX_HEADER_ROWS
from games.kalambury.decks.names import (
    Column,
    Fit,
    column_named,
    is_side_column,
    is_topic,
    label_named,
    phrase_fit,
)

Columns = dict[Column, int]

_SAMPLE_ROWS = 200
_PHRASES_TOO = (None, Column.TITLE, Column.GUESS)  # alone, such a name makes no header


def find_header(rows: Sequence[SheetRow]) -> tuple[int, Columns] | None:
    """The index of a header of two or more cells, and the columns that it names."""
    for index, row in enumerate(rows[:MAX_HEADER_ROWS]):
        if len(row.filled) < 2 or row.cells[0].isdecimal():
            continue
        below = rows[index + 1 : _SAMPLE_ROWS]
        if _has_phrases_or_topics(row, below):
            return None
        # Below other wide rows, a single name such as "hasło" is just a phrase.
        is_first = all(len(above.filled) < len(row.filled) for above in rows[:index])
        columns = named_columns(row)
        if _heads(row, below) if is_first else len(columns) > max(1, len(row.filled) / 2):
            return index, columns
    return None


def find_topic_header(rows: Sequence[SheetRow]) -> int:
    """The index of a row that names a category or topic above each column, or -1."""
    for index, row in enumerate(rows[:MAX_HEADER_ROWS]):
        named = [column for column, cell in enumerate(row.cells) if is_topic(cell)]
        if len(named) >= max(2, len(row.filled) / 3):
            below = rows[index + 1 : _SAMPLE_ROWS]
            # In a table that begins "object;film", more categories follow in the first column.
            return -1 if any(_holds_topics(below, column) for column in named) else index
        if len(row.filled) > 1 and (named or index >= 2):
            break
    return -1


def count_titles(rows: Sequence[SheetRow]) -> int:
    """The lone cells above a table without a header."""
    lone = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    is_table = all(len(row.filled) > 2 for row in rows[lone:_SAMPLE_ROWS])
    is_short = lone <= min(MAX_HEADER_ROWS, len(rows) / 2)
    return lone if lone and is_table and is_short and not is_topic(rows[lone - 1].text) else 0


def may_be_header(rows: Sequence[SheetRow]) -> bool:
    """Whether the first row has a value of its own wherever the others repeat a few."""
    columns = (column_of(rows, index) for index in range(len(rows[0].cells) if rows else 0))
    repeating = [cells for cells in columns if is_repetitive(cells[1:]) and len(cells) == len(rows)]
    return bool(repeating) and not any(
        cells[0] in cells[1:] or is_topic(cells[0]) or is_figure(cells[0]) for cells in repeating
    )


def stands_out(first: SheetRow, below: Sequence[SheetRow]) -> bool:
    """Whether only its capitals show a row to be a header."""
    cells = [cell for row in below[:_SAMPLE_ROWS] for cell in row.filled]
    return any(
        all(map(style, first.filled)) and share(style, cells) < 0.3
        for style in (str.isupper, lambda cell: cell[0].isupper())
    )


def repeats(row: SheetRow, header: SheetRow) -> bool:
    """Files joined together have their header again further down."""
    return row.filled == header.filled


def _has_phrases_or_topics(row: SheetRow, below: Sequence[SheetRow]) -> bool:
    labels = [i for i, cell in enumerate(row.cells) if label_named(cell) and not column_named(cell)]
    if any(_holds_topics(below, column) for column in labels):
        return True
    is_deck = any(column_named(cell) in (Column.PHRASE, Column.CATEGORY) for cell in row.cells)
    return not is_deck and sum(map(is_topic, row.cells)) > max(1, len(row.filled) // 2)


def _holds_topics(rows: Sequence[SheetRow], column: int) -> bool:
    cells = column_of(rows, column)
    return not rows or share(is_topic, cells) >= 0.5 or is_repetitive(cells)


def _heads(row: SheetRow, below: Sequence[SheetRow]) -> bool:
    names = [c for c in row.filled if phrase_fit(c) or column_named(c) or is_side_column(c)]
    # A wide row may be a line of a wrapped list, with "word" somewhere in it.
    telling = row.filled[:2] if len(row.filled) > len(Column) else names
    return (
        len(names) >= max(2, len(row.filled) / 3)
        or any(column_named(c) not in _PHRASES_TOO or phrase_fit(c) >= Fit.USUAL for c in telling)
        or any(
            len(figures := column_of(below, column)) > 1 and all(map(is_figure, figures))
            for column, cell in enumerate(row.cells)
            if cell and not any(map(is_figure, row.filled))
        )
    )


def named_columns(row: SheetRow) -> Columns:
    columns: Columns = {}
    for index, cell in enumerate(row.cells):
        if column := column_named(cell):
            columns.setdefault(column, index)
    best = max(row.cells, key=phrase_fit)
    if phrase_fit(best) >= Fit.WEAK and not column_named(best):
        columns.setdefault(Column.PHRASE, row.cells.index(best))
    return columns
