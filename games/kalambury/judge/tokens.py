"""Cutting a message into words, and the fillers off its ends."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from games.kalambury.judge.grammar import Grammar

_APOSTROPHE = re.compile(r"['’‘`´ʼ]")
_EMOTICON = re.compile(r"[:;]-?[dpo3]+\b|<3+\b")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|&")
_LIST_SEPARATOR = re.compile(r"[,;/\n]")
_INTERJECTION = re.compile(r"([aeiouy])\1+[hj]*|h*m{2,}|[aeou]+h+m*|a?(h+[aei]+){2,}h?|x+d+|lo+l+")
_DRAWN_OUT = re.compile(r"(.)\1+")
_LONGEST_FILLER = 5  # words
_LONGEST_INTERJECTION = 20  # letters
_MOST_CORES = 7
_MOST_CLAUSES = 12


def tokens(text: str, grammar: Grammar) -> Iterator[str]:
    """The words in lower case, without punctuation or emoji."""
    text = unicodedata.normalize("NFC", text).lower()
    for match in _TOKEN.finditer(_APOSTROPHE.sub("", _EMOTICON.sub(" ", text))):
        yield from grammar.contractions.get(match[0], match[0]).split()


def is_list(text: str, core: Sequence[str], grammar: Grammar) -> bool:
    """Whether a comma or the like cuts through the words of `core`."""
    whole = f" {' '.join(core)} "
    parts = _LIST_SEPARATOR.split(text, maxsplit=_MOST_CLAUSES)
    return len(parts) > 1 and not any(
        whole in f" {' '.join(tokens(part, grammar))} " for part in parts
    )


def without_retort(text: str, grammar: Grammar) -> str:
    """Drops the "no" of "no, a cat" and of "a cat, no?", which negates nothing."""
    no = "|".join(grammar.negations)
    return re.sub(rf"^\W*({no})\s*[,.!]|\s({no})\s*\?\W*$", " ", text, flags=re.IGNORECASE)


def _is_filler(text: str, fillers: Collection[str]) -> bool:
    if text in fillers:
        return True
    is_word = " " not in text and len(text) <= _LONGEST_INTERJECTION
    return is_word and (
        bool(_INTERJECTION.fullmatch(text))
        or (text[-1] * 3 in text and _DRAWN_OUT.sub(r"\1", text) in fillers)
    )


def cores(
    words: Sequence[str],
    fillers: Collection[str],
    openers: Collection[str],
    own: Collection[str],
    size: int,
) -> list[slice]:
    """Where the guess may lie among its fillers, and after its `openers`, shortest first.

    A filler may belong to the guess: it is one of the phrase's `own` words, or a form of one.
    """
    runs = [
        (start, end, " ".join(words[start:end]))
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_FILLER, len(words)) + 1)
    ]
    starts, ends = {0}, {len(words)}
    for start, end, text in runs:
        if start in starts and (text in openers or _is_filler(text, fillers)):
            starts.add(end)
    for start, end, text in reversed(runs):
        if end in ends and _is_filler(text, fillers):
            ends.add(start)
    spans = {
        (end - start, start)
        for start in starts
        for end in ends
        if start < end
        and (start in (0, max(starts)) or words[start] in own)
        and (end in (len(words), min(ends)) or words[end - 1] in own)
    }
    tried = sorted(spans)
    if len(tried) > _MOST_CORES:  # then those nearest to the phrase's `size`
        tried = [tried[0], *sorted(tried[1:], key=lambda span: abs(span[0] - size))[:_MOST_CORES]]
    return [slice(start, start + length) for length, start in tried]
