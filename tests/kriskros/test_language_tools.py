"""The rules that class Polish and English words, on small inputs."""

from games.kriskros.equipment import TileKind
from games.kriskros.languages import LANGUAGES
from games.kriskros.lexicon import Fault
from tools.languages import english, polish, tiles
from tools.languages.sgjp import Reading

NOUN = "nazwa_pospolita"


def test_a_polish_form_takes_its_most_playable_reading(monkeypatch):
    seen = {"kot": 4.0, "ola": 4.0, "kota": 4.0, "most": 4.0, "mostu": 3.8, "drive": 3.6}
    monkeypatch.setattr(polish, "zipf", {"pl": seen, "en": {"most": 6.0, "drive": 5.0}}.get)
    words = polish.classify(
        Reading(*fields)
        for fields in [
            ("kot", "kot", "subst:sg:nom:m2", NOUN, ""),
            ("Kot", "Kot", "subst:sg:nom:m1", "nazwisko", ""),
            ("kota", "kot", "subst:sg:gen.acc:m2", NOUN, ""),
            ("kota", "kota", "subst:sg:nom:f", NOUN, "daw."),
            ("ola", "ola", "subst:sg:nom:f", NOUN, "daw."),
            ("Ola", "Ola", "subst:sg:nom:f", "imię", ""),
            ("km", "km", "subst:sg:nom:m3", NOUN, ""),
            ("wymyśleć", "wymyśleć", "inf:perf", "", "niepopr."),
            ("biało", "biały", "adja", "", ""),
            ("most", "most", "subst:sg:nom.acc:m3", NOUN, ""),
            ("mostu", "most", "subst:sg:gen:m3", NOUN, ""),
            ("drive", "drive", "subst:sg:nom.acc:m3", NOUN, ""),
            ("ciul", "ciul", "subst:sg:nom:m1", NOUN, "wulg."),
        ]
    )
    asked = ["kot", "kota", "ola", "km", "wymyśleć", "biało"]
    assert [words.faults.get(word, Fault.UNKNOWN) for word in asked] == [
        *(None, Fault.INFLECTED, Fault.NAME, Fault.ABBREVIATION, Fault.UNKNOWN, Fault.UNKNOWN)
    ]
    assert words.attested == {"kot", "kota", "most", "mostu"}
    assert words.vulgar == {"ciul"}


def test_english_takes_the_large_lists_and_long_words_in_use_of_the_huge(tmp_path, monkeypatch):
    seen = dict.fromkeys(["cafe", "paris", "wich", "biofuel"], 4.0)
    monkeypatch.setattr(english, "zipf", lambda _: seen)
    for name, content in {
        "english-words.10": "café dog's cs",
        "british-words.35": "colour",
        "english-upper.35": "Paris NATO",
        "english-words.80": "wich biofuel biofuels unmoneyed",
        "english-words.95": "adalat",
    }.items():
        (tmp_path / name).write_text(content, "utf-8")
    words = english.classify(tmp_path)
    expected = {
        None: "cafe colour biofuel biofuels",
        Fault.NAME: "paris",
        Fault.ABBREVIATION: "cs nato mmxx",
        Fault.UNKNOWN: "dog's wich unmoneyed adalat",
    }
    for fault, listed in expected.items():
        assert {words.faults.get(word, Fault.UNKNOWN) for word in listed.split()} == {fault}
    assert words.everyday == {"cafe"}


def test_a_drafted_set_has_many_cheap_tiles_and_few_dear_ones():
    drafted = {kind.letter: (kind.count, kind.points) for kind in tiles.draft(LANGUAGES["pl"])}
    assert sum(count for count, _ in drafted.values()) == 99
    assert [drafted[letter] for letter in "AŹQ?"] == [(10, 1), (1, 9), (0, 0), (2, 0)]


def test_a_burden_gains_a_point_and_a_windfall_loses_one():
    before = (TileKind("A", 20, 1), TileKind("Q", 1, 8), TileKind("X", 1, 8), TileKind("?", 2, 0))
    after = tiles.rebalanced(before, {"A": 0, "Q": -900, "X": 900, "?": 2000})
    assert [kind.points for kind in after] == [1, 9, 7, 0]
