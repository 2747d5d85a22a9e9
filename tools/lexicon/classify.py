"""Gives every form of the dictionary its fault under the recommended forms, or none."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import resources
from itertools import product

from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH, SLOVAK_ALPHABET, Fault
from tools.lexicon import tagged
from tools.lexicon.hunspell import Affixes, Entry
from tools.lexicon.untagged import Guesser

LISTS: dict[str, Fault | None] = {
    "recommended": None,
    "inflected": Fault.INFLECTED,
    "names": Fault.NAME,
    "abbreviations": Fault.ABBREVIATION,
    "rejected": Fault.UNKNOWN,
}
LAYABLE = re.compile(f"[{SLOVAK_ALPHABET}]{{{MIN_LENGTH},{MAX_LENGTH}}}")
# An untagged entry this short is an abbreviation more often than a word.
_DOUBTFUL_LENGTH = 3
_ANIMATE_FLAGS = frozenset("cCH")


@dataclass
class Expansion:
    """The dictionary's forms in lower case, by what their entries say of them."""

    recommended: dict[str, tuple[str, ...]] = field(default_factory=dict)  # with their headwords
    inflected: set[str] = field(default_factory=set)
    untagged: set[str] = field(default_factory=set)
    banned: dict[str, Fault] = field(default_factory=dict)


def expand(entries: Iterable[Entry], affixes: Affixes) -> Expansion:
    found = Expansion()
    names = set(read_list("names"))
    for entry in entries:
        forms = [form for form in affixes.forms(entry) if not tagged.is_spurious(entry, form)]
        forms += tagged.missing_forms(entry)
        if fault := Fault.NAME if entry.word in names else tagged.banned_fault(entry):
            for word in (form.word.lower() for form in forms):
                if found.banned.get(word) != Fault.NAME:
                    found.banned[word] = fault
        elif tagged.is_tagged(entry):
            for form in forms:
                if tagged.is_recommended(entry, form):
                    headwords = found.recommended.get(form.word, ())
                    found.recommended[form.word] = (*headwords, entry.word)
                else:
                    found.inflected.add(form.word)
        else:
            found.untagged.update(form.word for form in forms)
    return found


def classify(entries: list[Entry], found: Expansion) -> dict[str, Fault | None]:
    """A word with several readings gets the most playable; the reviewed lists have the last say."""
    faults: dict[str, Fault | None] = dict(found.banned)
    faults.update(dict.fromkeys(_roman_numerals(), Fault.ABBREVIATION))
    faults.update(_guess_untagged(entries, found, banned=frozenset(faults)))
    for word in found.inflected:
        if faults.get(word, Fault.INFLECTED) is not None:
            faults[word] = Fault.INFLECTED
    faults.update(dict.fromkeys(found.recommended))
    for word in [word for word in faults if len(word) == MIN_LENGTH]:
        faults[word] = found.banned.get(word, Fault.ABBREVIATION)
    for name, fault in LISTS.items():
        for word in read_list(name):
            faults[word] = found.banned.get(word, fault) if fault == Fault.UNKNOWN else fault
    return {word: fault for word, fault in faults.items() if LAYABLE.fullmatch(word)}


def read_list(name: str) -> list[str]:
    file = resources.files("tools.lexicon").joinpath("lists").joinpath(f"{name}.txt")
    return re.sub("#.*", "", file.read_text(encoding="utf-8")).split()


def _guess_untagged(
    entries: list[Entry], found: Expansion, banned: frozenset[str]
) -> Iterator[tuple[str, Fault | None]]:
    guesser = Guesser(
        words=found.recommended.keys() | found.inflected | found.untagged,
        inflected=found.inflected,
        masculine={entry.word for entry in entries if {"noun", "masculine"} <= entry.tags},
        feminine={entry.word for entry in entries if {"noun", "feminine"} <= entry.tags},
        animate={entry.word for entry in entries if not _ANIMATE_FLAGS.isdisjoint(entry.flags)},
    )
    for word in found.untagged - found.recommended.keys():
        if len(word) <= MIN_LENGTH or (word in banned and _is_disguised(word)):
            continue
        if not guesser.is_recommended(word):
            yield word, Fault.INFLECTED
        else:
            yield word, Fault.ABBREVIATION if len(word) <= _DOUBTFUL_LENGTH else None


def _is_disguised(word: str) -> bool:
    """Whether a word that is also banned is only that country or numeral in lower case."""
    return word.endswith(("sko", "cko")) or set(word) <= set("ivx")


def _roman_numerals() -> Iterator[str]:
    def digits(one: str, five: str, ten: str) -> list[str]:
        ones = [one * count for count in range(4)]
        return [*ones, one + five, *(five + rest for rest in ones), one + ten]

    thousands = ["m" * count for count in range(4)]
    return map("".join, product(thousands, digits(*"cdm"), digits(*"xlc"), digits(*"ivx")))
