"""Comparing what people type on phones, without accents or case, and keeping it text."""

import re
import unicodedata
from itertools import filterfalse

# Letters whose mark Unicode does not split off.
_STROKED = str.maketrans("łŁđĐøØ", "lLdDoO")
# A spreadsheet set to another separator starts a cell after any comma or semicolon.
_FORMULA = r"""(?=['" ]*[-=+@－＝＋＠])"""


def strip_accents(text: str) -> str:
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFD", text.translate(_STROKED))
    return "".join(filterfalse(unicodedata.combining, decomposed))


def fold(text: str) -> str:
    """Lower case without accents."""
    return strip_accents(text).casefold()


def guard_formulas(text: str) -> str:
    """Puts an apostrophe wherever a spreadsheet could start a formula."""
    return re.sub(f"(^|[,;]){_FORMULA}", r"\1'", text)


def unguard_formulas(text: str) -> str:
    return re.sub(f"(^|[,;])'{_FORMULA}", r"\1", text) if "'" in text else text
