"""Checking an XLSX archive against the limits, before openpyxl spends time and memory on it."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from openpyxl.utils.cell import coordinate_to_tuple

from games.kalambury.decks.limits import (
    MAX_COLUMNS,
    MAX_HEADER_ROWS,
    MAX_ROW_NUMBER,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_XML_ELEMENTS,
)
from games.kalambury.decks.results import DeckRefused, RefusalCode


class Archive:
    """An unpacked workbook that is within the limits, and the extent of its filled cells."""

    def __init__(self, data: bytes) -> None:
        self.last_row = self.last_column = 1
        self.has_formulas = False
        self._elements = self._sheets = self._filled_rows = 0
        self._row = self._column = 0
        self._in_cells = self._is_row_filled = False
        self.data = self._unpack(data)

    def _unpack(self, data: bytes) -> bytes:
        # Copying with bounded reads disarms a part that understates its size.
        copy = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
            parts = {part.filename: part for part in source.infolist()}
            if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
                raise DeckRefused(RefusalCode.UNPACKS_TOO_LARGE, MAX_UNPACKED_BYTES)
            for name, part in parts.items():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise DeckRefused(RefusalCode.UNSUPPORTED)
                with source.open(part) as stream:
                    content = stream.read(part.file_size)
                self._survey(content)
                target.writestr(name, content)
        return copy.getvalue()

    def _survey(self, content: bytes) -> None:
        self._row, self._in_cells = 0, False
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = self._count
        with suppress(expat.ExpatError):  # pictures and printer settings are not XML
            parser.Parse(content, True)

    def _count(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_XML_ELEMENTS:
            raise DeckRefused(RefusalCode.UNPACKS_TOO_LARGE, MAX_UNPACKED_BYTES)
        place = attributes.get("r")
        match tag.rpartition(":")[2]:
            case "sheet":
                self._sheets += 1
                if self._sheets > MAX_SHEETS:
                    raise DeckRefused(RefusalCode.TOO_MANY_SHEETS, MAX_SHEETS)
            case "sheetData":
                self._in_cells = True
            case "row" if self._in_cells:
                self._row = int(place) if place else self._row + 1
                self._column, self._is_row_filled = 0, False
            case "c" if self._in_cells:
                self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
            case "extLst":
                self._in_cells = False
            case "v" | "is" | "f" as content if self._in_cells:
                self.has_formulas |= content == "f"
                self._count_filled_cell()

    def _count_filled_cell(self) -> None:
        self._filled_rows += not self._is_row_filled
        self._is_row_filled = True
        self.last_row = max(self.last_row, self._row)
        self.last_column = max(self.last_column, self._column)
        if self.last_row > MAX_ROW_NUMBER or self._filled_rows > MAX_ROWS + MAX_HEADER_ROWS:
            raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
        if self.last_column > MAX_COLUMNS:
            raise DeckRefused(RefusalCode.TOO_MANY_COLUMNS, MAX_COLUMNS)


def _refuse_doctype(*_declaration: object) -> None:
    """No spreadsheet writes a DOCTYPE, and entities can be declared nowhere else."""
    raise DeckRefused(RefusalCode.UNSUPPORTED)
