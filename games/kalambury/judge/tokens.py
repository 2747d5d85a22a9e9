"""Cutting a message into words, and the fillers off its ends."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from games.kalambury.judge.grammar import Grammar

_APOSTROPHE = re.compile(r"['’‘`´ʼ]")
_EMOTICON = re.compile(r"[:;]-?[dpo3]+\b|<3+\b")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|&")
_LONGEST_FILLER = 4  # words
_MOST_CORES = 6


def tokens(text: str, grammar: Grammar) -> Iterator[str]:
    """The words in lower case, without punctuation or emoji."""
    text = unicodedata.normalize("NFC", text).lower()
    for match in _TOKEN.finditer(_APOSTROPHE.sub("", _EMOTICON.sub(" ", text))):
        yield from grammar.contractions.get(match[0], match[0]).split()


def cores(words: Sequence[str], fillers: Collection[str], own: Collection[str]) -> list[slice]:
    """Where the guess may lie among its fillers, shortest first.

    A filler may belong to the guess: it is one of the phrase's `own` words, or a form of one.
    """
    runs = [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_FILLER, len(words)) + 1)
        if " ".join(words[start:end]) in fillers
    ]
    starts, ends = [0], [len(words)]
    for start, end in runs:
        if start in starts:
            starts.append(end)
    for start, end in reversed(runs):
        if end in ends:
            ends.append(start)
    spans = {
        (end - start, start)
        for start in starts
        for end in ends
        if start < end
        and (start in (0, max(starts)) or words[start] in own)
        and (end in (len(words), min(ends)) or words[end - 1] in own)
    }
    return [slice(start, start + length) for length, start in sorted(spans)[:_MOST_CORES]]
