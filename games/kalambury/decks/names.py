"""What people call columns, categories and other values, in Polish, Slovak and English."""

import re
import unicodedata
from collections.abc import Mapping
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from games.kalambury.deck import Category, Difficulty, WordKind
from games.text import fold

_T = TypeVar("_T")
_LONGEST_NAME = 60
_LONGEST_QUESTION = 150


class Column(StrEnum):
    CATEGORY = "category"
    PHRASE = "phrase"
    ALIASES = "aliases"
    DIFFICULTY = "difficulty"
    TITLE = "title"
    KINDS = "kinds"
    GUESS = "guess"


class Fit(IntEnum):
    """How surely a column's name says that the phrases are in it."""

    NONE = 0
    WEAK = 1  # "name"
    HINTED = 2  # "What should we draw?"
    USUAL = 3  # "word"
    EXACT = 4  # "phrase"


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
_PHRASE_NAMES = _by_name(
    {
        Fit.USUAL: """word words term terms prompt prompts suggestion suggestions idea ideas charade
            charades slowo slowa slowko slowka wyraz wyrazy wyrazenie zwrot propozycja pomysl slovo
            slova slovicko vyraz vyrazy pojem pojmy zadanie navrh napad""",
        Fit.WEAK: "name text value label entry card answer solution title nazwa tresc tytul nazov",
    }
)
_PHRASE_HINT = re.compile(r"\b(draw|(na)?rys[ou]|(na)?kresl|kalambur|pictionary|skribbl)")
_FORM_NAME = re.compile(
    r"\b(time ?stamp|e ?mail|(start|completion) time|submitted|sygnatura czasowa"
    r"|znacznik czasu|casova (peciatka|znacka))\b"
)
_PERSON_NAME = re.compile(r"\b(name|who|imie|nazwisko|kto|meno|volas|player|gracz|hrac)\b")
_SIDE_NAME = re.compile(
    r"\b(id|lp|nr|no|index|count|length|frequency|rank|score|points?|year|date|hints?|clues?"
    r"|notes?|remarks?|comments?|descriptions?|definition|meaning|tags?|authors?|source|url|link|image"
    r"|emoji|languages?|meta|metadata|nick|nickname|user|username|genre|theme|topic|opis|uwagi"
    r"|podpowiedz|autor|rok|punkty|temat|popis|poznamka|napoveda|datum|tema)( ?\d+)?$"
    r"|^(taboo|forbidden|banned|zakazane)|\b(your|twoje|tvoje|vase) (name|imie|meno)"
)
# What lists are sorted by, besides the categories of the card.
_TOPIC_NAMES = """sport sports food foods drink drinks fruit fruits vegetables job jobs profession
    professions occupation occupations place places location locations countries cities nature
    plants music songs books games tv shows cartoons celebrities brands vehicles transport
    transportation clothes clothing tools technology science history geography holidays hobbies
    emotions household body school weather colors colours instruments noun nouns adjective
    adjectives misc miscellaneous other random sporty jedzenie napoje owoce warzywa zawod zawody
    miejsce miejsca kraje panstwa miasta przyroda natura rosliny muzyka piosenki ksiazki gry
    seriale bajki marki pojazdy ubrania narzedzia nauka historia geografia swieta emocje kolory
    instrumenty rzeczowniki przymiotniki inne rozne jedlo jedla ovocie zelenina povolanie povolania
    miesto miesta krajiny mesta priroda rastliny hudba piesne knihy hry serialy rozpravky znacky
    doprava oblecenie naradie veda sviatky farby nastroje ine"""
_TOPICS = frozenset(_TOPIC_NAMES.split())
_PLURAL = re.compile(r"(s|people|ci|cje|cie|ki|ky|czy|ty|my|by|vy|ly|nia|ata|eta|wia|via|dla|dia)$")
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


def column_named(cell: str) -> Column | None:
    return _COLUMNS.get(_column_key(cell))


@lru_cache(maxsize=256)
def phrase_fit(cell: str) -> Fit:
    name = _column_key(cell)
    if _COLUMNS.get(name) == Column.PHRASE:
        return Fit.EXACT
    if name in _PHRASE_NAMES:
        return _PHRASE_NAMES[name]
    if name in _COLUMNS or is_side_column(cell):
        return Fit.NONE
    is_hinted = _PHRASE_HINT.search(name) or any(
        _COLUMNS.get(word) == Column.PHRASE or _PHRASE_NAMES.get(word) == Fit.USUAL
        for word in re.findall("[a-z]+", name)
    )
    return Fit.HINTED if is_hinted else Fit.NONE


def is_form_column(cell: str) -> bool:
    """Whether it shows the table to be the answers to a form."""
    return bool(_FORM_NAME.search(_column_key(cell)))


def is_side_column(cell: str, *, in_form: bool = False) -> bool:
    """Whether the name is that of a column which never holds the phrases."""
    name = _column_key(cell)
    is_person = in_form and _PERSON_NAME.search(name) and phrase_fit(cell) < Fit.HINTED
    return bool(is_person or _SIDE_NAME.search(name) or _FORM_NAME.search(name))


def is_topic(cell: str) -> bool:
    """Whether lists are sorted by it: a category, a difficulty in words, or such as "Food"."""
    words = [word for word in _key(cell).split() if word not in _CONJUNCTIONS]
    return (
        bool(words)
        and not words[-1].isdecimal()
        and (
            all(word in _TOPICS or word in _LABELS for word in words)
            or bool(label_named(cell) or difficulty_named(cell))
        )
    )


def is_plural(cell: str) -> bool:
    """Of a category's or a topic's name."""
    return bool(_PLURAL.search(_key(cell)))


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


def difficulty_named(heading: str) -> Difficulty | None:
    """As in "Easy" and "hard words"."""
    first, _, rest = _key(heading).partition(" ")
    found = _DIFFICULTIES.get(first) if first.isalpha() else None
    return found if found and (not rest or phrase_fit(rest) >= Fit.USUAL) else None


def flag_of(cell: str) -> bool | None:
    return _FLAGS.get(_key(cell))


def kinds_of(cell: str) -> tuple[WordKind, ...] | None:
    # Slovak calls nouns and adjectives "podstatné meno" and "prídavné meno".
    words = [word for word in re.findall(r"\w+", fold(cell)) if word != "meno"]
    if not words or not all(word in _KINDS for word in words):
        return None
    return tuple(_KINDS[word] for word in words)


def _column_key(cell: str) -> str:
    return _words(cell.partition("(")[0][:_LONGEST_QUESTION])  # "aliases (optional)"


def _key(cell: str) -> str:
    return _words(cell) if len(cell) <= _LONGEST_NAME else ""


@lru_cache(maxsize=256)
def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFKC", cell))))
