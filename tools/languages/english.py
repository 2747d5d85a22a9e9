"""Classes English words by the SCOWL lists that hold them."""

import re
from collections import defaultdict
from pathlib import Path

from games.kriskros.lexicon import Fault
from games.text import strip_accents
from tools.languages.wordlists import (
    Words,
    corrections,
    fits,
    listed,
    pattern,
    roman_numerals,
    zipf,
)

LETTERS = "abcdefghijklmnopqrstuvwxyz"
SCOWL = Path("/usr/share/dict/scowl")

# A list's size tells how rare its words are, from 10 to 95.
_SMALL, _MEDIUM, _LARGE, _HUGE = 35, 50, 70, 80
_DOUBTFUL_LISTS = ("special", "variant_3")
# The huge lists add new words, but their short ones are mostly dialect, fragments and names.
_SHORTEST_OF_HUGE = 7
_VOWEL = re.compile("[aeiouy]")
_EVERYDAY = 3.5


def classify(folder: Path) -> Words:
    sizes, frequency = _read(folder), zipf("en")
    common, names, abbreviations = sizes[None], sizes[Fault.NAME], sizes[Fault.ABBREVIATION]
    refused = {
        **dict.fromkeys(names.keys() & frequency.keys(), Fault.NAME),
        **dict.fromkeys([*abbreviations, *roman_numerals()], Fault.ABBREVIATION),
    }
    playable = {word for word, size in common.items() if size <= _LARGE} | {
        word
        for word in common.keys() - refused.keys()
        if len(word) >= _SHORTEST_OF_HUGE and {word, word.removesuffix("s")} & frequency.keys()
    }
    faults = refused | {w: None if _VOWEL.search(w) else Fault.ABBREVIATION for w in playable}
    fixed = corrections("en")
    plurals = {f"{word}s": fault for word, fault in fixed.items() if f"{word}s" in playable}
    faults |= {word: fault for word, fault in plurals.items() if common[word] > _SMALL} | fixed

    def size(word: str) -> int:
        return common.get(word, _LARGE)

    # The frequency of a word that is also a name or an abbreviation says nothing about it.
    attested = {
        word
        for word in faults.keys() - listed("en", "obscure")
        if size(word) <= _SMALL
        or (word in frequency and word not in refused and size(word) <= _largest_attested(word))
    }
    everyday = {w for w in attested if size(w) <= _SMALL and frequency.get(w, 0) >= _EVERYDAY}
    return Words(faults, attested, set(filter(pattern("en", "vulgar").fullmatch, faults)), everyday)


def _largest_attested(word: str) -> int:
    """Any short run of letters turns up on the web."""
    return _MEDIUM if len(word) <= 4 else _LARGE


def _read(folder: Path) -> dict[Fault | None, dict[str, int]]:
    """For common words, names and abbreviations, the size of the smallest list that has each."""
    sizes: dict[Fault | None, dict[str, int]] = defaultdict(dict)
    for path in sorted(folder.iterdir(), key=lambda path: path.suffix):
        size = int(path.suffix[1:])
        if size > _HUGE or path.name.startswith(_DOUBTFUL_LISTS) or "contractions" in path.name:
            continue
        for word in strip_accents(path.read_text(encoding="utf-8")).split():
            if "abbreviations" in path.name or word[1:] != word[1:].lower():
                fault = Fault.ABBREVIATION
            else:
                fault = None if word.islower() else Fault.NAME
            if fits(word.lower(), LETTERS):
                sizes[fault].setdefault(word.lower(), size)
    return sizes
