"""Verdicts on guesses."""

import re
from enum import StrEnum
from functools import cache

from games.kalambury.deck import Phrase
from games.text import fold


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


class Judge:
    def verdict(self, phrase: Phrase, guess: str) -> Verdict:
        words = _words(guess)
        wordings = [_words(text) for text in (phrase.text, *phrase.aliases)]
        if words in wordings:
            return Verdict.CORRECT
        return Verdict.CLOSE if set(words) & set(wordings[0]) else Verdict.WRONG

    def gives_away(self, phrase: Phrase, text: str) -> bool:
        said = f" {' '.join(_words(text))} "
        return any(f" {' '.join(_words(each))} " in said for each in (phrase.text, *phrase.aliases))


@cache
def for_language(language: str) -> Judge:
    return Judge()
