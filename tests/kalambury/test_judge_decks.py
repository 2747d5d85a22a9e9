"""No card of a built-in deck is won by the words of another, unless they say more than it does.

A deck has millions of pairs of a card and a text, so only those that `Sieve` lets through go to the
judge, with one more at random for each card.
"""

import random
from collections import defaultdict
from functools import cache

import pytest
from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.kalambury.deck import LANGUAGES
from games.kalambury.decks import builtin
from games.kalambury.judge import Verdict, for_language
from games.kalambury.judge.synonyms import RowKind
from games.kalambury.judge.tokens import tokens
from games.kalambury.judge.words import plain
from tests.kalambury.guesses import FOLDER, read_cases

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
TWO_MEANINGS = {
    ("pilot do telewizora", "pilot"),
    ("pilot do telewizora", "lotnik"),
    ("wentylator", "wiatrak"),
    ("czarodziej", "iluzjonista"),
}
WORD_FOR_WORD = {"inflection", "gerund", "aspect", "diminutive", "synonym", "typo"}


def letters(words):
    return "".join(word.plain for word in words)


class Sieve:
    """Finds the texts that have, for each word of a card, one that any rule could link to it."""

    def __init__(self, language, texts):
        self.language = for_language(language)._language
        self.vocabulary = self.language.vocabulary
        self.grammar = self.vocabulary.grammar
        self.by_key, self.by_typo = defaultdict(set), defaultdict(set)
        self.spellings = {}
        for text in texts:
            words = [self.vocabulary.typed(token) for token in tokens(text, self.grammar)]
            terms = self.language.wordings.terms(words)
            self.spellings[text] = f"{letters(words)} {letters(terms)}"
            for word in {*words, *terms}:
                for key in self.keys(word):
                    self.by_key[key].add(text)
                for sound in () if word.real else {word.plain, *word.sounds}:
                    self.by_typo[sound].add(text)
        self.typos = list(self.by_typo)
        self.linked_to = cache(self.linked_to)
        self.all_letters = " ".join(self.spellings.values())

    def keys(self, word):
        grammar = self.grammar
        keys = {word.text, *word.lemmas, *word.stems, *word.bases, *word.aspects}
        for rules in (grammar.adjectives, grammar.feminines, grammar.noun_verbs):
            keys |= rules.apply(word.lemmas, 3)
        keys |= {verb.removeprefix(p) for verb in word.aspects for p in grammar.aspect_prefixes}
        keys |= self.language.synonyms.listed(keys) | self.vocabulary.sounds(word.stems)
        numbers = set() if word.number is None else {str(word.number)}
        return set(map(plain, keys | self.language.likeness._level(keys))) | numbers

    def linked_to(self, word):
        entries = (RowKind.NOUNS, RowKind.VERBS, RowKind.LOOSE)
        keys = self.keys(word) | set(
            map(plain, self.language.synonyms.look_up(entries, word.lemmas))
        )
        texts = set().union(*(self.by_key.get(key, ()) for key in keys))
        for sound in {word.plain, *word.sounds}:
            near = process.extract(
                sound, self.typos, scorer=OSA.distance, score_cutoff=2, limit=None
            )
            texts.update(*(self.by_typo[typo] for typo, _, _ in near))
        if alike := [typo for typo in self.typos if typo[:2] == word.plain[:2]]:
            forms = self.vocabulary.forms(word)
            for typo in alike:
                if process.extractOne(typo, forms, scorer=OSA.distance, score_cutoff=1):
                    texts |= self.by_typo[typo]
        return texts

    def suspects(self, phrase):
        texts = set()
        for wording in self.language.wordings.of(phrase):
            first, *rest = terms = wording.terms
            needed = [word for word in rest if word.plain not in self.grammar.joiners]
            found = [self.linked_to(word) for word in needed]
            if not needed or not self.may_lose(first):
                like = (
                    self.linked_to(self.vocabulary.spelt(self.grammar.like))
                    if len(terms) > 2
                    else set()
                )
                found.append(self.linked_to(first) | like)
            texts |= set.intersection(*found)
            for run in {letters(wording.words), letters(terms)}:
                if run in self.all_letters:
                    texts.update(text for text, spelt in self.spellings.items() if run in spelt)
        return texts

    def says_more(self, phrase, text):
        """As "rubber duck" does of "duck"."""
        terms = self.language.wordings.terms
        said = terms([self.vocabulary.typed(token) for token in tokens(text, self.grammar)])
        return any(len(said) > len(each.terms) for each in self.language.wordings.of(phrase))

    def may_lose(self, word):
        return word.plain == self.grammar.like or word.aspects & self.grammar.support_verbs


def texts_of(phrase):
    return (phrase.text, *phrase.aliases)


def accepts(language, phrase, guess):
    return for_language(language).verdict(phrase, guess) is Verdict.CORRECT


def test_every_phrase_and_alias_wins_its_own_card(language):
    refused = [
        (phrase.text, text)
        for phrase in builtin(language).phrases
        for text in texts_of(phrase)
        if not accepts(language, phrase, f"{text.upper()}?")
    ]
    assert refused == []


def test_no_phrase_or_alias_wins_another_card(language):
    phrases = builtin(language).phrases
    owners = defaultdict(set)
    for phrase in phrases:
        for text in texts_of(phrase):
            owners[text].add(phrase)
    sieve = Sieve(language, owners)
    texts, dice = sorted(owners), random.Random(1)
    collisions = [
        (phrase.text, text)
        for phrase in phrases
        for text in sorted({*sieve.suspects(phrase), dice.choice(texts)})
        if owners[text] != {phrase}
        and not sieve.says_more(phrase, text)
        and accepts(language, phrase, text)
    ]
    assert set(collisions) <= TWO_MEANINGS


def test_the_sieve_lets_through_every_likeness_of_words(language):
    cases = read_cases(FOLDER / f"{language}-development.tsv")
    cases = [case for case in cases if case.accept and case.kind in WORD_FOR_WORD]
    cases = [case for case in cases if case.phrase.category != "saying"]  # some lose a word
    sieve = Sieve(language, {case.guess for case in cases})
    assert len(cases) > 50
    assert [case for case in cases if case.guess not in sieve.suspects(case.phrase)] == []
