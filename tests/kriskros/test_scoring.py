"""The rulebook's examples, and what words, premiums and jokers are worth."""

import pytest

from games.kriskros.equipment import Premium
from tests.kriskros.tabletop import Table

DL, TL = Premium.DOUBLE_LETTER, Premium.TRIPLE_LETTER
DW, TW = Premium.DOUBLE_WORD, Premium.TRIPLE_WORD


def words(play):
    return {word.word: word.points for word in play.words}


@pytest.mark.parametrize(
    ("lying", "rack", "laid", "premiums", "points"),
    [
        ("", "NOHA", "H8 across NOHA", {}, 7),
        ("H8 across NOHA", "VICE", "H8 across NOHAVICE", {}, 14),
        ("H8 across STROM", "LON", "H8 down SLON", {}, 5),
        ("H6 down TRAKTOR", "TURIST", "B8 across TURISTA", {}, 9),
        ("", "ZMRZLINA", "H8 across ZMRZLINA", {}, 66),
        ("H4 down KNIHA", "NOS", "G8 down NOS", {}, 5),
        ("", "LIST", "H8 across LIST", {"H8": DL}, 7),
        ("", "SLON", "H8 across SLON", {"I8": DW}, 10),
        ("", "VLASY", "H8 across VLASY", {"K8": DL, "H8": TW}, 30),
    ],
)
def test_the_rulebooks_examples(lying, rack, laid, premiums, points):
    table = Table(rack, lying=lying, premiums=premiums)
    table.type(laid)
    assert table.total("ann") == points


@pytest.mark.parametrize(
    ("premiums", "points"),
    [
        ({"I8": DL}, 7),
        ({"I8": TL}, 9),
        ({"I8": DW}, 10),
        ({"I8": TW}, 15),
        ({"H8": DW, "K8": DW}, 20),
        ({"H8": DW, "K8": TW}, 30),
        ({"H8": TW, "I8": TL, "K8": TW}, 81),
        ({"G8": TW, "L8": TW, "H9": TL}, 5),
    ],
)
def test_letter_premiums_come_first_and_word_premiums_multiply(premiums, points):
    assert Table("SLON", premiums=premiums).play("H8 across SLON").points == points


def test_a_premium_counts_only_in_the_turn_that_covers_it():
    table = Table("SLON", "Y", premiums={"H8": TW, "I8": TL, "L8": DL})
    table.play("H8 across SLON")
    assert table.play("H8 across SLONY").points == 5 + 2 * 4


@pytest.mark.parametrize(("premium", "scores"), [(TL, (5, 4)), (DW, (6, 4))])
def test_a_shared_tile_counts_in_both_words_with_its_premium(premium, scores):
    play = Table("NOS", lying="H4 down KNIHA", premiums={"G8": premium}).play("G8 down NOS")
    assert words(play) == dict(zip(("NOS", "NA"), scores, strict=True))


def test_a_word_counts_once_though_it_is_both_named_and_crossed():
    table = Table("YRB", lying="H8 across SLON")
    play = table.play("H8 across SLONY, H8 across SLONY")
    assert [word.word for word in play.words] == ["SLONY"]
    table = Table("YMAK", lying="H8 across SLON")
    assert table.play("H8 across SLONY, L5 down MAKY").points == 9 + 9


def test_the_same_word_in_two_places_counts_twice():
    table = Table("YY", lying="A1 across SLON, A3 across SLON")
    assert table.play("A1 across SLONY, A3 across SLONY").points == 18


def test_a_joker_is_worth_nothing_but_triggers_a_word_premium():
    assert Table("S?ON", premiums={"I8": TL}).play("H8 across SlON").points == 3
    assert Table("S?ON", premiums={"I8": TW}).play("H8 across SlON").points == 9


def test_a_joker_keeps_its_letter_and_its_nought():
    table = Table("LES", lying="H8 across SlON")
    assert table.refuses("I8 down PES") == "square-taken"
    assert words(table.play("I8 down LES")) == {"lES": 2}


def test_the_50_are_never_multiplied():
    assert Table("ZMRZLINA", premiums={"H8": TW}).play("H8 across ZMRZLINA").points == 3 * 16 + 50


def test_eight_tiles_in_several_places_earn_the_50():
    table = Table("VICESLON", lying="A1 across NOHA")
    assert table.play("A1 across NOHAVICE, H8 down SLON").points == 14 + 5 + 50


def test_emptying_a_short_rack_earns_no_50():
    assert Table("TURISTA", bag="").play("H8 across TURISTA").points == 9


def test_pairs_score_if_they_are_words_and_are_allowed_if_not():
    play = Table("OKO", lying="H8 across NOS").play("H9 across OKO")
    assert words(play) == {"OKO": 4, "NO": 2, "SO": 2}
    assert play.unscored == ("OK",)


def test_pairs_below_min_length_score_nothing():
    play = Table("OKO", lying="H8 across NOS", min_length=3).play("H9 across OKO")
    assert words(play) == {"OKO": 4}


def test_the_sheet_has_each_turns_points():
    table = Table("NOHA", "SLON", bag="VICEAAAA" * 3)
    table.play("H8 across NOHA")
    table.passes()
    table.play("H8 across NOHAVICE")
    sheet = [(turn.player, turn.points) for turn in table.state.sheet]
    assert sheet == [("ann", 7), ("bob", 0), ("ann", 14)]
    assert (table.total("ann"), table.total("bob")) == (21, 0)
