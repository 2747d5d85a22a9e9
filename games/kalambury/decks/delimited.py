"""Splitting text into rows: CSV, TSV or a plain list."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games.kalambury.decks.cells import Row, Sheet, make_row
from games.kalambury.decks.header import find_header
from games.kalambury.decks.limits import MAX_COLUMNS, MAX_GUESS_ROWS, MAX_HEADER_ROWS, MAX_ROWS
from games.kalambury.decks.names import column_named, label_named
from games.kalambury.decks.results import DeckRefused, RefusalCode
from games.separators import find_separator, split_rows

_DECLARATION = re.compile(r'\n*+"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(r"^```(?:(?:csv|tsv|te?xt|plain(?:text)?)$)?|```$", re.MULTILINE)
_SAMPLE_ROWS = 200


def split_text(text: str, max_rows: int = MAX_ROWS) -> Sheet:
    """Rows are numbered by the line on which they begin."""
    text = _CODE_FENCE.sub("", text)
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text.replace(declared[0].lstrip(), "", 1)
    else:
        separator = _table_separator(text)
    rows: list[Row] = []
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
        if separator and _is_table(list(islice(_rows(text, separator), _SAMPLE_ROWS)), separator):
            return separator
    return ""


def _is_table(rows: list[Row], separator: str) -> bool:
    header = find_header(rows)
    return (
        separator == "\t"
        or bool(header and _is_convincing(rows[header[0]]))
        or any(map(_names_categories, rows[:MAX_HEADER_ROWS]))
        or _has_labels(rows)
        or (separator == ";" and sum(map(_is_tight, rows)) > len(rows) / 2)
    )


def _is_convincing(header: Row) -> bool:
    names = [
        cell for cell in header.filled if column_named(cell) or column_named(cell, vaguely=True)
    ]
    return len(names) > 1 or _is_tight(header)


def _is_tight(row: Row) -> bool:
    """Prose has a space after its commas; a table has none."""
    return any(not cell.startswith(" ") for cell in row.raw[1:])


def _names_categories(row: Row) -> bool:
    labels = {label_named(cell) for cell in row.filled}
    return len({label.category for label in labels if label}) > 1 and None not in labels


def _has_labels(rows: list[Row]) -> bool:
    """Whether half of the rows set a category, a number or a recurring word apart."""
    firsts = Counter(first for first, *_ in {row.cells for row in rows})

    def is_labelled(row: Row) -> bool:
        if len(row.cells) < 2:
            return False
        if _is_tight(row):
            first = row.cells[0]
            is_label = not first or first.isdecimal() or firsts[first] > 1
            return is_label or any(map(label_named, row.cells))
        is_numbered = row.cells[0].isdecimal() and not row.cells[1].isdecimal()
        return is_numbered or any(map(label_named, row.cells[:2]))

    return bool(rows) and sum(map(is_labelled, rows)) >= len(rows) / 2


def _rows(text: str, separator: str) -> Iterator[Row]:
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
