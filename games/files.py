"""Text files as editors and spreadsheets save them."""

import codecs
import re
import unicodedata

UNDECODABLE = "\N{REPLACEMENT CHARACTER}"

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
_SYMBOL_RUN = re.compile(r"[^\w\s\x00-\x7f]+")
_LONGEST_SYMBOL_RUN = 1000
_STRAY_CONTROLS = 8
_BINARY_SHARE = 0.05


class NotText(ValueError):
    """The data is binary."""


def decode_text(data: bytes) -> str:
    """Decodes UTF-8, UTF-16 or Windows-1250 into NFC text whose lines end in LF.

    A damaged byte becomes `UNDECODABLE`, so that the caller can name its line.
    """
    text = data.decode(_encoding(data), errors="replace")
    if _is_binary(text):
        raise NotText("not a text file")
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl-Z
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text))


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if _are_high_bytes(data[1::2]):
        return "utf-16-le"
    if _are_high_bytes(data[::2]):
        return "utf-16-be"
    # Windows-1250 seldom forms valid UTF-8, so a few faults among many accents are damage.
    valid = data.decode("utf-8", errors="ignore")
    faults = len(data) - len(valid.encode())
    accents = len(valid) - len(valid.encode("ascii", errors="ignore"))
    return "utf-8" if faults == 0 or accents > faults else "cp1250"


def _are_high_bytes(half: bytes) -> bool:
    """In UTF-16, the high byte of a Latin letter is 0 or 1."""
    return half.count(0) + half.count(1) > len(half) / 2


def _is_binary(text: str) -> bool:
    controls = len(_CONTROL.findall(text))
    if controls > min(len(text) / 3, max(_STRAY_CONTROLS, len(text) * _BINARY_SHARE)):
        return True
    # Normalising a run of combining marks takes quadratic time.
    return any(len(run) > _LONGEST_SYMBOL_RUN for run in _SYMBOL_RUN.findall(text))
