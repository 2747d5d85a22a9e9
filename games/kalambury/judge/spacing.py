"""Words of a guess that were run together or split."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from games.kalambury.judge.words import Vocabulary, Word, plain

_SHORTEST_PART = 3  # letters, unless it is a word of the phrase
_SHORTEST_STEM = 4
_LONGEST_COMPOUND = 100  # letters; the work grows with their square


def joined(texts: Sequence[str], is_wanted: Callable[[str], bool]) -> list[str]:
    """With "hay stack" as one word, if that is wanted and its halves are not."""
    for place, (one, other) in enumerate(pairwise(texts)):
        if is_wanted(one + other) and not is_wanted(one) and not is_wanted(other):
            return [*texts[:place], one + other, *texts[place + 2 :]]
    return list(texts)


def split(texts: Sequence[str], expected: Sequence[Word], vocabulary: Vocabulary) -> list[str]:
    """With "stargazing" as two words, if one of them is `expected`."""
    whole = {word.plain for word in expected}
    parts = whole | {
        plain(form)
        for word in expected
        for form in word.lemmas | word.stems
        if len(form) >= _SHORTEST_STEM or form in word.lemmas
    }

    def halves(text: str) -> list[str]:
        bare = plain(text)
        if len(text) <= _LONGEST_COMPOUND and bare not in parts and any(map(bare.count, parts)):
            for cut in range(len(text) - 1, 0, -1):
                one, other = text[:cut], text[cut:]
                for known, rest in ((one, other), (other, one)):
                    if plain(known) in parts and (plain(rest) in whole or is_word(rest)):
                        return [one, other]
        return [text]

    def is_word(text: str) -> bool:
        # A preposition would be a prefix: prehrať is not hrať.
        is_major = len(text) >= _SHORTEST_PART and vocabulary.grammar.is_major(plain(text))
        return is_major and vocabulary.typed(text).real

    return [half for text in texts for half in halves(text)]
