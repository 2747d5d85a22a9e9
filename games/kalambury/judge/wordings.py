"""The ways in which a phrase may be put: its text, aliases, short names and set expressions."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice

from msgspec import Struct

from games.kalambury.deck import Category, Phrase
from games.kalambury.judge.classes import WordClasses
from games.kalambury.judge.likeness import WordPlace
from games.kalambury.judge.names import Names
from games.kalambury.judge.numerals import join_numerals
from games.kalambury.judge.synonyms import RowKind, Synonyms
from games.kalambury.judge.tokens import tokens
from games.kalambury.judge.variants import choices, completed, with_note_first, without_notes
from games.kalambury.judge.words import Vocabulary, Word

Words = tuple[Word, ...]

_LONE_SETTINGS = {Category.OBJECT: WordPlace.LONE_THING, Category.PERSON: WordPlace.LONE_BEING}
_SHORTEST_SENTENCE = 4  # terms; with so many, a phrase of no category is taken for a saying
_MOST_IMPLIED = 24


class Shape(StrEnum):
    THING = "thing"
    ACTION = "action"
    SAYING = "saying"


class WordingSource(StrEnum):
    CARD = "card"
    LIST = "list"  # of ours, or a rule
    THESAURUS = "thesaurus"


class Wording(Struct, frozen=True):
    words: Words
    terms: Words  # the words that carry meaning
    setting: WordPlace
    shape: Shape
    is_name: bool
    source: WordingSource


class Wordings:
    def __init__(
        self, vocabulary: Vocabulary, synonyms: Synonyms, classes: WordClasses, names: Names
    ) -> None:
        self._vocabulary, self._grammar = vocabulary, vocabulary.grammar
        self._synonyms, self._classes, self._names = synonyms, classes, names

    def of(self, phrase: Phrase) -> list[Wording]:
        written = self.written(phrase)
        return [*written, *islice(self._implied(phrase, written), _MOST_IMPLIED)]

    def written(self, phrase: Phrase) -> list[Wording]:
        """The text and the aliases, with their notes and without, and each of their choices."""
        return [
            self._wording(
                words, phrase, is_name=self._is_name(text, phrase), source=WordingSource.CARD
            )
            for text in self._texts(phrase)
            if (words := self._words(text))
        ]

    def terms(self, words: Sequence[Word]) -> Words:
        kept = [word for word in words if word.plain not in self._grammar.ignored] or words
        return tuple(join_numerals(kept, self._grammar.conjunctions))

    def _texts(self, phrase: Phrase) -> list[str]:
        texts = []
        for text in (phrase.text, *phrase.aliases):
            bare = without_notes(text)
            quoted = phrase.title or phrase.category is Category.SAYING
            parts = choices(bare, self._grammar, is_quoted=quoted)
            if parts and not quoted:
                action = self._shape(self._words(parts[0]), phrase) is Shape.ACTION
                parts = completed(parts, self._has_class, action=action)
            texts += [bare, text, *parts] if quoted else [bare, text, *parts, with_note_first(text)]
        return list(dict.fromkeys(texts))

    def _implied(self, phrase: Phrase, written: Sequence[Wording]) -> Iterator[Wording]:
        if phrase.title:
            for first, *rest in (wording.words for wording in written):
                if rest and first.plain in self._grammar.ignored & self._grammar.title_fillers:
                    yield self._wording(tuple(rest), phrase)
            return
        for text in self._texts(Phrase(phrase.text, phrase.category)):
            for name in self._names.short_forms(text) if self._is_name(text, phrase) else ():
                if words := self._words(name):
                    yield self._wording(words, phrase, is_name=True)
        for wording in written:
            for terms in (
                *self._action_named(wording),
                *self._contracted(wording),
                *self._reworded(wording),
            ):
                yield self._wording(terms, phrase, shape=wording.shape)
        for wording in written:
            for terms in self._looked_up(wording):
                yield self._wording(
                    terms, phrase, shape=wording.shape, source=WordingSource.THESAURUS
                )

    def _words(self, text: str) -> Words:
        return tuple(map(self._vocabulary.spelt, tokens(text, self._grammar)))

    def _has_class(self, text: str, letters: str) -> bool:
        return any(self._classes.has(word, letters) for word in self._words(text)[:1])

    def _is_name(self, text: str, phrase: Phrase) -> bool:
        return phrase.category in (Category.PERSON, None) and self._names.is_name(text)

    def _wording(
        self,
        words: Words,
        phrase: Phrase,
        *,
        shape: Shape | None = None,
        is_name: bool = False,
        source: WordingSource = WordingSource.LIST,
    ) -> Wording:
        terms = self.terms(words)
        setting = WordPlace.AMONG_OTHERS if len(terms) > 1 else WordPlace.ALONE
        if len(terms) == 1 and phrase.category in _LONE_SETTINGS:
            setting = _LONE_SETTINGS[phrase.category]
        shape = shape or (Shape.THING if is_name else self._shape(words, phrase))
        return Wording(words, terms, setting, shape, is_name, source)

    def _shape(self, words: Words, phrase: Phrase) -> Shape:
        if phrase.category is not None:
            shapes = {Category.ACTION: Shape.ACTION, Category.SAYING: Shape.SAYING}
            return shapes.get(phrase.category, Shape.THING)
        terms = self.terms(words)
        if len(terms) >= _SHORTEST_SENTENCE:
            return Shape.SAYING
        if not words or not self._classes.has(words[0], "IX"):
            return Shape.THING
        # In English, "water" is a verb only in "water the plants".
        has_object = len(words) > 1 and self._classes.has(words[1], "K")
        return Shape.ACTION if has_object or not self._classes.has(words[0], "N") else Shape.THING

    def _action_named(self, wording: Wording) -> Iterator[Words]:
        """The noun without its light verb: "nap" for "take a nap"."""
        verb, *rest = wording.terms
        if wording.shape is Shape.THING or not verb.aspects & self._grammar.support_verbs:
            return
        if rest and rest[0].plain == self._grammar.purpose:
            del rest[0]
        if rest and self._classes.has(rest[0], "E"):
            yield (self._vocabulary.spelt(self._vocabulary.lemma(rest[0])), *rest[1:])

    def _contracted(self, wording: Wording) -> Iterator[Words]:
        """The colloquial noun made of an adjective: spacák for spací vak."""
        if wording.shape is Shape.THING and len(wording.terms) == 2 and not wording.is_name:
            for text in sorted(self._grammar.univerbs.apply([w.text for w in wording.terms], 3)):
                yield (self._vocabulary.spelt(text),)

    def _reworded(self, wording: Wording) -> Iterator[Words]:
        """The terms with one expression replaced by another of its group."""
        terms = wording.terms
        for start, first in enumerate(terms):
            for lemma in sorted(first.lemmas | first.aspects):
                for old, replacements in self._synonyms.expressions(lemma):
                    _, *rest = self.terms(self._words(old))
                    end = start + 1 + len(rest)
                    pairs = zip(rest, terms[start + 1 : end], strict=False)
                    if end <= len(terms) and all(self._are_one(*pair) for pair in pairs):
                        for new in replacements:
                            yield (*terms[:start], *self.terms(self._words(new)), *terms[end:])

    def _are_one(self, one: Word, other: Word) -> bool:
        return not other.lemmas.isdisjoint(one.lemmas | self._synonyms.listed(one.lemmas))

    def _looked_up(self, wording: Wording) -> Iterator[Words]:
        """What the thesaurus has for the whole wording, where either is of several words."""
        entry = RowKind.VERBS if wording.shape is Shape.ACTION else RowKind.NOUNS
        key = " ".join(word.text for word in wording.terms)
        for new in sorted(self._synonyms.look_up([entry], {key})):
            if " " in key + new and (words := self._words(new)):
                yield self.terms(words)
