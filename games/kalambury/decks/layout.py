"""Finding the phrases in a sheet, however it is laid out."""

from collections.abc import Iterator

from games.kalambury.deck import Category
from games.kalambury.decks.cells import Row, Sheet, make_row
from games.kalambury.decks.columns import counts_rows, infer_columns
from games.kalambury.decks.entries import Entry, entry_at
from games.kalambury.decks.header import Columns, find_header, repeats
from games.kalambury.decks.limits import MAX_HEADER_ROWS
from games.kalambury.decks.lists import read_list
from games.kalambury.decks.names import Column, column_named, difficulty_of, label_named, label_of
from games.kalambury.decks.results import DeckRefused, ProblemCode, RefusalCode, Report

_TITLE_ROWS = 3  # above the header of a single column


def find_entries(sheet: Sheet, report: Report) -> tuple[list[Entry], bool]:
    """The entries, and whether a header or a category shows that the sheet is a deck."""
    rows = sheet.rows
    if found := find_header(rows):
        start, columns = found
        if Column.PHRASE not in columns:
            raise DeckRefused(RefusalCode.MISSING_COLUMNS)
        entries = _read_headed(rows[start], rows[start + 1 :], columns, sheet.separator, report)
    elif (start := _find_category_header(rows)) >= 0:
        entries = _read_category_columns(rows[start], rows[start + 1 :], report)
    else:
        start = _find_list_header(rows)
        entries = _read_headless(rows[start + 1 :], sheet.separator, report)
    for title in rows[: max(start, 0)]:
        report.add(title.number, ProblemCode.NO_PHRASE, title.text)
    listed = list(entries)
    if label_named(sheet.name):
        for entry in listed:
            entry.category = entry.category or sheet.name
    return listed, start >= 0 or any(label_of(entry.category) for entry in listed)


def _find_category_header(rows: list[Row]) -> int:
    """The index of a row that names a category above each column, or -1."""
    for index, row in enumerate(rows[:MAX_HEADER_ROWS]):
        named = [column for column, cell in enumerate(row.cells) if label_named(cell)]
        if len(named) > 1:
            below = [other.cell(named[0]) for other in rows[index + 1 :]]
            # In a table that begins "object;film", more categories follow in the first column.
            return index if sum(1 for cell in below if label_of(cell)) < len(below) / 2 else -1
        if named and len(row.filled) > 1:
            break
    return -1


def _find_list_header(rows: list[Row]) -> int:
    """The index of a lone "phrase" at the top, or -1. Further down it is a phrase itself."""
    for index, row in enumerate(rows[: _TITLE_ROWS + 1]):
        is_set_off = index < 2 or row.number > rows[index - 1].number + 1
        if is_set_off and column_named(row.text) == Column.PHRASE:
            return index
    if rows and column_named(rows[0].text, vaguely=True):
        return 0
    return -1


def _read_category_columns(header: Row, rows: list[Row], report: Report) -> Iterator[Entry]:
    rows = [row for row in rows if not repeats(row, header)]
    for column in range(max((len(row.cells) for row in rows), default=0)):
        filled = [row for row in rows if row.cell(column)]
        name = header.cell(column)
        if label_named(name):
            yield from (Entry(row.number, row.raw[column], name) for row in filled)
        elif not counts_rows([row.cells[column] for row in filled]):
            for row in filled:
                report.add(row.number, ProblemCode.IGNORED, row.cells[column])


def _read_headed(
    header: Row, rows: list[Row], columns: Columns, separator: str, report: Report
) -> Iterator[Entry]:
    is_padded = header.raw[-1].startswith(" ")
    rows = [
        _rejoined(row, columns, separator, len(header.cells), report, is_padded=is_padded)
        for row in rows
        if not repeats(row, header)
    ]
    used = {index for column, index in columns.items() if column != Column.GUESS}
    others = {index for index, name in enumerate(header.cells) if name} - used
    for index in sorted(others):
        if not counts_rows([row.cell(index) for row in rows if row.cell(index)]):
            report.add(header.number, ProblemCode.IGNORED, header.cells[index])
    return _read_table(rows, columns, used | others, report)


def _read_headless(rows: list[Row], separator: str, report: Report) -> Iterator[Entry]:
    columns, counters = infer_columns(rows)
    width = min((len(row.cells) for row in rows if len(row.filled) > 1), default=0)
    rows = [_rejoined(row, columns, separator, width, report) for row in rows]
    if Column.CATEGORY in columns:
        numbers = [row.cell(columns[Column.CATEGORY]) for row in rows]
        if numbers and counts_rows(numbers):  # 1 to 4 may number the rows just as well
            report.add(rows[0].number, ProblemCode.AMBIGUOUS, rows[0].text)
    elif Column.ALIASES in columns:  # or a second column of phrases
        aliased = [row for row in rows if row.cell(columns[Column.ALIASES])]
        if not any("|" in row.cells[columns[Column.ALIASES]] for row in aliased):
            for row in aliased:
                report.add(row.number, ProblemCode.AMBIGUOUS, " | ".join(row.filled))
    return _read_table(rows, columns, {*columns.values(), *counters}, report)


def _read_table(
    rows: list[Row], columns: Columns, known: set[int], report: Report
) -> Iterator[Entry]:
    is_list = Column.CATEGORY not in columns
    usable = []
    for row in rows:
        if row.cell(columns[Column.PHRASE]):
            usable.append(row)
            if extra := [cell for i, cell in enumerate(row.cells) if cell and i not in known]:
                report.add(row.number, ProblemCode.IGNORED, " ".join(extra))
        elif is_list and _is_line(row, columns):
            usable.append(row)
        else:
            report.add(row.number, ProblemCode.NO_PHRASE, row.text)
    entries = [entry_at(row, columns) for row in usable]
    return read_list(usable, entries, report) if is_list else iter(entries)


def _is_line(row: Row, columns: Columns) -> bool:
    """Whether the row is a line of a list, indented differently from the others."""
    first = next(index for index, cell in enumerate(row.cells) if cell)
    is_indented = len(columns) == 1 or first < columns[Column.PHRASE]
    return len(row.filled) == 1 and is_indented and not row.text.isdecimal()


def _rejoined(
    row: Row,
    columns: Columns,
    separator: str,
    width: int,
    report: Report,
    *,
    is_padded: bool = False,
) -> Row:
    """Mends a phrase that was cut at a comma of its own, typed without quotation marks."""
    start = columns[Column.PHRASE]
    if separator not in (",", ";") or not row.cell(start):
        return row
    is_saying = any(
        label and label.category == Category.SAYING for label in map(label_of, row.cells[:start])
    )
    may_shorten = is_saying and separator == "," and not is_padded
    end = start + 1
    while (cell := row.cell(end)) and not (label_of(cell) or difficulty_of(cell)):
        is_surplus = len(row.cells) - (end - start - 1) > width
        is_prose = row.raw[end].startswith(" ")
        is_cut = is_surplus and is_saying and Column.ALIASES not in columns
        if not (is_cut or (is_prose and (is_surplus or may_shorten))):
            break
        end += 1
    if end == start + 1:
        return row
    mended = make_row(
        row.number, [*row.raw[:start], separator.join(row.raw[start:end]), *row.raw[end:]]
    )
    if Column.ALIASES in columns:  # the rest may have been an alias
        report.add(row.number, ProblemCode.AMBIGUOUS, mended.cells[start])
    return mended
