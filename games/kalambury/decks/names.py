"""What people call columns, categories and other values, in Polish, Slovak and English."""

import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from games.kalambury.deck import Category, Difficulty, WordKind
from games.text import fold

_T = TypeVar("_T")
_LONGEST_NAME = 60


class Column(StrEnum):
    CATEGORY = "category"
    PHRASE = "phrase"
    ALIASES = "aliases"
    DIFFICULTY = "difficulty"
    TITLE = "title"
    KINDS = "kinds"
    GUESS = "guess"


class Label(NamedTuple):
    """What a category's name says about a phrase."""

    category: Category
    title: bool = False


def _by_name(names: Mapping[_T, str]) -> dict[str, _T]:
    """Turns lists of names, with _ for a space, into a look-up table."""
    return {
        name.replace("_", " "): value for value, listed in names.items() for name in listed.split()
    }


_COLUMNS = _by_name(
    {
        Column.CATEGORY: "category categories kategoria kategorie type typ rodzaj druh",
        Column.PHRASE: "phrase phrases haslo hasla heslo hesla fraza frazy",
        Column.ALIASES: """aliases alias aliasy synonyms synonym synonimy synonim synonyma
            synonymum alternatives alternatywy alternativy variants warianty varianty""",
        Column.DIFFICULTY: """difficulty level trudnosc poziom poziom_trudnosci obtiaznost
            narocnost uroven""",
        Column.TITLE: "title tytul nazov titul",
        Column.KINDS: "kinds word_kinds parts_of_speech czesci_mowy slovne_druhy",
        Column.GUESS: "guess guesses answer odpowiedz proba strzal zgadywanie tip odpoved pokus",
    }
)
# These head the phrases only if no column has a better name.
_VAGUE_PHRASE_COLUMNS = _by_name(
    {
        Column.PHRASE: """word words term text name prompt slowo slowa wyraz wyrazenie zwrot tekst
            nazwa tresc slovo slova vyraz vyrazy pojem zadanie"""
    }
)
_LABELS = _by_name(
    {
        Label(Category.ACTION): """action actions activity activities verb verbs czynnosc czynnosci
            akcja akcje czasownik czasowniki cinnost cinnosti akcia akcie aktivita aktivity
            sloveso slovesa""",
        Label(Category.OBJECT): """object objects thing things item items building buildings
            przedmiot przedmioty rzecz rzeczy obiekt obiekty budynek budynki predmet predmety
            vec veci objekt objekty budova budovy""",
        Label(Category.SAYING): """saying sayings proverb proverbs idiom idioms powiedzenie
            powiedzenia powiedzonko powiedzonka przyslowie przyslowia prislovie prislovia
            porekadlo porekadla uslovie uslovia rcenie rcenia vyrok vyroky""",
        Label(Category.SAYING, title=True): """title titles film films movie movies tytul tytuly
            filmy filmu filmow nazov nazvy titul tituly filmov""",
        Label(Category.PERSON): """person persons people character characters animal animals osoba
            osoby postac postacie postaci ludzie zwierze zwierzeta zwierzak postava postavy ludia
            zviera zvierata""",
    }
)
_NUMBERED_LABELS = {str(number): Label(category) for number, category in enumerate(Category, 1)}
_CONJUNCTIONS = {"or", "and", "lub", "albo", "i", "oraz", "czy", "alebo", "a", "ci"}
_DRAWABLE_NAMES = {"film", "movie", "building", "budynek", "budova"}
_DIFFICULTIES = _by_name(
    {
        Difficulty.EASY: "easy 1 latwe latwy latwa lahke lahky lahka",
        Difficulty.MEDIUM: "medium normal 2 srednie sredni srednia stredne stredny stredna",
        Difficulty.HARD: "hard difficult 3 trudne trudny trudna tazke tazky tazka",
    }
)
_FLAGS = _by_name(
    {True: "yes y true 1 x tak t prawda ano pravda", False: "no n false 0 nie falsz nepravda"}
)
_KINDS = _by_name(
    {
        WordKind.NOUN: "noun rzeczownik podstatne",
        WordKind.VERB: "verb czasownik sloveso",
        WordKind.ADJECTIVE: "adjective przymiotnik pridavne",
        WordKind.ADVERB: "adverb przyslowek prislovka",
        WordKind.PRONOUN: "pronoun zaimek zameno",
        WordKind.NUMERAL: "numeral liczebnik cislovka",
        WordKind.PREPOSITION: "preposition przyimek predlozka",
        WordKind.CONJUNCTION: "conjunction spojnik spojka",
        WordKind.PARTICLE: "particle partykula castica",
    }
)


def column_named(cell: str, *, vaguely: bool = False) -> Column | None:
    name = _key(cell.partition("(")[0])  # "aliases (optional)"
    return (_VAGUE_PHRASE_COLUMNS if vaguely else _COLUMNS).get(name)


def label_named(cell: str) -> Label | None:
    """The category that a cell names in words, such as "Osoby", "1. action" or "osoba/zwierzę"."""
    words = [word for word in _key(cell).split() if word not in _CONJUNCTIONS]
    if words and words[0] in _NUMBERED_LABELS:
        del words[0]
    if not words or not all(word in _LABELS for word in words):
        return None
    first, *others = {_LABELS[word] for word in words}
    if any(other.category != first.category for other in others):
        return None
    return Label(first.category) if others else first


def label_of(cell: str) -> Label | None:
    """The category that a cell gives by name, or by its number on the card."""
    return _NUMBERED_LABELS.get(cell.removesuffix(".0")) or label_named(cell)


def is_drawable_name(cell: str) -> bool:
    """Whether a category's name is more likely a phrase when it stands alone."""
    return _key(cell) in _DRAWABLE_NAMES


def difficulty_of(cell: str) -> Difficulty | None:
    return _DIFFICULTIES.get(_key(cell))


def flag_of(cell: str) -> bool | None:
    return _FLAGS.get(_key(cell))


def kinds_of(cell: str) -> tuple[WordKind, ...] | None:
    # Slovak calls nouns and adjectives "podstatné meno" and "prídavné meno".
    words = [word for word in re.findall(r"\w+", fold(cell)) if word != "meno"]
    if not words or not all(word in _KINDS for word in words):
        return None
    return tuple(_KINDS[word] for word in words)


def _key(cell: str) -> str:
    return _words(cell) if len(cell) <= _LONGEST_NAME else ""


@lru_cache(maxsize=256)
def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFKC", cell))))
