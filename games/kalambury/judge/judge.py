"""Verdicts on guesses."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from pathlib import Path
from threading import Lock

from games.kalambury.deck import LANGUAGES, Category, Phrase
from games.kalambury.judge.comparison import Comparison
from games.kalambury.judge.disclosure import Sentence
from games.kalambury.judge.grammar import read_grammar, read_synonyms
from games.kalambury.judge.likeness import Likeness, same_spelling
from games.kalambury.judge.numerals import join_numerals
from games.kalambury.judge.tokens import cores, tokens
from games.kalambury.judge.wordings import Wording, Wordings
from games.kalambury.judge.words import Vocabulary, Word
from games.text import fold

CACHED_PHRASES = 1024  # one for each table at which somebody is drawing
SPARE_WORDS = 20  # how much longer than its phrase a guess may be
_SPARE_TERMS = 4  # the same, without its fillers
_WARM_UP_GROUPS = 10
_LIST_SEPARATOR = re.compile(r"[,;/\n]")


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


class Judge:
    """Judges guesses in one language. Threads may share it; get it from `for_language`."""

    def __init__(self, language: str, cache: Path | None = None) -> None:
        # Imported here, so that simplemma loads only when a language does.
        from games.kalambury.judge.dictionary import Dictionary

        self._grammar = grammar = read_grammar(language)
        dictionary = Dictionary(language, grammar.accented_letters, cache)
        self._vocabulary = Vocabulary(grammar, dictionary)
        synonyms = read_synonyms(language)
        self._likeness = Likeness(self._vocabulary, synonyms)
        self._wordings = Wordings(self._vocabulary, synonyms)
        self._wordings_of = lru_cache(CACHED_PHRASES)(self._wordings.of)
        # Python's first run through the code is slow; no player should wait for it.
        for group in synonyms[-_WARM_UP_GROUPS:]:
            self.verdict(Phrase(" ".join(group)), fold(" ".join(reversed(group))))

    def verdict(self, phrase: Phrase, guess: str) -> Verdict:
        """Never raises, and does a bounded amount of work however long the guess is."""
        if guess.strip() == phrase.text.strip():  # even one made only of emoji
            return Verdict.CORRECT
        wordings = self._wordings_of(phrase)
        longest = max((len(wording.words) for wording in wordings), default=0)
        texts = list(islice(tokens(guess, self._grammar), longest + SPARE_WORDS + 1))
        if len(texts) > longest + SPARE_WORDS:
            return Verdict.WRONG
        plains = [fold(text) for text in texts]
        own = {word.plain for wording in wordings for word in wording.words}
        listed = bool(_LIST_SEPARATOR.search(guess)) and not _LIST_SEPARATOR.search(phrase.text)
        close = False
        for core in cores(plains, self._fillers(phrase), own):
            if any(self._respaces(wording, plains[core], phrase) for wording in wordings):
                return Verdict.CORRECT
            if len(texts[core]) <= longest + _SPARE_TERMS:
                verdict = self._weigh(phrase, texts[core], listed=listed)
                if verdict is Verdict.CORRECT:
                    return verdict
                close = close or verdict is Verdict.CLOSE
        return Verdict.CLOSE if close else Verdict.WRONG

    def gives_away(self, phrase: Phrase, text: str) -> bool:
        """Whether `text` is a correct guess, or has the phrase or an alias within a sentence."""
        if self.verdict(phrase, text) is Verdict.CORRECT:
            return True
        sentence = Sentence(list(tokens(text, self._grammar)), self._vocabulary, self._likeness)
        return any(
            sentence.holds(wording, title=phrase.title)
            for wording in self._wordings.written(phrase)
        )

    def _fillers(self, phrase: Phrase) -> frozenset[str]:
        if phrase.title:
            return self._grammar.fillers | self._grammar.title_fillers
        if phrase.category in (Category.ACTION, Category.SAYING):
            return self._grammar.fillers | self._grammar.subjects
        return self._grammar.fillers

    def _respaces(self, wording: Wording, plains: Sequence[str], phrase: Phrase) -> bool:
        """The same letters, as "a spider man" is to "Spiderman". A title may have any accents."""
        wanted = [word.plain for word in wording.words]
        if phrase.title:
            return "".join(plains) == "".join(wanted)
        terms = [plain for plain in plains if plain not in self._grammar.ignored]
        return any(
            len(one) != len(other) and "".join(one) == "".join(other)
            for one, other in ((wanted, plains), ([word.plain for word in wording.terms], terms))
        )

    def _weigh(self, phrase: Phrase, texts: Sequence[str], *, listed: bool) -> Verdict:
        wordings = self._wordings_of(phrase)
        words = self._vocabulary.read(texts, [word for each in wordings for word in each.words])
        terms = self._wordings.terms(words)
        close = False
        for wording in wordings:
            comparison = Comparison(wording, terms, self._likeness, self._grammar)
            if self._is_title(wording, words) if phrase.title else comparison.is_correct():
                return Verdict.CORRECT
            close = close or comparison.is_close(listed=listed)
        return Verdict.CLOSE if close else Verdict.WRONG

    def _is_title(self, wording: Wording, words: Sequence[Word]) -> bool:
        """Word for word, though a number may be in digits."""
        wanted = join_numerals(wording.words, self._grammar.conjunctions)
        said = join_numerals(words, self._grammar.conjunctions)
        return len(wanted) == len(said) and all(
            same_spelling(one, other)
            or (one.number == other.number and (one.text.isdecimal() or other.text.isdecimal()))
            for one, other in zip(wanted, said, strict=True)
        )


_judges: dict[str, Judge] = {}
_loading = {language: Lock() for language in LANGUAGES}


def for_language(language: str, cache: Path | None = None) -> Judge:
    """The judge of `pl`, `sk` or `en`. The first call takes seconds: make it in a worker thread.

    With a `cache` folder, it takes that long only in the first process ever to make it.
    """
    if language not in _loading:
        raise ValueError(f"no judge for {language!r}; the languages are {', '.join(LANGUAGES)}")
    with _loading[language]:
        if language not in _judges:
            _judges[language] = Judge(language, cache)
        return _judges[language]
