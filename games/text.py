"""Comparing what people type on phones, without accents or case."""

import unicodedata

# Letters whose mark Unicode does not split off.
_STROKED = str.maketrans("łŁđĐøØ", "lLdDoO")


def strip_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.translate(_STROKED))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def fold(text: str) -> str:
    """Lower case without accents."""
    return strip_accents(text).casefold()
