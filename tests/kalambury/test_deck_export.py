import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.kalambury.deck import Category, Difficulty, Phrase, WordKind
from games.kalambury.decks import (
    DeckRefused,
    export_csv,
    read_deck,
    read_pasted,
)

ACTION, OBJECT, SAYING, PERSON = Category

PIECES = st.sampled_from(
    [*",;\t\n\"'|=+-@#:( ", "1", "1.", "kot", "osoba", "hasło", "title", "guess"]
)


@given(st.lists(PIECES, max_size=30).map("".join))
def test_whatever_is_read_survives_an_export(text):
    try:
        phrases = read_pasted(text + "\nlas").phrases
    except DeckRefused:
        return
    assert read_deck(export_csv(phrases)).phrases == phrases


@pytest.mark.parametrize("separator", ";,")
def test_export(separator):
    risky = ["=1+1", "+48", "-x", "@a", "'=b", "a;=1", 'b,"=1', "'tis", "hasło", "1. máj"]
    phrases = (
        *(Phrase(text, aliases=(text + " z",)) for text in risky),
        Phrase("Król Lew", SAYING, ("a, b", "=c"), True, Difficulty.HARD, (WordKind.NOUN,)),
    )
    data = export_csv(phrases, separator)
    assert data.startswith(b"\xef\xbb\xbf")
    assert read_deck(data).phrases == phrases
    for opened_with in ";,":
        for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=opened_with):
            assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for cell in row)
