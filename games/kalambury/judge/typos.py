"""Which non-words are slips in typing a word."""

from itertools import pairwise

from rapidfuzz.distance import OSA, Prefix

from games.kalambury.judge.words import VOWELS, Word

_FEW_LETTERS = 3
_SHORTEST_WITH_TYPO = 4
_LONGEST_SHORT_WORD = 6  # one letter from such a word there is often another, which we may not know
_SHORTEST_WITH_TWO_TYPOS = 11
# Runs of neighbouring keys on a phone, and then letters that are taken for each other.
_RUNS = """qwertyuiop asdfghjkl zxcvbnm qawsedrftgyhujikolp azsxdcfvgbhnjmk szdxfcgvhbjnkml
    bp dt gk vf vw cs ck zy ij iy"""
_NEIGHBOURS = {frozenset(pair) for run in _RUNS.split() for pair in pairwise(run)}


def is_clipped(wanted: Word, said: Word) -> bool:
    """As "heli" is."""
    is_short = _SHORTEST_WITH_TYPO <= len(said.plain) <= len(wanted.plain) - _FEW_LETTERS
    return is_short and wanted.plain.startswith(said.plain)


def is_transposed(wanted: Word, said: Word) -> bool:
    """As "wojyn" is, which cannot be meant for another form of "wojny"."""
    has_its_letters = wanted.number is None and sorted(wanted.plain) == sorted(said.plain)
    return not said.real and has_its_letters and OSA.distance(wanted.plain, said.plain) == 1


def has_other_vowels(wanted: Word, said: Word) -> bool:
    """As "dinasour" has."""
    consonants = VOWELS.sub("", wanted.plain)
    return (
        len(consonants) > _FEW_LETTERS
        and consonants == VOWELS.sub("", said.plain)
        and OSA.distance(wanted.plain, said.plain) <= 2
    )


def within_slips(wanted: Word, said: Word) -> bool:
    length = len(wanted.plain)
    slips = (length >= _SHORTEST_WITH_TYPO) + (length >= _SHORTEST_WITH_TWO_TYPOS)
    by_eye = OSA.distance(wanted.plain, said.plain)
    by_ear = min(OSA.distance(right, typed) for right in wanted.sounds for typed in said.sounds)
    if length <= _LONGEST_SHORT_WORD and not is_likely_slip(wanted.plain, said.plain):
        return length >= _SHORTEST_WITH_TYPO and any(
            is_likely_slip(right, typed) for right in wanted.sounds for typed in said.sounds
        )
    return by_eye <= slips or (by_ear <= slips and by_eye <= slips + 1)


def is_likely_slip(right: str, typed: str) -> bool:
    """Two letters swapped, one lost, or one that is near on the keyboard or to the ear."""
    if OSA.distance(right, typed) != 1:
        return False
    at = Prefix.similarity(right, typed)
    if len(typed) < len(right):
        return at > 0  # without its first letter, it is a rhyme
    if sorted(typed) == sorted(right):
        return True
    meant = right[at] if len(typed) == len(right) else right[max(at - 1, 0) : at + 1]
    if len(typed) > len(right) and at and VOWELS.match(typed[at]):
        return True
    return any(_are_near(letter, typed[at]) for letter in meant)


def _are_near(one: str, other: str) -> bool:
    return one == other or {one, other} in _NEIGHBOURS or not VOWELS.sub("", one + other)
