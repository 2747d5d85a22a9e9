"""The built-in Polish and English: their words, their tiles and the computer's play."""

import csv
from pathlib import Path

import pytest
from msgspec.structs import replace

from games.kriskros import computer
from games.kriskros.board import Board
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.leaves import POINT, learnt_leaves
from games.kriskros.equipment import JOKER, TileKind
from games.kriskros.languages import LANGUAGES
from games.kriskros.lexicon import Fault, Forms
from games.kriskros.reading import read_move
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.state import TurnKind
from tools.selfplay.games import at_level, no_hurry, states

ADDED = ["pl", "en"]
REFUSED = {Fault.NAME, Fault.ABBREVIATION}
FAULTS = {
    "recommended": {None},
    "inflected": {Fault.INFLECTED},
    "name": REFUSED,
    "abbreviation": REFUSED,
    "symbol": REFUSED,
    "nonword": {Fault.UNKNOWN, Fault.LETTERS},
}


@pytest.mark.parametrize("sample", ["pl", "pl-fresh", "en", "en-fresh"])
def test_sample_words_are_classed_right(sample):
    lexicon = LANGUAGES[sample[:2]].lexicon
    text = (Path(__file__).parent / "samples" / f"{sample}.tsv").read_text("utf-8")
    rows = list(csv.DictReader(text.splitlines(), delimiter="\t"))
    wrong = [row["word"] for row in rows if lexicon.fault(row["word"]) not in FAULTS[row["class"]]]
    assert len(wrong) <= 0.03 * len(rows), wrong


@pytest.mark.parametrize(
    ("code", "words", "fault"),
    [
        ("pl", "ŻÓŁW psy lepsi piszę napisz będę pisanie niepisany czasem quiz", None),
        ("pl", "psem pisał pisałbym pisząc żebym studenty", Fault.INFLECTED),
        ("pl", "Warszawa warszawie Polak kraków piotr", Fault.NAME),
        ("pl", "np kg nr PKP xiv", Fault.ABBREVIATION),
        ("pl", "poszłem wziąść zolw okay", Fault.UNKNOWN),
        ("pl", "kôň", Fault.LETTERS),
        ("en", "colour color realise realize mice went walking happier cafe hmm qi", None),
        ("en", "london monday henry german", Fault.NAME),
        ("en", "kg etc nasa xiv ms", Fault.ABBREVIATION),
        ("en", "dont wich catched belive", Fault.UNKNOWN),
    ],
)
def test_fault(code, words, fault):
    found = {word: LANGUAGES[code].lexicon.fault(word) for word in words.split()}
    assert found == dict.fromkeys(words.split(), fault)


@pytest.mark.parametrize(
    ("code", "vulgar", "rare", "usual"),
    [
        ("pl", "kurwa dupie pierdolić", "oolitowość", "most student lot ciągnąć duplikat"),
        ("en", "fucked shit arseholes", "talapoin", "class shiitake cocktail spice title"),
    ],
)
def test_a_computer_lays_no_vulgar_or_unheard_of_word(code, vulgar, rare, usual):
    lexicon = LANGUAGES[code].lexicon
    for word in f"{vulgar} {rare}".split():
        assert not lexicon.fault(word, Forms.ALL) and lexicon.attested.fault(word, Forms.ALL)
        assert lexicon.is_vulgar(word) == (word in vulgar)
    assert [word for word in usual.split() if lexicon.attested.fault(word)] == []


@pytest.mark.parametrize("code", ADDED)
def test_the_tiles_spell_every_word_and_the_everyday_words_are_playable(code):
    language = LANGUAGES[code]
    tiles = language.equipment.all_tiles
    assert (len(tiles), tiles.count(JOKER)) == (99, 2)
    assert set(language.equipment.alphabet.lower()) == set(language.lexicon.graph.alphabet)
    assert len(language.everyday) > 10_000
    assert not any(map(language.lexicon.attested.fault, language.everyday))
    assert language.lexicon.graph.cells.nbytes < 3_000_000


@pytest.mark.parametrize(
    ("code", "rack", "typed", "words"),
    [
        ("pl", "ŻÓŁWAEIK", "h8 poziomo zolw", ["ŻÓŁW"]),
        ("pl", "ŹDŹBŁOAE", "h8 pionowo zdzblo", ["ŹDŹBŁO"]),
        ("pl", "ŁAWKAEI?", "H8 > ławka", ["ŁAWKA"]),
        ("pl", "SONAEIK?", "h8 poziomo s(l)oik", ["SłOIK"]),
        ("en", "DOWNAEIK", "h8 across down", ["DOWN"]),
        ("en", "ACROSSIK", "h8 across across", ["ACROSS"]),
    ],
)
def test_moves_are_typed_without_accents(code, rack, typed, words):
    language = LANGUAGES[code]
    referee = Referee(Board.blank(15), language.equipment, HouseRules(), language.lexicon)
    moves = read_move(typed, rack, referee).moves
    assert [each.move[0].word for each in moves if not each.faults][:1] == words


@pytest.mark.parametrize("code", ADDED)
def test_the_easy_computers_play_a_game_of_everyday_words(code):
    language = LANGUAGES[code]
    seats = [at_level(computer.Level.EASY), at_level(computer.Level.MEDIUM)]
    *_, final = states(seats, language.equipment, HouseRules(), language.lexicon, "game")
    plays = [turn.play for turn in final.sheet if turn.kind is TurnKind.PLAYED]
    assert len(plays) > 15 and not final.bag
    assert {play.move[0].word.lower() for play in plays} <= set(language.everyday)


@pytest.mark.parametrize("code", ADDED)
def test_a_puzzles_best_turn_is_of_everyday_words(code):
    language = LANGUAGES[code]
    sight = computer.puzzle("day", language.equipment, language.lexicon)
    best, proven = computer.best_turn(sight, language.lexicon, no_hurry)
    assert proven and {placement.word.lower() for placement in best.move} <= set(language.everyday)


def test_each_language_values_its_own_tiles():
    def worth(code, tile):
        return learnt_leaves(LANGUAGES[code].equipment, Placing.FREE).tiles[tile][0]

    assert worth("en", "S") > worth("en", "Q") + 10 * POINT
    assert worth("pl", "A") > worth("pl", "Ź") + 5 * POINT


def test_an_operators_language_may_share_only_the_name():
    own = replace(LANGUAGES["pl"].equipment, tiles=(TileKind("Ж", 40, 1), TileKind("A", 40, 1)))
    assert learnt_leaves(own, Placing.FREE).tiles.keys() == {"Ж", "A"}
    assert everyday_words(LANGUAGES["en"].lexicon, "pl") is None
