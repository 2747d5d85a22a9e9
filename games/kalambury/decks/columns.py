"""Telling the columns of a table without a header by what they hold."""

import re
from collections.abc import Callable

from games.kalambury.decks.cells import Row
from games.kalambury.decks.header import Columns
from games.kalambury.decks.names import (
    Column,
    difficulty_of,
    flag_of,
    kinds_of,
    label_named,
    label_of,
)

_COUNTER = re.compile(r"\W*\d*\W*")  # a row's number or bullet
_CARD_CATEGORIES = 4


def infer_columns(rows: list[Row]) -> tuple[Columns, set[int]]:
    """The columns, and the indices of those that only count the rows."""
    if all(map(_is_listed, rows)):
        return {Column.CATEGORY: 0, Column.PHRASE: 1, Column.ALIASES: 2}, set()
    wide = [row for row in rows if len(row.filled) > 1]
    width = max((len(row.cells) for row in wide), default=0)
    free = {
        index: cells
        for index in range(width)
        if (cells := [row.cell(index) for row in wide if row.cell(index)])
    }
    columns: Columns = {}

    def claim(column: Column, fits: Callable[[list[str]], bool]) -> None:
        index = next((index for index, cells in free.items() if fits(cells)), None)
        if index is not None and column not in columns and len(free) > 1:
            columns[column] = index
            del free[index]

    claim(Column.CATEGORY, lambda cells: _share(label_named, cells) >= 0.5)
    if not any(label_named(row.text) for row in rows):  # under headings, numbers count rows
        claim(Column.CATEGORY, _are_category_numbers)
    counters = {index for index, cells in free.items() if all(map(_COUNTER.fullmatch, cells))}
    if len(counters) == len(free):
        counters -= {max(counters, default=0)}  # the phrases themselves are numbers
    for index in counters:
        del free[index]
    claim(Column.DIFFICULTY, lambda cells: all(map(difficulty_of, cells)))
    claim(Column.TITLE, lambda cells: None not in map(flag_of, cells))
    claim(Column.KINDS, lambda cells: all(map(kinds_of, cells)))
    claim(Column.CATEGORY, lambda cells: len(set(cells)) <= len(cells) / 2)
    columns.update(zip((Column.PHRASE, Column.ALIASES), free or [0], strict=False))
    return columns, counters


def counts_rows(cells: list[str]) -> bool:
    return cells == [str(number) for number in range(1, len(cells) + 1)]


def _is_listed(row: Row) -> bool:
    """Whether the row is as `deck check` prints it, where the category may be empty."""
    if len(row.cells) != 3:
        return False
    category, phrase, aliases = row.cells
    is_category = not category or bool(label_named(category))
    return is_category and bool(phrase) and not (difficulty_of(aliases) or label_named(aliases))


def _are_category_numbers(cells: list[str]) -> bool:
    is_numbering = len(cells) > _CARD_CATEGORIES and counts_rows(cells)
    return _share(label_of, cells) >= 0.8 and not is_numbering


def _share(test: Callable[[str], object], cells: list[str]) -> float:
    return sum(1 for cell in cells if test(cell)) / len(cells)
