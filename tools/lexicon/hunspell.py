"""Reads a Hunspell dictionary and lists its forms with their grammatical tags.

It covers what sk-spell uses: one-character flags, one suffix, one prefix, and prefixes that a
suffix allows.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_TAG = re.compile(r"\b(?:po|is):(\w+)")
_FIRST_FIELD = re.compile(r"\t|\s+\w\w:")


class Entry(NamedTuple):
    word: str
    flags: str
    tags: frozenset[str]


class Form(NamedTuple):
    word: str
    tags: frozenset[str]  # those of its suffix; empty for the entry itself
    flag: str  # of its suffix; empty for the entry itself


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    allows: str  # flags of the prefixes that may join it
    condition: re.Pattern[str]
    tags: frozenset[str]


def read_entries(path: Path) -> list[Entry]:
    entries = []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        word, _, flags = _FIRST_FIELD.split(line)[0].strip().partition("/")
        entries.append(Entry(word, flags, frozenset(_TAG.findall(line))))
    return entries


class Affixes:
    def __init__(self, path: Path) -> None:
        self._prefixes: defaultdict[str, list[str]] = defaultdict(list)
        self._suffixes: defaultdict[str, list[Affix]] = defaultdict(list)
        for line in path.read_text(encoding="utf-8").splitlines():
            rule = line.partition("#")[0]
            match rule.split():
                case ["PFX" | "SFX", _, "Y" | "N", count] if count.isdigit():
                    pass
                case ["PFX", flag, "0", add, ".", *_]:
                    self._prefixes[flag].append(add.partition("/")[0])
                case ["SFX", flag, strip, add, condition, *_]:
                    add, _, allows = add.partition("/")
                    self._suffixes[flag].append(
                        Affix(
                            strip="" if strip == "0" else strip,
                            add="" if add == "0" else add,
                            allows=allows,
                            condition=re.compile(f"(?<={condition})$"),
                            tags=frozenset(_TAG.findall(rule)),
                        )
                    )

    def forms(self, entry: Entry) -> Iterator[Form]:
        """The entry itself and all that its flags make of it."""
        word = entry.word
        for prefix in self._prefixes_of(entry.flags):
            yield Form(prefix + word, frozenset(), "")
        for flag in entry.flags:
            for suffix in self._suffixes.get(flag, ()):
                if word.endswith(suffix.strip) and suffix.condition.match(word, len(word)):
                    inflected = word.removesuffix(suffix.strip) + suffix.add
                    for prefix in self._prefixes_of(entry.flags + suffix.allows):
                        yield Form(prefix + inflected, suffix.tags, flag)

    def _prefixes_of(self, flags: str) -> list[str]:
        return ["", *(prefix for flag in flags for prefix in self._prefixes.get(flag, ()))]
