"""Reading the sheets of an XLSX workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from games.files import UNDECODABLE
from games.kalambury.decks.archive import Archive
from games.kalambury.decks.cells import Sheet, clean, make_row
from games.kalambury.decks.limits import MAX_UNPACKED_BYTES
from games.kalambury.decks.results import DeckRefused, RefusalCode

# Its warnings are about styles and extensions, which a deck does not use.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        return list(_sheets(Archive(data)))
    except DeckRefused:
        raise
    except Exception as error:  # zipfile and openpyxl have no common error for a damaged file
        raise DeckRefused(RefusalCode.UNSUPPORTED) from error


def _sheets(archive: Archive) -> Iterator[Sheet]:
    def worksheets(*, data_only: bool) -> list[Any]:
        stream = io.BytesIO(archive.data)
        book = load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)
        return book.worksheets

    def cells(worksheet: Any) -> Any:
        # A sheet's own statement of its size is often wrong.
        return worksheet.iter_rows(max_row=archive.last_row, max_col=archive.last_column)

    # One view of a workbook has the values, the other the formulas that were saved without one.
    formulas = worksheets(data_only=False) if archive.has_formulas else None
    length = 0
    for index, worksheet in enumerate(worksheets(data_only=True)):
        sources = cells(formulas[index]) if formulas else None
        rows = []
        for number, values in enumerate(cells(worksheet), 1):
            raw = list(map(_text, values, next(sources) if sources else values))
            length += sum(map(len, raw))  # many cells can share one long string
            if length > MAX_UNPACKED_BYTES:
                raise DeckRefused(RefusalCode.UNPACKS_TOO_LARGE, MAX_UNPACKED_BYTES)
            if any(raw) and (row := make_row(number, raw)).filled:
                rows.append(row)
        yield Sheet(rows, name=clean(worksheet.title), hidden=worksheet.sheet_state != "visible")


def _text(cell: Any, source: Any) -> str:
    """What the cell shows, marked as undecodable if what was typed is lost."""
    value = cell.value
    if value is None:
        if source.data_type == "f" and cell.data_type != "str":
            return f"{UNDECODABLE}{getattr(source.value, 'text', source.value)}"
        return ""
    if cell.data_type in ("d", "e"):
        return f"{UNDECODABLE}{value}".removesuffix(" 00:00:00")
    if cell.data_type == "n":
        return _number(value, cell.number_format)
    return unescape(str(value))


def _number(value: float, number_format: str) -> str:
    if number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = len(number_format) if re.fullmatch("0{1,15}", number_format) else 1
    return f"{value:.15g}".zfill(digits)
