"""The ways in which a phrase may be put: its text, aliases, surname and set expressions."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from games.kalambury.deck import Category, Phrase
from games.kalambury.judge.likeness import Setting
from games.kalambury.judge.numerals import join_numerals
from games.kalambury.judge.tokens import tokens
from games.kalambury.judge.words import Vocabulary, Word
from games.text import fold

Words = tuple[Word, ...]

_LONE_SETTINGS = {Category.OBJECT: Setting.LONE_THING, Category.PERSON: Setting.LONE_BEING}
_ROMAN_NUMERAL = re.compile(r"[IVX]+")
_LONGEST_NAME = 4  # words


class Wording(Struct, frozen=True):
    words: Words
    terms: Words  # the words that carry meaning
    setting: Setting
    is_name: bool


class Wordings:
    def __init__(self, vocabulary: Vocabulary, synonyms: Iterable[Sequence[str]]) -> None:
        self._vocabulary = vocabulary
        self._grammar = vocabulary.grammar
        self._expressions: dict[str, list[tuple[Words, Words]]] = {}
        for group in synonyms:
            if any(" " in entry for entry in group):
                self._add_expressions([self.terms(self._words(entry)) for entry in group])

    def of(self, phrase: Phrase) -> list[Wording]:
        written = self.written(phrase)
        return written if phrase.title else [*written, *self._implied(phrase, written)]

    def written(self, phrase: Phrase) -> list[Wording]:
        """The text and the aliases."""
        return [
            self._wording(self._words(text), phrase, is_name=self._is_name(text, phrase))
            for text in (phrase.text, *phrase.aliases)
            if self._words(text)
        ]

    def _implied(self, phrase: Phrase, written: Iterable[Wording]) -> Iterator[Wording]:
        if self._is_name(phrase.text, phrase):
            for name in self._short_names(phrase.text):
                yield self._wording(self._words(name), phrase, is_name=True)
        for wording in written:
            for terms in self._reworded(wording.terms):
                yield self._wording(terms, phrase, is_name=False)

    def terms(self, words: Sequence[Word]) -> Words:
        kept = [word for word in words if word.plain not in self._grammar.ignored] or words
        return tuple(join_numerals(kept, self._grammar.conjunctions))

    def _words(self, text: str) -> Words:
        return tuple(map(self._vocabulary.spelt, tokens(text, self._grammar)))

    def _wording(self, words: Words, phrase: Phrase, *, is_name: bool) -> Wording:
        terms = self.terms(words)
        setting = Setting.AMONG_OTHERS if len(terms) > 1 else Setting.ALONE
        if len(terms) == 1 and phrase.category in _LONE_SETTINGS:
            setting = _LONE_SETTINGS[phrase.category]
        return Wording(words, terms, setting, is_name)

    def _add_expressions(self, group: list[Words]) -> None:
        for old in group:
            swaps = [(old, new) for new in group if new != old and len(old) + len(new) > 2]
            self._expressions.setdefault(old[0].text, []).extend(swaps)

    def _reworded(self, terms: Words) -> Iterator[Words]:
        """The terms with one expression replaced by another of its group."""
        for start, first in enumerate(terms):
            for lemma in sorted(first.lemmas | first.aspects):
                for old, new in self._expressions.get(lemma, ()):
                    end = start + len(old)
                    rest = zip(old[1:], terms[start + 1 : end], strict=False)
                    if end <= len(terms) and all(a.lemmas & b.lemmas for a, b in rest):
                        yield (*terms[:start], *new, *terms[end:])

    def _is_name(self, text: str, phrase: Phrase) -> bool:
        parts = [part for part in text.split() if fold(part) not in self._grammar.name_particles]
        return (
            phrase.category in (Category.PERSON, None)
            and 1 < len(parts) <= _LONGEST_NAME
            and all(part[0].isupper() for part in parts)
            and not text.isupper()
        )

    def _short_names(self, name: str) -> Iterator[str]:
        """The surname, alone or after any one other part of the name."""
        *others, surname = name.split()
        if _ROMAN_NUMERAL.fullmatch(surname) or fold(surname) in self._grammar.epithets:
            return
        opens_a_name = fold(others[0]).rstrip(".") in self._grammar.name_openers
        # Czerwony Kapturek has no surname: both its words are common ones.
        if not opens_a_name and self._is_common(others[0]) and self._is_common(surname):
            return
        for short in dict.fromkeys([surname, *filter(str.istitle, surname.split("-"))]):
            yield short
            yield from (f"{other} {short}" for other in others)

    def _is_common(self, part: str) -> bool:
        return all(word.real and word.text in word.forms for word in self._words(part))
