"""The words that everybody knows."""

from functools import lru_cache
from importlib import resources

from games.kriskros.lexicon import Lexicon


@lru_cache(maxsize=4)
def everyday_words(lexicon: Lexicon, name: str) -> Lexicon | None:
    """The lexicon's share of the list shipped under that name; None if it has no such list."""
    data = resources.files("games.kriskros") / "data"
    file = next((each for each in data.iterdir() if each.name == f"everyday-{name}.txt"), None)
    listed = file.read_text(encoding="utf-8").split() if file else []
    known = [word for word in listed if not lexicon.fault(word)]
    # Another language may share a few words with the list, but not most.
    return Lexicon.from_words(known) if 2 * len(known) > len(listed) else None
