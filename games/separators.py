"""Tables as text: finding what separates the cells, and splitting there."""

import csv
import io
import re
from collections.abc import Iterator

SEPARATORS = "\t;,|"
_SAMPLE_LENGTH = 2000
_CONTENT = re.compile(rf'[^{SEPARATORS}"\n]+')

csv.field_size_limit(1 << 24)  # the callers limit their files, and say so better


def find_separator(text: str, among: str = SEPARATORS) -> str:
    """Empty if there is none. Of two that fit equally well, the earlier wins."""
    from clevercsv import Detector  # slow to import

    # Only the shape matters, and the library takes seconds over odd punctuation.
    sample = _CONTENT.sub("a", text).lstrip()[:_SAMPLE_LENGTH]
    dialects = (Detector().detect(sample, among[:count]) for count in range(len(among), 0, -1))
    return next((dialect.delimiter or "" for dialect in dialects if dialect), "")


def split_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row that is not empty, with the line on which it begins.

    A quotation mark quotes only if its pair ends a cell, so a stray one swallows no rows.
    """
    inner = rf"[^{re.escape(separator)}\n]"
    quoted = re.compile(rf'(?<!{inner}) *+"(?:(?:[^"\n]|"")*+|(?:[^"\t]|"")*+)" *+(?!{inner})')
    number, counted = 1, 0
    for row in re.finditer(rf"(?:{quoted.pattern}|{inner}++|.)++", text):
        number += text.count("\n", counted, row.start())
        counted = row.start()
        if quoted.search(row[0]):
            rows = csv.reader(io.StringIO(row[0]), delimiter=separator, skipinitialspace=True)
            yield from ((number, cells) for cells in rows)
        else:
            yield number, row[0].split(separator)
