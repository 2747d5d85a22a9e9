import re
import shutil
import subprocess
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest

from games.kalambury.deck import LANGUAGES, Category
from games.kalambury.decks import builtin, export_csv, read_deck
from games.kriskros import lexicon
from games.text import fold

SYSTEM_DICTIONARIES = Path("/usr/share/hunspell")
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")

every_language = pytest.mark.parametrize("language", LANGUAGES)


def wordings(language):
    return [text for phrase in builtin(language).phrases for text in (phrase.text, *phrase.aliases)]


def misspelt(language, dictionary):
    if not shutil.which("hunspell") or not dictionary.with_suffix(".dic").exists():
        pytest.skip(f"needs the hunspell command and its {dictionary.name} dictionary")
    known = Path(__file__).parent / "known_words" / f"{language}.txt"
    words = set(WORD.findall(" ".join(wordings(language))))
    words -= set(known.read_text(encoding="utf-8").split())
    checked = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary, "-L"],
        input="\n".join(sorted(words)) + "\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return checked.stdout.split()


@every_language
def test_no_word_is_vulgar(language):
    words = WORD.findall(" ".join(wordings(language)))
    assert [word for word in words if lexicon.builtin(language).is_vulgar(word)] == []


def test_the_polish_deck_is_as_large_as_the_box():
    sizes = Counter(phrase.category for phrase in builtin("pl").phrases)
    assert sizes == dict.fromkeys(Category, 326)


@pytest.mark.parametrize("language", ["sk", "en"])
def test_the_other_decks_are_large_enough(language):
    phrases = builtin(language).phrases
    assert len(phrases) >= 600
    assert {phrase.category for phrase in phrases} == set(Category)


def test_an_unknown_language():
    with pytest.raises(ValueError, match="no built-in deck"):
        builtin("de")


@every_language
def test_a_deck_reads_as_a_players_file(language):
    phrases = builtin(language).phrases
    source = files("games.kalambury") / "data" / "decks" / f"{language}.tsv"
    for data in (source.read_bytes(), export_csv(phrases)):
        reading = read_deck(data)
        assert reading.problems == ()
        assert reading.phrases == phrases


@every_language
def test_every_phrase_has_a_difficulty_and_word_kinds(language):
    assert [p.text for p in builtin(language).phrases if not (p.difficulty and p.kinds)] == []


@every_language
def test_titles_are_among_the_sayings(language):
    assert {p.category for p in builtin(language).phrases if p.title} == {Category.SAYING}


@every_language
def test_no_duplicates_even_without_accents(language):
    counts = Counter(map(fold, wordings(language)))
    assert [text for text, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(("language", "dictionary"), [("pl", "pl_PL"), ("en", "en_US")])
def test_spelling(language, dictionary):
    assert misspelt(language, SYSTEM_DICTIONARIES / dictionary) == []


@pytest.mark.reference
def test_slovak_spelling(shared):
    assert misspelt("sk", shared / "dictionary" / "sk_SK") == []
