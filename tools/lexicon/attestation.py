"""Picks the words that a computer may lay: those that people have used as words."""

from collections import defaultdict
from collections.abc import Collection

from games.text import fold
from tools.lexicon.classify import read_list
from tools.lexicon.usage import Usage
from tools.lexicon.vulgar import RUDE

_SHORT = 5


def attested_among(tagged: Collection[str], usage: Usage) -> set[str]:
    """Those in use, of the words whose grammar is known. Untagged entries hold too much debris.

    The web does not vouch for what may be another word with accents left out, nor for a short word
    that it has only with capitals.
    """
    web = set(map(str.lower, usage.web))
    most_accents: defaultdict[str, int] = defaultdict(int)
    for word in web.intersection(tagged):
        most_accents[fold(word)] = max(most_accents[fold(word)], _accents(word))

    def is_used(word: str) -> bool:
        on_the_web = word in (usage.web if len(word) <= _SHORT else web)
        return word in usage.edited or (on_the_web and _accents(word) == most_accents[fold(word)])

    used = {word for word in tagged if is_used(word) and not RUDE.fullmatch(word)}
    return used.difference(read_list("obscure"))


def _accents(word: str) -> int:
    return sum(not letter.isascii() for letter in word)
