"""Tables of guesses, for trying out the judge."""

from collections.abc import Iterator

from games.kalambury.deck import Phrase
from games.kalambury.decks.cells import Sheet, clean
from games.kalambury.decks.entries import entry_at, to_phrase
from games.kalambury.decks.formats import read_sheets
from games.kalambury.decks.header import find_header, repeats
from games.kalambury.decks.limits import MAX_GUESS_ROWS
from games.kalambury.decks.names import Column, label_of
from games.kalambury.decks.results import DeckRefused, ProblemLog, RefusalCode

_USUAL_COLUMNS = {Column.CATEGORY: 0, Column.PHRASE: 1, Column.GUESS: 2}


def read_guesses(data: bytes) -> list[tuple[Phrase, str]]:
    """A phrase and a guess for every row that is not blank, in order. Raises `DeckRefused`."""
    sheets = [
        sheet
        for sheet in read_sheets(data, max_rows=MAX_GUESS_ROWS)
        if not sheet.hidden and _has_guesses(sheet)
    ]
    if not sheets:
        raise DeckRefused(RefusalCode.MISSING_COLUMNS)
    return [pair for sheet in sheets for pair in _pairs(sheet)]


def _has_guesses(sheet: Sheet) -> bool:
    if found := find_header(sheet.rows):
        return {Column.PHRASE, Column.GUESS} <= found[1].keys()
    return any(label_of(row.cell(0)) and row.cell(2) for row in sheet.rows)


def _pairs(sheet: Sheet) -> Iterator[tuple[Phrase, str]]:
    rows, columns, width = sheet.rows, _USUAL_COLUMNS, None
    if found := find_header(rows):
        start, columns = found
        header = rows[start]
        rows = [row for row in rows[start + 1 :] if not repeats(row, header)]
        width = len(header.cells)
    column = columns[Column.GUESS]
    for row in rows:
        guess = row.cell(column)
        if sheet.separator and column + 1 == width:  # the rest of the line, commas and all
            guess = clean(sheet.separator.join(row.raw[column:]).rstrip(sheet.separator))
        yield to_phrase(entry_at(row, columns), ProblemLog()), guess
