"""Every form in the grammatical dictionary of Polish (SGJP) that morfeusz2 carries."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# A dictionary's magic number, format version and kind of automaton. Its length follows.
_HEADER = re.compile(rb"\x8f\xc2\xbc\x1b\x15\x01....", re.DOTALL)
_ENDS_WORD = 0x80
_MANY_EDGES = 0x7F


class Reading(NamedTuple):
    form: str
    lemma: str
    tag: str  # such as subst:sg:nom.acc:m3
    kinds: str  # of a noun, such as nazwa_pospolita or nazwisko
    labels: str  # such as daw. or wulg.


def readings() -> Iterator[Reading]:
    import morfeusz2  # type: ignore[import-not-found]

    generator = morfeusz2.Morfeusz(analyse=False, praet="composite")
    library = Path(morfeusz2.__file__).with_name("libmorfeusz2.so")
    for lemma in filter(str.isalpha, lemmas(library.read_bytes())):
        for form, _, tag, kinds, labels in generator.generate(lemma):
            yield Reading(form, lemma, tag, ",".join(kinds), ",".join(labels))


def lemmas(library: bytes) -> Iterator[str]:
    """morfeusz2 inflects a lemma but cannot list them, so this walks its generator's automaton."""
    _, generator = (header.end() for header in _HEADER.finditer(library))
    byte_of_code = {code: byte for byte, code in enumerate(library[generator : generator + 256])}
    states = [(generator + 257, b"")]
    while states:
        at, word = states.pop()
        flags, at = library[at], at + 1
        edges = flags & _MANY_EDGES
        if edges == _MANY_EDGES:
            edges, at = library[at], at + 1
        if flags & _ENDS_WORD:
            yield word.decode()
            at += 2 + int.from_bytes(library[at : at + 2])
        for _ in range(edges):
            code, width = divmod(library[at], 4)
            byte = byte_of_code[code] if code else library[at + 1]
            at += (1 if code else 2) + width
            states.append((at + int.from_bytes(library[at - width : at]), word + bytes([byte])))
