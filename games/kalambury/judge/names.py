"""Names: their short forms, and their spelling in other languages."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from games.kalambury.judge.grammar import read_groups
from games.kalambury.judge.tokens import tokens
from games.kalambury.judge.typos import is_likely_slip
from games.kalambury.judge.words import CACHED_WORDS, VOWELS, Vocabulary, Word
from games.text import fold

_ROMAN_NUMERAL = re.compile(r"[IVX]+")
_FEMININE = "ova"  # Slovak adds it to foreign surnames too: Monroeová
_LONGEST_NAME = 4  # words
_SHORTEST_SLIP = 5  # letters, as in "Sherlock Homes"
_FEWEST_CONSONANTS = 2
_MOST_SILENT_LETTERS = 3
# Each spelling, and the consonants that English, French, German or Slavic readers hear in it.
_CONSONANTS = {
    "t?sch|tch|sh|sz|cz|dz|rz|zh|ts|tz|z|c(?=[eiy])": ("S",),
    "ch|c": ("K", "S"),
    "ph|v": ("F",),
    "x": ("KS",),
    "q": ("K",),
    "j": ("S", "a"),
    "w": ("F", "a"),
    "g(?=[eiy])": ("G", "S"),
    "gh": ("", "G", "K", "F"),
    "h": ("",),
}


class Names:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._grammar = vocabulary, vocabulary.grammar
        groups = read_groups("given-names.txt")
        self._given = {name: number for number, group in enumerate(groups) for name in group}

    def is_given(self, plain: str) -> bool:
        return plain in self._given

    def is_name(self, text: str) -> bool:
        """Of several words. In a deck without capitals, only a given name shows it."""
        parts = [part for part in text.split() if fold(part) not in self._grammar.name_particles]
        if not 1 < len(parts) <= _LONGEST_NAME:
            return False
        if text.isupper() or text[1:].islower():
            return (
                len(parts) == 2 and self.is_given(fold(parts[0])) and not self._is_common(parts[1])
            )
        return all(part[0].isupper() for part in parts)

    def short_forms(self, name: str) -> Iterator[str]:
        """The surname, alone or after any one other part, and a first name that needs no other."""
        grammar = self._grammar
        *others, surname = name.split()
        first = fold(others[0]).rstrip(".")
        opens_a_name = (
            first in grammar.name_openers or self.is_given(first) or first in grammar.lone_names
        )
        if first in grammar.lone_names or (
            fold(surname) in grammar.species and not self._is_common(others[0])
        ):
            yield others[0]
        if first in grammar.name_openers and len(others) > 1:
            yield " ".join([*others[1:], surname])
        if _ROMAN_NUMERAL.fullmatch(surname) or fold(surname) in grammar.epithets:
            return
        # Czerwony Kapturek and Bob the Builder have no surname: the word is a common one.
        describes = fold(others[-1]) in grammar.ignored
        if self._is_common(surname) and (
            describes or (not opens_a_name and self._is_common(others[0]))
        ):
            return
        for short in dict.fromkeys([surname, *filter(str.istitle, surname.split("-"))]):
            yield short
            yield from (f"{other} {short}" for other in others)

    def same(self, wanted: Word, said: Word, *, confirmed: bool) -> bool:
        """Whether `said` is the name as another language spells it, or as it sounds.

        Unless another word has `confirmed` it, a known name that differs only in its vowels, as
        Pluton does from Platon, is somebody else's.
        """
        if self.is_given(wanted.plain) and self.is_given(said.plain):
            return self._given[wanted.plain] == self._given[said.plain]
        if not (wanted.sounds and said.sounds) or self._grammar.is_everyday(said.plain):
            return False
        if _FEMININE in (
            said.plain.removeprefix(wanted.plain),
            wanted.plain.removeprefix(said.plain),
        ):
            return True
        shared = _consonants(wanted.plain) & _consonants(said.plain)
        if confirmed:
            is_slip = len(said.plain) >= _SHORTEST_SLIP and is_likely_slip(wanted.plain, said.plain)
            return bool(shared) or is_slip
        is_long = any(len(heard) > _FEWEST_CONSONANTS for heard in shared)
        is_respelt = VOWELS.sub("", wanted.plain) != VOWELS.sub("", said.plain)
        return is_long and not said.real and (is_respelt or not self._vocabulary.is_name(said.text))

    def same_whole(self, wanted: Sequence[Word], said: Sequence[Word]) -> bool:
        """The same for a name in more or fewer words: "spajdermen" for "Spider-Man"."""
        if len(wanted) == len(said) or all(word.real for word in said):
            return False
        one, other = ("".join(word.plain for word in words) for words in (wanted, said))
        if abs(len(one) - len(other)) > _MOST_SILENT_LETTERS:
            return False
        return any(
            len(heard) > _FEWEST_CONSONANTS + 1 for heard in _consonants(one) & _consonants(other)
        )

    def _is_common(self, part: str) -> bool:
        words = map(self._vocabulary.spelt, tokens(part, self._grammar))
        return all(word.real and word.text in word.forms for word in words)


@lru_cache(CACHED_WORDS)
def _consonants(plain: str) -> frozenset[str]:
    """The ways to hear a word, keeping of its vowels only one that begins it."""
    spellings = [pattern for pattern in _CONSONANTS if re.search(pattern, plain)]
    heard = set()
    for sounds in product(*(_CONSONANTS[pattern] for pattern in spellings)):
        text = plain
        for pattern, sound in zip(spellings, sounds, strict=True):
            text = re.sub(pattern, sound, text)
        text = re.sub(r"(.)\1+", r"\1", VOWELS.sub("a", text.lower()))
        if len(text.replace("a", "")) >= _FEWEST_CONSONANTS:
            heard.add(text[0] + text[1:].replace("a", ""))
    return frozenset(heard)
