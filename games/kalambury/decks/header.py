"""Finding the row that names a table's columns."""

from collections.abc import Sequence

from games.kalambury.decks.cells import Row
from games.kalambury.decks.limits import MAX_HEADER_ROWS
from games.kalambury.decks.names import Column, column_named, label_named

Columns = dict[Column, int]


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The index of a header of two or more cells, and the columns that it names."""
    for index, row in enumerate(rows[:MAX_HEADER_ROWS]):
        if len(row.filled) < 2 or row.cells[0].isdecimal():
            continue
        if any(label_named(cell) and not column_named(cell) for cell in row.filled):
            return None  # the phrases have begun
        columns = _named_columns(row)
        # Below other wide rows, a single name such as "hasło" is just a phrase.
        is_first = all(len(above.filled) < len(row.filled) for above in rows[:index])
        if len(columns) > 1 or (is_first and Column.PHRASE in columns):
            return index, columns
    return None


def repeats(row: Row, header: Row) -> bool:
    """Files joined together have their header again further down."""
    return row.filled == header.filled


def _named_columns(row: Row) -> Columns:
    columns: Columns = {}
    for vaguely in (False, True):
        for index, cell in enumerate(row.cells):
            if column := column_named(cell, vaguely=vaguely):
                columns.setdefault(column, index)
    if Column.CATEGORY in columns and Column.PHRASE not in columns:
        unnamed = [i for i, cell in enumerate(row.cells) if cell and i not in columns.values()]
        if Column.TITLE in columns:
            columns[Column.PHRASE] = columns.pop(Column.TITLE)
        elif unnamed:
            following = [index for index in unnamed if index > columns[Column.CATEGORY]]
            columns[Column.PHRASE] = following[0] if following else unnamed[-1]
    return columns
