"""Where words may lie, and which words count."""

import pytest

from games.kriskros.lexicon import Forms
from games.kriskros.rules import Placing
from tests.kriskros.tabletop import Table

LYING = "H8 across NOHA, A1 down LES"


@pytest.mark.parametrize(
    ("rack", "laid", "words"),
    [
        ("SLON", "L15 across SLON", "SLON"),
        ("SLON", "O12 down SLON", "SLON"),
        ("SLO", "H5 down SLON", "SLON"),
        ("SLON", "K9 across SLON", "SLON AS"),
        ("VICE", "H8 across NOHAVICE", "NOHAVICE"),
        ("VICESLON", "H8 across NOHAVICE, C12 across SLON", "NOHAVICE SLON"),
        ("VICEK", "H8 across NOHAVICE, A1 down LESK", "NOHAVICE LESK"),
        ("VICEKON", "H8 across NOHAVICE, A1 down LESK, O1 down ON", "NOHAVICE LESK ON"),
        ("VICEODA", "H8 across NOHAVICE, L8 down VODA", "NOHAVICE VODA"),
        ("KOZA", "A4 across KOZA", "KOZA LESK"),
    ],
)
def test_a_word_may_lie_anywhere(rack, laid, words):
    play = Table(rack, lying=LYING).play(laid)
    assert [word.word for word in play.words] == words.split()


@pytest.mark.parametrize(
    ("laid", "reason"),
    [
        ("", "no-word"),
        ("P1 across SLON", "no-such-square"),
        ("M1 across SLON", "off-board"),
        ("C13 down SLON", "off-board"),
        ("H8 down SLON", "square-taken"),
        ("H8 across NOHA", "no-new-tile"),
        ("C3 across SLON, A1 down LES", "no-new-tile"),
        ("L8 across SLON", "not-whole-word"),
        ("D8 across SLON", "not-whole-word"),
        ("C3 across S", "too-short"),
        ("C3 across NOS, C5 across KOL", "two-new-words"),
        ("H8 down NOS, K8 down AK", "two-new-words"),
        ("A1 down LESK, A4 across NOS", "placements-clash"),
        ("C3 across SNL", "unknown-word"),
        ("C3 across SL", "unknown-word"),
        ("A4 across NOS", "unknown-word"),
        ("C3 across PES", "missing-tiles"),
        ("C3 across SLoN", "missing-tiles"),
        ("C3 across Sł", "no-such-letter"),
    ],
)
def test_what_is_refused(laid, reason):
    assert Table("SLONKOAY", lying=LYING).refuses(laid) == reason


def test_joining_two_single_tiles_is_no_lengthening():
    table = Table("OY", lying="A1 down NOS, C1 down SLON, H8 across LES")
    assert table.refuses("A1 across NOS, H12 across ON") == "two-new-words"
    assert table.play("A1 across NOS, H8 across LESY").points == 3 + 8


@pytest.mark.parametrize(
    ("word", "recommended", "with_all_forms"),
    [("KNIHA", True, True), ("KNIHU", False, True), ("DUNAJ", False, False), ("KG", False, False)],
)
def test_forms(word, recommended, with_all_forms):
    for forms, allowed in ((Forms.RECOMMENDED, recommended), (Forms.ALL, with_all_forms)):
        table = Table(word, forms=forms)
        table.type(f"H8 across {word}")
        assert bool(table.state.sheet) is allowed


def test_min_length():
    table = Table("NOS", min_length=3)
    assert table.refuses("H8 across ON") == "too-short"
    assert table.play("H8 across NOS").points == 3


@pytest.mark.parametrize(
    ("lying", "laid", "reason"),
    [
        ("", "A1 across OKO", "misses-centre"),
        ("H8 across NOS", "A1 across OKO", "not-connected"),
        ("H8 across NOS", "K9 across OKO", "not-connected"),
        ("H8 across NOS", "H8 across NOSY, I8 down OKO", "one-line-only"),
        ("H8 across NOS", "H9 across OKO", "unknown-word"),
    ],
)
def test_what_connected_placement_refuses(lying, laid, reason):
    assert Table("OKOY", lying=lying, placement=Placing.CONNECTED).refuses(laid) == reason


def test_connected_placement():
    table = Table("NOS", "OKO", placement=Placing.CONNECTED)
    assert table.play("F8 across NOS").points == 3
    assert table.play("H9 across OKO").points == 4 + 2
