"""Finding the phrases in a sheet, however it is laid out."""

from collections.abc import Iterator
from itertools import islice

from games.kalambury.deck import Category
from games.kalambury.decks.cells import Sheet, SheetRow, column_of, make_row, share
from games.kalambury.decks.columns import (
    counts_rows,
    described_columns,
    headed_phrase_columns,
    headless_phrase_columns,
    topic_columns,
    varied_columns,
    worded_columns,
)
from games.kalambury.decks.entries import WrittenPhrase, entry_at, sort_under
from games.kalambury.decks.header import (
    Columns,
    count_titles,
    find_header,
    find_topic_header,
    may_be_header,
    named_columns,
    repeats,
    stands_out,
)
from games.kalambury.decks.limits import MAX_ROWS
from games.kalambury.decks.lists import read_list
from games.kalambury.decks.names import (
    Column,
    Fit,
    difficulty_of,
    is_side_column,
    is_topic,
    label_of,
    phrase_fit,
)
from games.kalambury.decks.results import DeckRefused, ProblemCode, ProblemLog, RefusalCode

ALL_COLUMNS = 0
_TITLE_ROWS = 3  # above the header of a single column


def find_entries(
    sheet: Sheet, report: ProblemLog, column: int | None
) -> tuple[list[WrittenPhrase], bool]:
    """The entries, and whether a header or a category shows that the sheet is a deck."""
    rows = sheet.rows
    chosen = None if column is None else [column - 1] if column else varied_columns(rows)
    found = (0, named_columns(rows[0])) if sheet.is_headed else find_header(rows)
    start = found[0] if found else find_topic_header(rows)
    if start >= 0:
        header = rows[start]
        body = [row for row in rows[start + 1 :] if not repeats(row, header)]
        if found:
            entries = _read_headed(header, body, found[1], chosen, sheet.separator, report)
        else:
            topics = topic_columns(header, body)
            entries = _read_columns(header, body, chosen or topics, report)
    else:
        start = _find_list_header(rows)
        entries = _read_headless(rows[start + 1 :], chosen, sheet.separator, report)
    for title in rows[: max(start, 0)]:
        report.add(title.number, ProblemCode.NO_PHRASE, title.text)
    listed = [sort_under(entry, sheet.name) for entry in islice(entries, MAX_ROWS + 1)]
    is_sorted = is_topic(sheet.name) or any(label_of(entry.category) for entry in listed)
    return listed, start >= 0 or is_sorted


def _find_list_header(rows: list[SheetRow]) -> int:
    """The index of a lone "phrase" at the top, or -1. Further down it is a phrase itself."""
    for index, row in enumerate(rows[: _TITLE_ROWS + 1]):
        is_set_off = index < 2 or row.number > rows[index - 1].number + 1
        fit = phrase_fit(row.text) if len(row.filled) == 1 and "," not in row.text else Fit.NONE
        if is_set_off and fit == Fit.EXACT:
            return index
        if index == 0 and (fit == Fit.USUAL or row.text.lower() in ("name", "nazwa", "text")):
            return 0
    return -1


def _read_columns(
    header: SheetRow | None, rows: list[SheetRow], indices: list[int], report: ProblemLog
) -> Iterator[WrittenPhrase]:
    """Every cell of these columns is a phrase. The header sorts them, or the first column."""
    is_by_row = 0 not in indices and share(is_topic, column_of(rows, 0)) >= 0.5
    _report_unused(header, rows, {*indices, 0} if is_by_row else set(indices), report)
    if header and not is_by_row:
        cells = ((row, index, header.cell(index)) for index in indices for row in rows)
    else:
        cells = ((row, i, row.cells[0] if is_by_row else "") for row in rows for i in indices)
    for row, index, topic in cells:
        if row.cell(index):
            yield sort_under(WrittenPhrase(row.number, row.raw[index]), topic)


