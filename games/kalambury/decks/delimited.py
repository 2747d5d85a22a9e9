"""Splitting text into rows: CSV, TSV or a plain list."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from games.kalambury.decks.cells import (
    Sheet,
    SheetRow,
    column_of,
    is_figure,
    is_repetitive,
    make_row,
    share,
)
from games.kalambury.decks.header import find_header, find_topic_header
from games.kalambury.decks.limits import MAX_COLUMNS, MAX_GUESS_ROWS, MAX_HEADER_ROWS, MAX_ROWS
from games.kalambury.decks.names import (
    Column,
    column_named,
    is_side_column,
    is_topic,
    label_named,
    phrase_fit,
)
from games.kalambury.decks.results import DeckRefused, RefusalCode
from games.separators import find_separator, split_rows

_DECLARATION = re.compile(r'\n*+"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_SAMPLE_ROWS = 200
_WIDEST_RAGGED_TABLE = 12


def split_text(text: str, max_rows: int = MAX_ROWS) -> Sheet:
    """Rows are numbered by the line on which they begin."""
    if max(map(max(text.split("\n"), key=len).count, ",;|")) > 2 * MAX_ROWS:
        raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)  # in one line
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text.replace(declared[0].lstrip(), "", 1)
    else:
        separator = _table_separator(text)
    rows: list[SheetRow] = []
    for row in _rows(text, separator):
        if len(rows) == max_rows + MAX_HEADER_ROWS:
            raise DeckRefused(RefusalCode.TOO_MANY_ROWS, max_rows)
        if len(row.cells) > MAX_COLUMNS:
            raise DeckRefused(RefusalCode.TOO_MANY_COLUMNS, MAX_COLUMNS)
        rows.append(row)
    return Sheet(rows, separator)


def _table_separator(text: str) -> str:
    """Empty for a plain list. Proverbs hold commas and aliases bars, so those come second."""
    for sample, among in ((text.replace(", ", " "), "\t;,"), (text, ",|")):
        separator = find_separator(sample, among)
        if separator and _is_table(text, separator):
            return separator
    return ""


def _is_table(text: str, separator: str) -> bool:
    if separator == "\t":
        return True
    rows = list(islice(_rows(text, separator), _SAMPLE_ROWS))
    wide = [row for row in rows if len(row.filled) > 1]
    widths = Counter(len(raw) for _, raw in islice(split_rows(text, separator), _SAMPLE_ROWS))
    usual, count = max(
        (each for each in widths.items() if each[0] > 1), key=itemgetter(1), default=(0, 0)
    )
    is_even = count > 1 and count >= 0.8 * len(wide)
    if not wide or (usual > _WIDEST_RAGGED_TABLE and not is_even):
        return False
    if wide == rows[-1:] and len(wide[0].filled) > 2:
        return _is_one_row(wide[0])
    header = find_header(rows)
    if (header and _is_convincing(rows[header[0]])) or find_topic_header(rows) >= 0:
        return True
    if _has_labels(rows):
        return True
    if 2 * len(wide) <= len(rows):
        return False
    columns = [column_of(wide, index) for index in range(min(usual, MAX_COLUMNS))]
    is_tight = 2 * sum(map(_is_tight, wide)) > len(rows)
    return (
        (is_tight and (is_even or separator == ";"))
        or (is_even and 2 < usual <= 4 <= len(wide))
        or any(len(cells) == len(wide) > 2 and _describes(cells) for cells in columns)
    )


def _is_one_row(row: SheetRow) -> bool:
    """And not a line of phrases, some of which happen to be names."""
    if len(row.filled) > len(Column) or not _is_tight(row):
        return False
    names = share(_is_name, row.filled)
    return names == 1 or (bool(label_named(row.cells[0])) and (len(row.cells) == 3 or names >= 0.5))


def _describes(cells: list[str]) -> bool:
    return is_repetitive(cells) or all(map(is_figure, cells)) or all(map(is_topic, cells))


def _is_name(cell: str) -> bool:
    return bool(column_named(cell) or phrase_fit(cell) or is_side_column(cell) or is_topic(cell))


def _is_convincing(header: SheetRow) -> bool:
    return sum(map(_is_name, header.filled)) > 1 or _is_tight(header)


def _is_tight(row: SheetRow) -> bool:
    """Prose has a space after its commas; a table has none."""
    return any(not cell.startswith(" ") for cell in row.raw[1:])


def _has_labels(rows: list[SheetRow]) -> bool:
    """Whether half of the rows set a category, a number or a recurring word apart."""
    firsts = Counter(first for first, *_ in {row.cells for row in rows})

    def is_labelled(row: SheetRow) -> bool:
        if len(row.cells) < 2:
            return False
        if _is_tight(row):
            first = row.cells[0]
            is_label = not first or first.isdecimal() or firsts[first] > 1
            return is_label or any(map(label_named, row.cells[:4]))
        is_numbered = row.cells[0].isdecimal() and not row.cells[1].isdecimal()
        return is_numbered or any(map(label_named, row.cells[:2]))

    return bool(rows) and sum(map(is_labelled, rows)) >= len(rows) / 2


def _rows(text: str, separator: str) -> Iterator[SheetRow]:
    if not separator:  # a list, whose lines may end in a comma
        text = "\n".join(line.rstrip(" ,;") for line in text.split("\n"))
    filled = (row for row in split_rows(text, separator or "\t") if "".join(row[1]).strip())
    for count, (number, raw) in enumerate(filled):
        if count > MAX_GUESS_ROWS + MAX_HEADER_ROWS:  # lines that only look blank cost time too
            raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
        if not "".join(raw[MAX_COLUMNS:]).strip():
            del raw[MAX_COLUMNS:]
        row = make_row(number, raw[: MAX_COLUMNS + 1])
        if row.filled or len(raw) > MAX_COLUMNS:
            yield row
