"""Reads LanguageTool's Slovak dictionary: forms with their lemmas and grammatical tags.

The tags are the Slovak National Corpus's, a letter for each category: `SSfp1` is a noun declined
as a noun, feminine, plural, in the first case. The file is a Morfologik automaton (CFSA2).
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_MAGIC = b"\\fsa\xc6\x00\x07"
_LABEL_INDEX, _FINAL, _LAST, _TARGET_FOLLOWS = 0x1F, 0x20, 0x40, 0x80
_DECLINED = "SAPNG"
_FIRST_CASE = "1"
# Infinitive, indicative, imperative and the future of "byť"; not the past or the transgressive.
_RECOMMENDED_VERB_FORMS = "IKMB"
_NO_WORDS = "WQ%"  # abbreviations, halves of compounds, quotations


class Reading(NamedTuple):
    word: str
    lemma: str
    tag: str

    @property
    def is_word(self) -> bool:
        return self.tag[0] not in _NO_WORDS

    @property
    def is_recommended(self) -> bool:
        if self.tag[0] == "V":
            return self.tag[1] in _RECOMMENDED_VERB_FORMS
        return self.tag[0] not in _DECLINED or self.tag[4:5] in ("", _FIRST_CASE)

    @property
    def is_compared(self) -> bool:
        return self.tag[0] in "AGD" and self.tag[-1] in "yz"


def read_readings(path: Path) -> Iterator[Reading]:
    for line in _lines(path.read_bytes()):
        word, change, tag = line.split(b"$")
        # Two letters count the bytes to cut from the form's start and end; the rest is added.
        start, end = (count - ord("A") for count in change[:2])
        lemma = word[start : len(word) - end] + change[2:]
        yield Reading(word.decode(), lemma.decode(), tag.decode())


def _lines(data: bytes) -> Iterator[bytes]:
    if not data.startswith(_MAGIC):
        raise ValueError("not a Morfologik dictionary")
    arcs_start = len(_MAGIC) + 1 + data[len(_MAGIC)]
    labels, body = data[len(_MAGIC) + 1 : arcs_start], data[arcs_start:]

    @cache
    def arcs(node: int) -> list[tuple[bytes, int, int]]:
        """Each arc's label, flags and target. An arc that names none leads to the next node."""
        stream = enumerate(memoryview(body)[node:], node)
        found = []
        flags = 0
        while not flags & _LAST:
            at, flags = next(stream)
            label, target = labels[flags & _LABEL_INDEX], 0
            if not flags & _LABEL_INDEX:
                at, label = next(stream)
            for shift in () if flags & _TARGET_FOLLOWS else range(0, 35, 7):
                at, byte = next(stream)
                target |= (byte & 0x7F) << shift
                if byte < 0x80:
                    break
            found.append((bytes([label]), flags, target))
        return [(x, flags, at + 1 if flags & _TARGET_FOLLOWS else to) for x, flags, to in found]

    pending = [(b"", arcs(0)[0][2])]
    while pending:
        start, node = pending.pop()
        for label, flags, target in arcs(node):
            if flags & _FINAL:
                yield start + label
            if target:
                pending.append((start + label, target))
