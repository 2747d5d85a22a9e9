"""Yes and no, in the three languages."""

from games.text import fold

_YES = {"yes", "y", "ok", "on", "true", "ano", "a", "hej", "zap", "tak", "t", "+", "👍"}
_NO = {"no", "n", "off", "none", "false", "0", "nie", "ne", "vyp", "brak", "-", "👎"}
_FIRM_YES = {"yes", "ano", "tak"}


def read_yes(word: str) -> bool | None:
    """None for a word that is neither."""
    return True if fold(word) in _YES else False if fold(word) in _NO else None


def is_firm_yes(word: str) -> bool:
    """For what cannot be undone."""
    return fold(word) in _FIRM_YES