def _report_unused(
    header: SheetRow | None, rows: list[SheetRow], used: set[int], report: ProblemLog
) -> set[int]:
    """Once for each column, by its first cell. Returns the columns that are accounted for."""
    top = [header] if header else rows
    others = {index for row in top for index, cell in enumerate(row.cells) if cell} - used
    worded = worded_columns(rows) if others else []
    for index in sorted(others):
        if index in worded or (header and not counts_rows(column_of(rows, index))):
            first = next(row for row in top if row.cell(index))
            report.add(first.number, ProblemCode.IGNORED, first.cells[index])
    return used | others


def _with_phrases(columns: Columns, index: int) -> Columns:
    others: Columns = {
        name: at for name, at in columns.items() if at != index and name != Column.GUESS
    }
    return {**others, Column.PHRASE: index}


def _read_headed(
    header: SheetRow,
    rows: list[SheetRow],
    named: Columns,
    chosen: list[int] | None,
    separator: str,
    report: ProblemLog,
) -> Iterator[WrittenPhrase]:
    if chosen and len(chosen) > 1:
        chosen = [index for index in chosen if not is_side_column(header.cell(index))] or chosen
    indices = chosen or headed_phrase_columns(header, rows, named)
    if not indices:
        raise DeckRefused(RefusalCode.MISSING_COLUMNS)
    if len(indices) > 1:
        return _read_columns(header, rows, indices, report)
    columns = _with_phrases(named, indices[0])
    is_padded = header.raw[-1].startswith(" ")
    rows = [
        _rejoined(row, columns, separator, len(header.cells), report, is_padded=is_padded)
        for row in rows
    ]
    known = _report_unused(header, rows, set(columns.values()), report)
    return _read_table(rows, columns, known, report)


def _read_headless(
    rows: list[SheetRow], chosen: list[int] | None, separator: str, report: ProblemLog
) -> Iterator[WrittenPhrase]:
    start = count_titles(rows)
    if chosen and len(rows) > start + 1 and stands_out(rows[start], rows[start + 1 :]):
        start += 1
    for title in rows[:start]:
        report.add(title.number, ProblemCode.NO_PHRASE, title.text)
    rows = rows[start:]
    if may_be_header(rows):
        report.add(rows[0].number, ProblemCode.AMBIGUOUS, rows[0].text)
    described = described_columns(rows)
    indices, aliases = (chosen, None) if chosen else headless_phrase_columns(rows, described)
    if len(indices) > 1:
        return _read_columns(None, rows, indices, report)
    columns = _with_phrases(described, indices[0])
    if aliases is not None:
        columns[Column.ALIASES] = aliases
    width = min((len(row.cells) for row in rows if len(row.filled) > 1), default=0)
    rows = [_rejoined(row, columns, separator, width, report) for row in rows]
    if Column.CATEGORY in columns:
        numbers = [row.cell(columns[Column.CATEGORY]) for row in rows]
        if numbers and counts_rows(numbers):  # 1 to 4 may number the rows just as well
            report.add(rows[0].number, ProblemCode.AMBIGUOUS, rows[0].text)
    elif aliases is not None:  # or a second column of phrases
        aliased = [row for row in rows if row.cell(aliases)]
        if not any("|" in row.cells[aliases] for row in aliased):
            for row in aliased:
                report.add(row.number, ProblemCode.AMBIGUOUS, " | ".join(row.filled))
    wide = [row for row in rows if len(row.filled) > 1]
    known = _report_unused(None, wide, set(columns.values()), report)
    return _read_table(rows, columns, known, report)


def _read_table(
    rows: list[SheetRow], columns: Columns, known: set[int], report: ProblemLog
) -> Iterator[WrittenPhrase]:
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


def _is_line(row: SheetRow, columns: Columns) -> bool:
    """Whether the row is a line of a list, indented differently from the others."""
    first = next(index for index, cell in enumerate(row.cells) if cell)
    is_indented = len(columns) == 1 or first < columns[Column.PHRASE]
    return len(row.filled) == 1 and is_indented and not row.text.isdecimal()


def _rejoined(
    row: SheetRow,
    columns: Columns,
    separator: str,
    width: int,
    report: ProblemLog,
    *,
    is_padded: bool = False,
) -> SheetRow:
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
