"""Model-labelled guesses, in files named `LANGUAGE-SET.tsv`.

The judge is tuned on `development`, and `misjudged` has the rest of those rows: the ones that it
gets wrong. Whoever reads a mistake in `held-out` moves the row to one of them and writes a new one.
"""

import csv
import random
from pathlib import Path
from typing import NamedTuple

from games.kalambury.deck import Category, Phrase
from games.kalambury.decks import builtin
from games.text import fold

FOLDER = Path(__file__).parent
_CATEGORIES = {"title": Category.SAYING, "animal": Category.PERSON}


class Case(NamedTuple):
    phrase: Phrase
    guess: str
    accept: bool
    kind: str


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Case(_phrase(row), row["guess"], row["verdict"] == "accept", row["kind"]) for row in rows
    ]


def noun_pairs(language: str, count: int) -> list[Case]:
    """Two nouns of the built-in deck with no comma between them, against the second."""
    nouns = [
        Phrase(phrase.text, phrase.category)
        for phrase in builtin(language).phrases
        if phrase.category in (Category.OBJECT, Category.PERSON)
        and phrase.text.isalpha()
        and phrase.text.islower()
    ]
    dice = random.Random(7)
    pairs = (dice.sample(nouns, 2) for _ in range(count))
    return [Case(card, fold(f"{other.text} {card.text}"), False, "list") for other, card in pairs]


def _phrase(row: dict[str, str]) -> Phrase:
    name = row["category"]
    return Phrase(row["phrase"], _CATEGORIES.get(name) or Category(name), title=name == "title")
