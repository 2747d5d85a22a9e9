"""What the builders of both languages share."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import log10
from pathlib import Path
from typing import NamedTuple

from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH, Fault

_LISTS = Path(__file__).with_name("lists")
_CORRECTIONS = {
    "recommended": None,
    "inflected": Fault.INFLECTED,
    "names": Fault.NAME,
    "abbreviations": Fault.ABBREVIATION,
    "rejected": Fault.UNKNOWN,
}


class Words(NamedTuple):
    """`faults` has every known word in lower case, with its fault under the recommended forms."""

    faults: dict[str, Fault | None]
    attested: set[str]
    vulgar: set[str]
    everyday: set[str]


def listed(language: str, name: str) -> set[str]:
    """A model-reviewed list: words parted by white space, and comments after a #."""
    lines = (_LISTS / f"{language}-{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def pattern(language: str, name: str) -> re.Pattern[str]:
    """For a list whose entries are regular expressions."""
    return re.compile("|".join(sorted(listed(language, name))))


def corrections(language: str) -> dict[str, Fault | None]:
    return {
        word: fault
        for name, fault in _CORRECTIONS.items()
        if (_LISTS / f"{language}-{name}.txt").exists()
        for word in listed(language, name)
    }


def fits(word: str, letters: str) -> bool:
    return MIN_LENGTH <= len(word) <= MAX_LENGTH and not word.strip(letters)


def roman_numerals() -> Iterator[str]:
    def digits(one: str, five: str, ten: str) -> list[str]:
        ones = [one * count for count in range(4)]
        return [*ones, one + five, *(five + each for each in ones), one + ten]

    places = ["", "m", "mm", "mmm"], digits(*"cdm"), digits(*"xlc"), digits(*"ivx")
    return (numeral for numeral in map("".join, product(*places)) if len(numeral) >= MIN_LENGTH)


@cache
def zipf(language: str) -> dict[str, float]:
    """Words by how often they are written: 3 is once in a million, each step ten times more."""
    from wordfreq import get_frequency_dict  # type: ignore[import-not-found]

    return {word: log10(share) + 9 for word, share in get_frequency_dict(language).items()}
