"""Phrases and decks."""

from enum import StrEnum

from msgspec import Struct

LANGUAGES = ("pl", "sk", "en")


class Category(StrEnum):
    ACTION = "action"
    OBJECT = "object"
    SAYING = "saying"  # or title
    PERSON = "person"  # or animal


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class WordKind(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    PRONOUN = "pronoun"
    NUMERAL = "numeral"
    PREPOSITION = "preposition"
    CONJUNCTION = "conjunction"
    PARTICLE = "particle"


class Phrase(Struct, frozen=True, omit_defaults=True):
    """One thing to draw. A phrase without a category fits every square."""

    text: str
    category: Category | None = None
    aliases: tuple[str, ...] = ()
    title: bool = False
    difficulty: Difficulty | None = None
    kinds: tuple[WordKind, ...] = ()


class Deck(Struct, frozen=True):
    """The first `favoured` phrases get half of the draws, so a few do not drown among many."""

    language: str
    phrases: tuple[Phrase, ...]
    favoured: int = 0
