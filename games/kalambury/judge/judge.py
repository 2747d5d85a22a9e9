"""Verdicts on guesses."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from pathlib import Path
from threading import Lock

from games.kalambury.deck import LANGUAGES, Category, Phrase
from games.kalambury.judge.comparison import Comparison
from games.kalambury.judge.disclosure import Sentence
from games.kalambury.judge.language import JudgeLanguage
from games.kalambury.judge.likeness import same_spelling
from games.kalambury.judge.numerals import join_numerals
from games.kalambury.judge.spacing import joined, split
from games.kalambury.judge.tokens import cores, is_list, tokens, without_retort
from games.kalambury.judge.typos import is_transposed
from games.kalambury.judge.wordings import Shape, Wording, WordingSource
from games.kalambury.judge.words import Word, plain
from games.text import fold

CACHED_PHRASES = 1024  # one for each table at which somebody is drawing
SPARE_WORDS = 20  # how much longer than its phrase a guess may be
_SPARE_TERMS = 9  # the same, without its fillers
_WARM_UP_WORDS = 3
_MOST_RESPACED = 10  # words


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


class Judge:
    """Judges guesses in one language. Threads may share it; get it from `for_language`."""

    def __init__(self, language: str, cache: Path | None = None) -> None:
        """`cache` is accepted, but nothing needs keeping: the tables are read as they ship."""
        self._language = JudgeLanguage(language)
        self._grammar = grammar = self._language.grammar
        self._wordings_of = lru_cache(CACHED_PHRASES)(self._language.wordings.of)
        self._title_fillers = grammar.fillers | grammar.title_fillers

    def warm_up(self) -> None:
        """The first run through the code is slow, by some milliseconds."""
        self._language.additions.warm_up()
        words = sorted(self._grammar.action_nouns)[:_WARM_UP_WORDS]
        for category in Category:
            self.verdict(Phrase(words[0].title(), category), " ".join(words))
            self.verdict(Phrase(" ".join(words), category), f"{words[0]}x, {words[1]}")

    def verdict(self, phrase: Phrase, guess: str) -> Verdict:
        """Never raises, and does a bounded amount of work however long the guess is."""
        if guess.strip() == phrase.text.strip():  # even one made only of emoji
            return Verdict.CORRECT
        wordings = self._wordings_of(phrase)
        longest = max((len(wording.words) for wording in wordings), default=0)
        texts = list(islice(tokens(guess, self._grammar), longest + SPARE_WORDS + 1))
        if len(texts) > longest + SPARE_WORDS:
            return Verdict.WRONG
        verdict = self._find(phrase, guess, texts, longest)
        if (
            verdict is not Verdict.CORRECT
            and (rest := without_retort(guess, self._grammar)) != guess
        ):
            again = self._find(phrase, rest, list(tokens(rest, self._grammar)), longest)
            return again if again is Verdict.CORRECT else verdict
        return verdict

    def _find(self, phrase: Phrase, guess: str, texts: list[str], longest: int) -> Verdict:
        """The best verdict on any part of the guess that has only fillers around it."""
        wordings = self._wordings_of(phrase)
        plains = [fold(text) for text in texts]
        own = {word.plain for wording in wordings for word in wording.words}
        close = False
        fillers = self._title_fillers if phrase.title else self._grammar.fillers
        if longest < len(texts) <= longest + _SPARE_TERMS:
            fillers = fillers | set(self._talk(texts, wordings))
        has_subject = not phrase.title and any(each.shape is not Shape.THING for each in wordings)
        openers = self._grammar.subjects if has_subject else ()
        for core in cores(plains, fillers, openers, own, longest):
            if any(self._respaces(wording, plains[core], phrase) for wording in wordings):
                return Verdict.CORRECT
            if len(texts[core]) <= longest + _SPARE_TERMS:
                listed = "," not in phrase.text and is_list(guess, texts[core], self._grammar)
                verdict = self._weigh(phrase, texts[core], listed=listed)
                if verdict is Verdict.CORRECT or (
                    not listed and self._is_misspaced(phrase, texts[core])
                ):
                    return Verdict.CORRECT
                close = close or verdict is Verdict.CLOSE
        return Verdict.CLOSE if close else Verdict.WRONG

    def gives_away(self, phrase: Phrase, text: str) -> bool:
        """Whether `text` is a correct guess, or has the phrase or an alias within a sentence."""
        language = self._language
        texts = list(tokens(text, self._grammar))
        is_chatter = bool(texts) and all(fold(each) in self._grammar.fillers for each in texts)
        if not is_chatter and self.verdict(phrase, text) is Verdict.CORRECT:
            return True
        sentence = Sentence(texts, language.vocabulary, language.likeness)
        return any(
            sentence.holds(wording, title=phrase.title)
            for wording in language.wordings.written(phrase)
        )

    def _talk(self, texts: Sequence[str], wordings: Sequence[Wording]) -> Iterator[str]:
        """The words that are about guessing, each also with the small words next to it."""
        grammar, words = self._grammar, self._read(texts, wordings)
        own = {plain(lemma) for each in wordings for word in each.words for lemma in word.lemmas}
        for place, word in enumerate(words):
            is_own = not own.isdisjoint(map(plain, word.lemmas | word.verbs))
            if word.lemmas & grammar.talk and not word.negated and not is_own:
                yield word.plain
                for before in words[:place][-1:]:
                    if before.plain in grammar.ignored:
                        yield f"{before.plain} {word.plain}"
                for after in words[place + 1 : place + 2]:
                    if after.plain in grammar.ignored or after.plain in grammar.joiners:
                        yield f"{word.plain} {after.plain}"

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
        words = self._read(texts, wordings)
        close = False
        if wordings and self._is_only_the_object(wordings[0], words):
            wordings = [wording for wording in wordings if wording.source is WordingSource.CARD]
        for wording in wordings:
            comparison = Comparison(wording, words, self._language)
            if phrase.title:
                correct = self._is_title(wording, words)
            else:
                correct = (
                    comparison.is_correct()
                    or comparison.is_quotation()
                    or (not listed and comparison.says_more())
                )
            if correct:
                return Verdict.CORRECT
            close = close or comparison.is_close(listed=listed)
        return Verdict.CLOSE if close else Verdict.WRONG

    def _is_only_the_object(self, wording: Wording, words: Sequence[Word]) -> bool:
        """Fishing is catching fish, but "fish" is not."""
        first, *rest = self._language.wordings.terms(words)
        return (
            wording.shape is Shape.ACTION
            and not rest
            and any(first.plain == word.plain for word in wording.terms[1:])
            and not self._language.classes.has(first, "E")
        )

    def _is_misspaced(self, phrase: Phrase, texts: list[str]) -> bool:
        """Whether the guess is right with a space more or less. "Pine apple" adds nothing."""
        if phrase.title or len(texts) > _MOST_RESPACED:
            return False
        language, wordings = self._language, self._wordings_of(phrase)
        if not phrase.text[1:].islower() and any(
            language.names.same_whole(wording.words, self._read(texts, wordings))
            for wording in wordings
            if wording.source is WordingSource.CARD and wording.shape is Shape.THING
        ):
            return True
        expected = [
            word
            for wording in wordings
            if wording.source is WordingSource.CARD
            for word in wording.words
        ]
        lemmas = {lemma for word in expected for lemma in word.lemmas}
        wanted = set(map(plain, lemmas | language.synonyms.listed(lemmas)))

        def is_wanted(text: str) -> bool:
            stems = self._grammar.declension.apply([text], 3)
            return plain(text) in wanted or not wanted.isdisjoint(stems)

        own = {word.plain for word in expected}
        for respaced in (joined(texts, is_wanted), split(texts, expected, language.vocabulary)):
            if respaced == texts:
                continue
            words = self._read(respaced, wordings)
            is_exact = own.issuperset(map(plain, set(respaced) - set(texts)))
            for wording in wordings:
                if len(wording.terms) > 1 or len(respaced) < len(texts):
                    comparison = Comparison(wording, words, language)
                    if comparison.is_correct() or (is_exact and comparison.says_more()):
                        return True
        return False

    def _read(self, texts: Sequence[str], wordings: Sequence[Wording]) -> list[Word]:
        expected = [word for wording in wordings for word in wording.words]
        return self._language.vocabulary.read(texts, expected)

    def _is_title(self, wording: Wording, words: Sequence[Word]) -> bool:
        """Word for word, though a number may be in digits and a word misspelt."""
        wanted = join_numerals(wording.words, self._grammar.conjunctions)
        said = join_numerals(words, self._grammar.conjunctions)
        return len(wanted) == len(said) and all(
            same_spelling(one, other)
            or self._language.likeness.misspelt(one, other)
            or (len(said) > 1 and is_transposed(one, other))
            or (one.number == other.number and (one.text.isdecimal() or other.text.isdecimal()))
            for one, other in zip(wanted, said, strict=True)
        )


_judges: dict[str, Judge] = {}
_loading = {language: Lock() for language in LANGUAGES}


def for_language(language: str, cache: Path | None = None) -> Judge:
    """The judge of `pl`, `sk` or `en`, which the first call loads."""
    if language not in _loading:
        raise ValueError(f"no judge for {language!r}; the languages are {', '.join(LANGUAGES)}")
    with _loading[language]:
        if language not in _judges:
            _judges[language] = Judge(language, cache)
        return _judges[language]
