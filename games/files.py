"""Text files as editors and spreadsheets save them."""

import re
import unicodedata
from math import inf

UNDECODABLE = "\N{REPLACEMENT CHARACTER}"

# With ISO-8859-2 among them, some Windows files would be misread.
_ENCODINGS = ["utf_16", "utf_32", "cp1250"]
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
# Normalising a long run of combining marks takes quadratic time.
_NOT_TEXT = re.compile(r"\0.?\0|[\0-\x08]{3}|(?<![^\w\s\x00-\x7f])[^\w\s\x00-\x7f]{1000}")


class NotText(ValueError):
    """The data is binary, or in an encoding that is not read."""


def decode_text(data: bytes) -> str:
    """Decodes UTF-8, UTF-16 or Windows-1250 into NFC text whose lines end in LF."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = _decode_other(data)
    if _NOT_TEXT.search(text):
        raise NotText("not a text file")
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl-Z
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text))


def _decode_other(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import

    # The first that fits wins. Judged by its looks, a list with emoji or many accents is taken
    # for noise, or for another encoding.
    fits = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if not fits:
        raise NotText("not a text file")
    return str(min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding)))
