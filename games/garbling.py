"""Noticing letters that came out wrong, because a file was saved in another encoding."""

import re
from contextlib import suppress

# What Polish and Slovak in ISO-8859-2 look like as Windows-1250, and a letter lost to a "?".
_MISPLACED = re.compile(
    r"\bą\w|[aoyáéíóúýčňô]ą|[eu]ą\w|ą[aeiouyáíúô]|ľ[ieí]|[a-z]Ľ|\w\?[^\W\dA-Z]|[©®][a-z]"
    r"|[^\W\d][±¶µ¦ˇ¬˙]|[±¶¦ˇ¬][^\W\d]|^[^«]*(»[^\W\d]|[^\W\d]»)[^«]*$"
)
_LATIN_TEXT = re.compile("[ -ž–-…]+")


def looks_garbled(line: str) -> bool:
    return bool(_MISPLACED.search(line)) or _is_mojibake(line)


def _is_mojibake(text: str) -> bool:
    """UTF-8 that was once opened as Windows text and saved again."""
    if text.isascii() or text.isupper():  # "PÄŤ" happens to be valid UTF-8
        return False
    for encoding in ("cp1250", "cp1252"):
        with suppress(UnicodeError):
            if _LATIN_TEXT.fullmatch(text.encode(encoding).decode("utf-8")):
                return True
    return False
