"""Everything that one typed word may stand for."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from games.kalambury.judge.dictionary import Dictionary
from games.kalambury.judge.grammar import Grammar
from games.text import fold

CACHED_WORDS = 1024
VOWELS = re.compile("[aeiouy]")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_LONGEST_WORD = 30
_NOTHING: frozenset[str] = frozenset()


@lru_cache(4 * CACHED_WORDS)
def plain(text: str) -> str:
    return text.lower() if text.isascii() else fold(text)


class Word(Struct, frozen=True, cache_hash=True):
    """The sets below `lemmas` come from rules, so they may hold words that do not exist."""

    text: str
    plain: str  # without accents
    number: int | None = None
    real: bool = False  # in the dictionary
    headword: bool = False  # its own lemma
    negated: bool = False  # by a prefix
    forms: frozenset[str] = _NOTHING  # the text with its accents restored
    lemmas: frozenset[str] = _NOTHING
    stems: frozenset[str] = _NOTHING
    bases: frozenset[str] = _NOTHING  # what it is a diminutive of
    verbs: frozenset[str] = _NOTHING  # its infinitives
    aspects: frozenset[str] = _NOTHING  # those in either aspect, and less certain ones
    sounds: frozenset[str] = _NOTHING


class Vocabulary:
    """Analyses the words of one language."""

    def __init__(self, grammar: Grammar, dictionary: Dictionary) -> None:
        self.grammar = grammar
        self._dictionary = dictionary
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in grammar.sounds]
        self._numbers = {word: value for value, words in grammar.numerals.items() for word in words}
        self._irregular = {form: key for key, forms in grammar.irregular.items() for form in forms}
        self._bare_infinitive_endings = tuple(map(plain, grammar.infinitive_endings))
        self.spelt = lru_cache(CACHED_WORDS)(self._spelt)
        self.typed = lru_cache(CACHED_WORDS)(self._typed)

    def read(self, texts: Sequence[str], expected: Sequence[Word]) -> list[Word]:
        """The words of a guess. Restoring accents is slow, so an `expected` word lends its own."""
        # With no context, kapcie means slippers, though kąpcie is a form of "bathe".
        analyse = self.spelt if len(texts) == 1 else self.typed
        words = []
        for text in texts:
            alike = {word for word in expected if text in (word.text, word.plain)}
            words.append(alike.pop() if len(alike) == 1 else analyse(text))
        return words

    def knows(self, form: str) -> bool:
        return form in self._dictionary

    def lemma(self, word: Word) -> str:
        return self._dictionary.lemma(word.text) or word.text

    def forms(self, word: Word) -> set[str]:
        """Those that the dictionary has with the word, and its gerunds, all without accents."""
        gerunds = {
            plain(verb.removesuffix(end) + ending)
            for verb in word.verbs
            for ending, ends in self.grammar.gerunds.items()
            for end in ends
            if verb.endswith(end)
        }
        return gerunds.union(*map(self._dictionary.paradigm, word.forms))

    def is_name(self, text: str) -> bool:
        return bool(self._dictionary.spellings(text.capitalize()))

    def sounds(self, texts: Iterable[str]) -> frozenset[str]:
        """Spellings by ear, which words that sound alike share."""
        return frozenset(map(self._hear, {each for text in texts for each in (text, plain(text))}))

    def _hear(self, text: str) -> str:
        for pattern, sound in self._sounds:
            text = pattern.sub(sound, text)
        return plain(text)

    def _spelt(self, text: str) -> Word:
        """Trusts the accents, if they make a word."""
        if text.isalpha() and text in self._dictionary:
            return self._analyse(text, [text])
        return self.typed(text)

    def _typed(self, text: str) -> Word:
        """Allows for any accent to be missing."""
        if len(text) > _LONGEST_WORD:
            return Word(text, text)
        if text.isdecimal():
            return Word(text, text, number=int(text), real=True)
        # "Pizzaaaa" and "balloooon" are drawn out from one letter and from two.
        for each in (text, _DRAWN_OUT.sub(r"\1\1", text), _DRAWN_OUT.sub(r"\1", text)):
            if spellings := self._dictionary.spellings(each):
                return self._analyse(each, list(spellings))
        return self._analyse(text, [])

    def _analyse(self, text: str, spellings: list[str]) -> Word:
        grammar = self.grammar
        forms = frozenset(spellings or [text])
        listed = {form: self._dictionary.lemma(form) for form in spellings}
        irregular = (self._irregular[form] for form in forms if form in self._irregular)
        lemmas = forms.union(listed.values(), irregular)
        for pattern, spelling in grammar.spellings:
            lemmas |= {re.sub(pattern, spelling, lemma) for lemma in lemmas}
        verbs = grammar.gerunds.apply(lemmas, 2).union(filter(self._is_infinitive, lemmas))
        if not spellings and text.endswith(self._bare_infinitive_endings):
            verbs |= forms  # one that the dictionary lacks cannot get its accents back
        numbers = (self._numbers[lemma] for lemma in sorted(lemmas) if lemma in self._numbers)
        derivable = _NOTHING if lemmas & grammar.underived else lemmas
        return Word(
            text,
            plain(text),
            number=next(numbers, None),
            real=bool(spellings),
            headword=listed.get(text, next(iter(listed.values()), None)) in forms,
            negated=any(map(self._is_negated, forms)),
            forms=forms,
            lemmas=lemmas,
            stems=grammar.declension.apply(forms, 3) | forms,
            bases=grammar.diminutives.apply(derivable, 2),
            verbs=verbs,
            aspects=verbs | grammar.aspects.apply(verbs, 2) | grammar.conjugation.apply(forms, 2),
            sounds=self.sounds([text]),
        )

    def _is_infinitive(self, lemma: str) -> bool:
        return lemma.endswith(self.grammar.infinitive_endings)

    def _is_negated(self, form: str) -> bool:
        """The Slovak dictionary files some negated verbs under the plain one."""
        rest = form.removeprefix(self.grammar.negative_prefix)
        return rest != form and self._dictionary.lemma(rest).endswith(self.grammar.verb_endings)
