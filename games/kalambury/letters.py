"""The phrase as blanks, a few of which are uncovered as the clock runs."""

import math
import unicodedata
from collections.abc import Collection
from random import Random

BLANK = "_"
MOST_UNCOVERED = 6
_SHARES_LEFT = (2 / 3, 1 / 2, 1 / 3)  # of the clock, at each stage


def marks(seconds: int) -> list[int]:
    """The seconds that are left when more letters are uncovered."""
    return [int(seconds * share) for share in _SHARES_LEFT]


def uncover(text: str, stage: int, seed: str) -> tuple[int, ...]:
    """The places on show after that many marks: at the last, a third of the letters at most."""
    places = _covered(text)
    chosen = Random(seed).sample(places, min(len(places) // 3, MOST_UNCOVERED))
    return tuple(sorted(chosen[: math.ceil(len(chosen) * stage / len(_SHARES_LEFT))]))


def blanks(text: str, uncovered: Collection[int]) -> str:
    covered = set(_covered(text)).difference(uncovered)
    return "".join(BLANK if place in covered else char for place, char in enumerate(text))


def _covered(text: str) -> list[int]:
    """All but spaces and punctuation, unless the phrase has nothing else."""
    places = [n for n, char in enumerate(text) if unicodedata.category(char)[0] not in "PZ"]
    return places or list(range(len(text)))
