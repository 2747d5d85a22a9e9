"""Telling which columns of a table hold the phrases, by their names and by what they hold."""

import re
from collections.abc import Callable
from statistics import mean

from games.kalambury.decks.cells import SheetRow, column_of, is_figure, is_repetitive, share
from games.kalambury.decks.header import Columns
from games.kalambury.decks.names import (
    Column,
    Fit,
    difficulty_of,
    flag_of,
    is_form_column,
    is_side_column,
    is_topic,
    kinds_of,
    label_named,
    label_of,
    phrase_fit,
)
from games.kalambury.decks.results import ColumnInDoubt

_COUNTER = re.compile(r"\W*\d*\W*")  # a row's number or bullet
_CARD_CATEGORIES = 4
_WORDS_OF_A_DESCRIPTION = 4  # more than this, on average
_WIDEST_RECORD = 7  # a wider table with nothing but words is one list, wrapped
_MAY_HOLD_PHRASES = (Column.PHRASE, Column.TITLE, Column.GUESS)

_Cells = dict[int, list[str]]


def headed_phrase_columns(header: SheetRow, rows: list[SheetRow], named: Columns) -> list[int]:
    """Empty if no column can hold them. Raises `ColumnInDoubt`."""
    is_form = any(map(is_form_column, header.cells))
    taken = {index for column, index in named.items() if column not in _MAY_HOLD_PHRASES}
    fits = {
        index: phrase_fit(name)
        for index, name in enumerate(header.cells)
        if (name or column_of(rows, index))
        and index not in taken
        and not is_side_column(name, in_form=is_form)
    }
    best = max(fits.values(), default=Fit.NONE)
    free = {index: column_of(rows, index) for index, fit in fits.items() if fit == best}
    if best >= Fit.HINTED and taken <= {0}:
        names = {re.sub(r"[\d\W]+", "", header.cells[index]) for index in free}
        if len(names) == 1:  # "Word 1", "Word 2"
            return list(free)
    for is_other in (_is_unfilled_or_figures, is_repetitive, _are_descriptions):
        free = _without(is_other, free)
    if len(free) > 1:
        raise ColumnInDoubt([header, *rows], free)
    return list(free)


def described_columns(rows: list[SheetRow]) -> Columns:
    """In a table without a header, those that hold a category, a difficulty and the like."""
    if all(map(_is_listed, rows)):
        return {Column.CATEGORY: 0, Column.PHRASE: 1, Column.ALIASES: 2}
    free = _filled_columns(rows)
    columns: Columns = {}

    def claim(column: Column, fits: Callable[[list[str]], bool]) -> None:
        index = next((index for index, cells in free.items() if fits(cells)), None)
        if index is not None and column not in columns and len(free) > 1:
            columns[column] = index
            del free[index]

    claim(Column.CATEGORY, _are_categories)
    if not any(label_named(row.text) for row in rows):  # under headings, numbers count rows
        claim(Column.CATEGORY, _are_category_numbers)
    free = _without(_is_unfilled_or_figures, free)
    claim(Column.DIFFICULTY, lambda cells: share(difficulty_of, cells) > 0.8)
    claim(Column.TITLE, lambda cells: None not in map(flag_of, cells))
    claim(Column.KINDS, lambda cells: all(map(kinds_of, cells)))
    return columns


def headless_phrase_columns(
    rows: list[SheetRow], described: Columns
) -> tuple[list[int], int | None]:
    """Those of the phrases, and that of their aliases. Raises `ColumnInDoubt`."""
    if Column.PHRASE in described:
        return [described[Column.PHRASE]], described[Column.ALIASES]
    filled = {i: cells for i, cells in _filled_columns(rows).items() if i not in described.values()}
    worded = _without(_is_unfilled_or_figures, filled)
    if all(map(_is_unfilled_or_figures, worded.values())):  # the phrases themselves are numbers
        return [max(worded, default=0)], None
    distinct = _without(lambda cells: is_repetitive(cells) or _are_topics(cells), worded)
    first, *others = distinct
    if not others:
        return [first], None
    is_sparse = 2 * len(distinct[others[0]]) < len(rows) and len(others) == 1
    is_usual = Column.CATEGORY in described and others == [first + 1]
    if is_sparse or is_usual or any("|" in cell for cell in distinct[others[0]]):
        return [first], others[0]
    topics = column_of(rows, first - 1) if first else []
    if _are_topics(topics) and len(set(topics)) == len(rows) and len(others) > 1:
        return list(distinct), None  # a row for each topic
    is_record = bool(described) or len(distinct) < len(worded)
    if not is_record and (
        len(distinct[first]) == 1 or len(filled) == len(distinct) > _WIDEST_RECORD
    ):
        return list(distinct), None
    short = _without(_are_descriptions, distinct)
    is_form = any(":" in cells[0] or "@" in cells[0] for i, cells in filled.items() if i < first)
    if next(iter(short)) == first and (len(short) == 1 or (is_record and not is_form)):
        return [first], None
    raise ColumnInDoubt(rows, distinct)


def worded_columns(rows: list[SheetRow]) -> list[int]:
    """All but those that only count the rows."""
    width = max((len(row.cells) for row in rows), default=0)
    return [i for i in range(width) if not all(map(_COUNTER.fullmatch, column_of(rows, i)))]


def topic_columns(header: SheetRow, rows: list[SheetRow]) -> list[int]:
    """Under a header of topics, all but those of remarks."""
    return [
        index
        for index in worded_columns(rows)
        if is_topic(name := header.cell(index))
        or not (is_side_column(name) or is_repetitive(column_of(rows, index)))
    ]


def varied_columns(rows: list[SheetRow]) -> list[int]:
    """All that may hold phrases."""
    below = {index: column_of(rows[1:], index) for index in worded_columns(rows)}
    return list(_without(is_repetitive, _without(_is_unfilled_or_figures, below)))


def counts_rows(cells: list[str]) -> bool:
    return cells == [str(number) for number in range(1, len(cells) + 1)]


def _filled_columns(rows: list[SheetRow]) -> _Cells:
    wide = [row for row in rows if len(row.filled) > 1]
    width = max((len(row.cells) for row in wide), default=0)
    return {index: cells for index in range(width) if (cells := column_of(wide, index))}


def _without(is_other: Callable[[list[str]], bool], free: _Cells) -> _Cells:
    """Unless no column would be left."""
    return {index: cells for index, cells in free.items() if not is_other(cells)} or free


def _is_unfilled_or_figures(cells: list[str]) -> bool:
    return not cells or share(is_figure, cells) > 0.9


def _are_descriptions(cells: list[str]) -> bool:
    return bool(cells) and mean(len(cell.split()) for cell in cells) > _WORDS_OF_A_DESCRIPTION


def _are_topics(cells: list[str]) -> bool:
    return len(cells) > 1 and share(is_topic, cells) >= 0.5


def _are_categories(cells: list[str]) -> bool:
    labels = share(label_named, cells)
    return labels >= 0.5 or (labels > 0 and (is_repetitive(cells) or _are_topics(cells)))


def _is_listed(row: SheetRow) -> bool:
    """Whether the row is as `deck check` prints it, where the category may be empty."""
    if len(row.cells) != 3:
        return False
    category, phrase, aliases = row.cells
    is_category = not category or bool(label_named(category))
    return is_category and bool(phrase) and not (difficulty_of(aliases) or label_named(aliases))


def _are_category_numbers(cells: list[str]) -> bool:
    is_numbering = len(cells) > _CARD_CATEGORIES and counts_rows(cells)
    return share(label_of, cells) >= 0.8 and not is_numbering
