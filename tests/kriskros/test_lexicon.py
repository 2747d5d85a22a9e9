import csv
import unicodedata
from pathlib import Path

import pytest

from games.kriskros.lexicon import SLOVAK_ALPHABET, Fault, Forms, Lexicon, builtin, playable_marks
from games.kriskros.wordgraph_builder import build_graph

CLASSES = {
    None: "recommended",
    Fault.INFLECTED: "inflected",
    Fault.NAME: "banned",
    Fault.ABBREVIATION: "banned",
}


def share_classed_right(path):
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    right = [CLASSES.get(builtin().fault(row["word"]), "nonword") == row["class"] for row in rows]
    return sum(right) / len(right)


@pytest.mark.reference
def test_reference_words_are_classed_right(shared):
    assert share_classed_right(shared / "cases" / "words.tsv") >= 0.97


@pytest.mark.reference
def test_treebank_words_are_classed_right(shared):
    with (shared / "cases" / "treebank-words.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    # A name that the dictionary has never heard of is refused all the same.
    right = [CLASSES.get(builtin().fault(row["word"]), "banned") == row["class"] for row in rows]
    assert sum(right) / len(right) >= 0.995


def test_sample_words_are_classed_right():
    assert share_classed_right(Path(__file__).with_name("sample_words.tsv")) >= 0.97


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        pytest.param(
            "NOHA NOHAVICE SLON STROM TURISTA TRAKTOR ZMRZLINA NOS NA KNIHA LIST VLASY",
            None,
            id="the rulebook's examples",
        ),
        pytest.param("jazyky javy buky obce lode miesta čísla", None, id="plurals with no rule"),
        pytest.param("dobre zle práve doma veľmi", None, id="adverbs like a case"),
        pytest.param("miestami trvalo jeho ich úkosom", None, id="adverbs and pronouns"),
        pytest.param("kosatka pytón truhlík mikina", None, id="ordinary words"),
        pytest.param("spiaca váhajúci šuchanie poodhaliť", None, id="made from verbs"),
        pytest.param("klobúka košíka pavúka", Fault.INFLECTED, id="genitives with no rule"),
        pytest.param("boli bola mala starú", Fault.INFLECTED, id="no rare reading"),
        pytest.param("tatry tatrách rím tomáš tomáša", Fault.NAME, id="names in lower case"),
        pytest.param("najlepší najviac", None, id="superlatives"),
        pytest.param("otcov dá náš tie", None, id="possessives and short words"),
        pytest.param("dal čakal nemal hrali", Fault.INFLECTED, id="past with no tag"),
        pytest.param("dvoch oboch tohto môjho otcovi", Fault.INFLECTED, id="oblique cases"),
        pytest.param("materiáli jazykom", Fault.INFLECTED, id="hard masculines"),
        pytest.param("francúzsko rusko Dunaj anton", Fault.NAME, id="names"),
        pytest.param("napr kg zn mcmxiv xiv NaCl", Fault.ABBREVIATION, id="abbreviations"),
        pytest.param("with know computer podla", Fault.UNKNOWN, id="foreign and misspelt"),
        pytest.param("krátkejší najzlejší zeleny", Fault.UNKNOWN, id="forms that do not exist"),
        pytest.param("a ô", Fault.TOO_SHORT, id="one letter"),
        pytest.param("najnebezpečnejší", Fault.TOO_LONG, id="sixteen letters"),
        pytest.param("řeka no-ha n0ha noha! 🙂🙂", Fault.LETTERS, id="other characters"),
    ],
)
def test_fault(words, fault):
    assert {word: builtin().fault(word) for word in words.split()} == dict.fromkeys(
        words.split(), fault
    )


def test_all_forms_admit_inflected_words_and_nothing_else():
    faults = [builtin().fault(word, Forms.ALL) for word in ("noha", "nohou", "nitra", "atď", "nh0")]
    assert faults == [None, None, Fault.NAME, Fault.ABBREVIATION, Fault.LETTERS]


def test_letter_case_and_unicode_form_do_not_matter():
    decomposed = unicodedata.normalize("NFD", "KÔŇ")
    assert builtin().fault(decomposed) is None
    assert "kôň" in builtin().spellings(decomposed)


