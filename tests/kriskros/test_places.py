"""A word that is typed without a square."""

from contextlib import suppress
from itertools import product

import pytest

from games.core import Refusal
from games.kriskros.actions import Cancel, Confirm, Insist, TypeMove
from games.kriskros.board import Direction, Placement
from games.kriskros.equipment import Premium
from games.kriskros.lexicon import builtin
from games.kriskros.placement import take
from games.kriskros.reading import MAX_PLACES
from games.kriskros.rules import Placing
from games.kriskros.state import Phase
from tests.kriskros.tabletop import CHALLENGE, Table, move

LYING = "A1 across NOHA, H8 across LES, C10 down STROM"
PREMIUMS = {"K12": Premium.TRIPLE_WORD, "H7": Premium.DOUBLE_WORD, "B5": Premium.TRIPLE_LETTER}


def places(rack, text, **setting):
    table = Table(rack, **{"lying": LYING, "premiums": PREMIUMS} | setting)
    table.type(text)
    return table, table.state.draft.moves


@pytest.mark.parametrize(("rack", "word"), [("SLOVO", "SLOVO"), ("SOVO", "SLOVO"), ("OKO", "OKO")])
def test_the_first_place_is_the_best_there_is_and_none_overlap(rack, word):
    table, found = places(rack, word.lower())
    referee, scores = table.state.referee(builtin()), []
    for row, column, way in product(range(15), range(15), Direction):
        with suppress(Refusal):
            play = referee.appraise((Placement((row, column), way, word),))
            take(rack, play.laid)
            scores += [] if play.faults else [play.points]
    assert found[0].points == max(scores)
    assert [each.points for each in found] == sorted((each.points for each in found), reverse=True)
    squares = [square for each in found for square in each.squares]
    assert len(squares) == len(set(squares))
    table.restart()
    table.act(Confirm("ann", len(found) - 1))
    assert table.total("ann") == found[-1].points


def test_a_word_may_lengthen_one_on_the_board():
    assert [each.move for each in places("VICE", "nohavice")[1]] == [move("A1 across NOHAVICE")]


@pytest.mark.parametrize("text", ["slovo down", "v slovo", "w dół slovo"])
def test_a_direction_narrows_the_places(text):
    found = places("SLOVO", text)[1]
    assert [each.move[0].direction for each in found] == [Direction.DOWN] * MAX_PLACES


@pytest.mark.parametrize(
    ("rack", "text", "words"),
    [
        ("SÚDU", "sud", {"SUD"}),
        ("SÚD", "sud", {"SÚD"}),
        ("ZASTÁVKA", "zastavka", {"ZASTÁVKA", "ZÁSTAVKA"}),
        ("?LTÝ", "zlty", {"žLTÝ"}),
    ],
)
def test_accents_and_jokers_are_inferred(rack, text, words):
    assert {each.move[0].word for each in places(rack, text, lying="")[1]} == words


def test_a_non_word_can_be_insisted_on_or_bluffed():
    table, _ = places("SNLK", "snlk")
    assert table.refusal(Confirm("ann")).reason == "unknown-word"
    table.act(Insist("ann"))
    assert table.state.phase is Phase.VOTING
    table, found = places("SNLK", "snlk", words=CHALLENGE)
    table.act(Confirm("ann"))
    assert table.total("ann") == found[0].points


def test_a_word_that_connects_nowhere_says_so():
    table = Table("KEBY", lying="H8 across ŤÔŇ", placement=Placing.CONNECTED)
    assert table.refusal(TypeMove("ann", "keby")).reason == "no-place"


def test_a_draft_can_be_cancelled_once():
    table, _ = places("SLOVO", "slovo")
    table.act(Cancel("ann"))
    assert (table.state.draft, table.current) == (None, "ann")
    assert table.refusal(Cancel("ann")).reason == "no-such-choice"
