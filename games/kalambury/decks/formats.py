"""Telling what kind of file some bytes are."""

import re
from pathlib import PurePath

from games.files import NotText, decode_text
from games.kalambury.decks.cells import Sheet
from games.kalambury.decks.delimited import split_text
from games.kalambury.decks.json_lists import read_json
from games.kalambury.decks.limits import MAX_BYTES, MAX_ROWS
from games.kalambury.decks.results import DeckRefused, RefusalCode

_ZIP = b"PK\x03\x04"
_OLD_OR_ENCRYPTED_OFFICE = b"\xd0\xcf\x11\xe0"
# Other formats that are text, and would otherwise pass for a list of odd phrases.
_OTHER_TEXT = re.compile(
    r"\s*+(%PDF-|\{\\rtf|<(\?xml|\?php|!doctype|html|table)|\[\s*+'|[\w .:]{1,60}= *+[\[{])",
    re.IGNORECASE,
)
_OTHER_SUFFIXES = {".yaml", ".yml", ".toml", ".xml", ".html", ".htm", ".js", ".ts", ".py", ".sql"}
_JSON = re.compile(r'\s*+\[[\s\[]*+"|[\s\[]*+\{\s*+"')
_CODE_FENCE = re.compile(r"^```(?:(?:csv|tsv|json|te?xt|plain(?:text)?)$)?|```$", re.MULTILINE)


def read_sheets(data: bytes, filename: str = "", max_rows: int = MAX_ROWS) -> list[Sheet]:
    """The content decides between text, JSON and XLSX, since files get renamed."""
    if len(data) > MAX_BYTES:
        raise DeckRefused(RefusalCode.TOO_LARGE, MAX_BYTES)
    if data.startswith(_ZIP):
        from games.kalambury.decks.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(data)
    suffix = PurePath(filename).suffix.lower()
    if data.startswith(_OLD_OR_ENCRYPTED_OFFICE) or suffix in _OTHER_SUFFIXES:
        raise DeckRefused(RefusalCode.UNSUPPORTED)
    try:
        text = _CODE_FENCE.sub("", decode_text(data))
    except NotText as error:
        raise DeckRefused(RefusalCode.UNSUPPORTED) from error
    if _OTHER_TEXT.match(text):
        raise DeckRefused(RefusalCode.UNSUPPORTED)
    if suffix == ".json" or _JSON.match(text):
        return read_json(text)
    return [split_text(text, max_rows)]