def test_spellings_ignore_accents_and_keep_to_the_forms():
    lexicon = Lexicon.from_faults(
        {"sud": None, "súd": None, "suď": Fault.INFLECTED, "šud": Fault.NAME, "súdy": None}
    )
    assert lexicon.spellings("SUD") == lexicon.spellings("šúď") == ["sud", "súd"]
    assert lexicon.spellings("sud", Forms.ALL) == ["sud", "suď", "súd"]
    assert lexicon.spellings("") == lexicon.spellings("s?d") == []


def test_from_words_takes_any_alphabet_and_skips_what_cannot_be_laid():
    lexicon = Lexicon.from_words(["ŻÓŁW\n", "кот", "a", "can't", "x" * 16, ""])
    assert [word for word, _ in lexicon.graph.words(lexicon.root)] == ["żółw", "кот"]
    assert lexicon.spellings("zolw") == ["żółw"]
    assert lexicon.fault("dog") is Fault.UNKNOWN


def test_an_empty_lexicon_knows_nothing():
    assert Lexicon.from_words([]).fault("noha") is Fault.UNKNOWN


def test_a_search_from_the_root_meets_only_playable_words():
    lexicon = Lexicon.from_faults({"noha": None, "nohou": Fault.INFLECTED, "nitra": Fault.NAME})
    found = {
        forms: [w for w, mark in lexicon.graph.words(lexicon.root) if mark & playable_marks(forms)]
        for forms in Forms
    }
    assert found == {Forms.RECOMMENDED: ["noha"], Forms.ALL: ["noha", "nohou"]}


def test_computers_get_the_attested_words_that_are_not_vulgar(tmp_path):
    faults = {"noha": None, "nohou": Fault.INFLECTED, "nohál": None, "riť": None, "no": None}
    Lexicon.from_faults(faults, attested={"noha", "nohou", "riť", "ruka"}, vulgar={"riť"}).save(
        tmp_path / "own.graph"
    )
    lexicon = Lexicon.open(tmp_path / "own.graph")
    attested = lexicon.attested
    assert [word for word, _ in attested.graph.words(attested.root)] == ["no", "noha", "nohou"]
    assert attested.fault("nohou") is Fault.INFLECTED
    assert attested.fault("nohál") is attested.fault("riť") is Fault.UNKNOWN
    assert attested.attested is attested is lexicon.attested
    assert {word: lexicon.fault(word) for word in faults} == faults


def test_a_slovak_computer_has_no_unused_or_vulgar_word():
    words = ["noha", "nerobím", "drevenejší", "nezakompilovaný", "hovno", "nasrať", "kurva"]
    assert [word for word in words if builtin().fault(word)] == []
    assert [word for word in words if not builtin().attested.fault(word)] == words[:2]
    assert [word for word in words if builtin().is_vulgar(word)] == words[4:]


def test_a_vulgar_word_is_refused_only_on_request():
    lexicon = Lexicon.from_faults(
        {"riť": None, "riťou": Fault.INFLECTED, "noha": None}, vulgar={"riť", "riťou"}
    )
    assert lexicon.fault("RIŤ") is None
    faults = [lexicon.fault(word, allow_vulgar=False) for word in ("RIŤ", "riťou", "noha", "ri")]
    assert faults == [Fault.VULGAR, Fault.VULGAR, None, Fault.UNKNOWN]


def test_all_words_of_a_file_with_two_lists_are_attested(tmp_path):
    (tmp_path / "own.graph").write_bytes(build_graph(["noha"], ()).to_bytes())
    lexicon = Lexicon.open(tmp_path / "own.graph")
    assert lexicon.attested.fault("noha", allow_vulgar=False) is None


def test_a_saved_lexicon_opens(tmp_path):
    Lexicon.from_words(["noha"]).save(tmp_path / "own.graph")
    assert Lexicon.open(tmp_path / "own.graph").fault("noha") is None


@pytest.mark.parametrize("content", [b"", b"noha\nstrom\n" * 9, build_graph({"a": 1}).to_bytes()])
def test_a_file_that_is_no_lexicon_is_named(tmp_path, content):
    (tmp_path / "own.graph").write_bytes(content)
    with pytest.raises(ValueError, match=r"own\.graph: "):
        Lexicon.open(tmp_path / "own.graph")


def test_the_builtin_lexicon_is_slovak_compact_and_opened_once():
    assert builtin() is builtin()
    assert set(builtin().graph.alphabet) == set(SLOVAK_ALPHABET)
    assert builtin().graph.cells.nbytes < 2_500_000


def test_an_unknown_builtin_lists_the_known():
    with pytest.raises(ValueError, match="there is: en, pl, sk"):
        builtin("../sk")
