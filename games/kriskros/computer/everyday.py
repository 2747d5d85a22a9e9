"""The words that everybody knows."""

from functools import lru_cache

from games.kriskros.languages import LANGUAGES
from games.kriskros.lexicon import Lexicon


@lru_cache(maxsize=4)
def everyday_words(lexicon: Lexicon, name: str) -> Lexicon | None:
    """The lexicon's share of the list shipped under that name; None if it has no such list."""
    listed = LANGUAGES[name].everyday if name in LANGUAGES else []
    known = [word for word in listed if not lexicon.fault(word)]
    # Another language may share a few words with the list, but not most.
    return Lexicon.from_words(known) if 2 * len(known) > len(listed) else None
