"""Whether a phrase stands within a longer sentence."""

from collections.abc import Sequence

from games.kalambury.judge.likeness import Likeness, WordPlace, same_spelling
from games.kalambury.judge.wordings import Wording
from games.kalambury.judge.words import Vocabulary, Word
from games.text import fold

_MOST_INFLECTED = 40  # words; in a longer message only the phrase's own spelling is sought


class Sentence:
    """Typos and synonyms do not count here: a turn must not be lost to a chance word."""

    def __init__(self, texts: Sequence[str], vocabulary: Vocabulary, likeness: Likeness) -> None:
        self._vocabulary, self._likeness = vocabulary, likeness
        self._words = list(zip(texts, map(fold, texts), strict=True))
        ignored = vocabulary.grammar.ignored
        self._terms = [(text, plain) for text, plain in self._words if plain not in ignored]

    def holds(self, wording: Wording, *, title: bool) -> bool:
        # "I'm drawing" and "wait" are chatter, even if the card says "draw" or "waiting".
        exact = title or wording.setting is WordPlace.ALONE or len(self._words) > _MOST_INFLECTED
        if self._has_run(wording.words, self._words, None):
            return True
        return not exact and self._has_run(wording.terms, self._terms, wording.setting)

    def _has_run(
        self, wanted: Sequence[Word], said: Sequence[tuple[str, str]], setting: WordPlace | None
    ) -> bool:
        return any(
            all(self._is(word, *said[start + step], setting) for step, word in enumerate(wanted))
            for start in range(len(said) - len(wanted) + 1)
        )

    def _is(self, wanted: Word, text: str, plain: str, setting: WordPlace | None) -> bool:
        """Whether `text` is the word or, given the word's setting, a form of it."""
        if plain == wanted.plain:
            return same_spelling(wanted, self._vocabulary.typed(text))
        if setting is None or plain[:1] != wanted.plain[:1]:
            return False
        said = self._vocabulary.spelt(text)
        if setting is WordPlace.AMONG_OTHERS:
            return self._likeness.inflected(wanted, said, setting)
        return (
            not self._vocabulary.grammar.is_everyday(plain)
            and bool(wanted.lemmas & said.lemmas)
            and self._likeness.inflected(wanted, said, setting)
        )
