import pytest

from games.kriskros.lexicon import Fault
from tools.lexicon.attestation import attested_among
from tools.lexicon.classify import Expansion
from tools.lexicon.morphology import Reading, read_readings
from tools.lexicon.paradigms import Kind, Lexeme, Paradigms, decline
from tools.lexicon.supplement import Supplement
from tools.lexicon.usage import Usage
from tools.lexicon.vulgar import vulgar_among

READINGS = [
    Reading(word, lemma, tag)
    for lemma, forms in {
        "kopať": "kopať:VIe+ kopal:VLesom+ kopú:VKepc+ kopúc:VHe+",
        "skočiť": "skočiť:VId+ skočil:VLdsom+ skočiac:VHd+",
        "lopatka": "lopatka:SSfs1 lopatky:SSfp1 lopatiek:SSfp2",
        "čakanie": "čakanie:SSns1 čakaniu:SSns3",
        "miestami": "miestami:Dx",
        "dlhý": "dlhý:AAis1x dlhejší:AAis1y",
    }.items()
    for word, tag in (form.split(":") for form in forms.split())
]


def supplemented(faults, edited="", web=""):
    usage = Usage(frozenset(edited.split()), frozenset(web.split()))
    supplement = Supplement(faults, Expansion(), usage)
    supplement.add_readings(READINGS)
    supplement.grow(READINGS, Paradigms([], None, READINGS))
    return lambda word: faults.get(word, Fault.UNKNOWN)


def test_tags_add_forms_and_correct_classes():
    fault = supplemented({"miestami": Fault.INFLECTED, "kopal": None})
    assert [fault(word) for word in ("miestami", "lopatky")] == [None, None]
    assert [fault(word) for word in ("kopal", "lopatiek")] == [Fault.INFLECTED] * 2
    assert fault("dlhejší") is Fault.UNKNOWN


def test_only_an_imperfective_verb_gets_its_participle_and_noun_unseen():
    fault = supplemented({})
    assert [fault(word) for word in ("kopúci", "kopúceho", "kopanie")] == [
        None,
        Fault.INFLECTED,
        None,
    ]
    assert fault("skočiaci") is fault("skočenie") is Fault.UNKNOWN


def test_a_derived_word_needs_use_and_then_has_all_its_forms():
    fault = supplemented({}, edited="vykopal", web="odskočil")
    assert [fault(word) for word in ("vykopať", "nevykopú", "vykopal")] == [
        None,
        None,
        Fault.INFLECTED,
    ]
    assert fault("zakopať") is fault("odskočiť") is Fault.UNKNOWN


def test_a_name_gives_way_only_to_a_word_seen_in_lower_case():
    assert supplemented({"lopatka": Fault.NAME})("lopatka") is Fault.NAME
    assert supplemented({"lopatka": Fault.NAME}, edited="lopatka")("lopatka") is None


def test_a_new_noun_inflects_like_those_that_end_alike():
    forms = Paradigms([], None, READINGS).of(Lexeme("kosatka", Kind.FEMININE))
    assert forms == {"kosatka": True, "kosatky": True, "kosatiek": False}


@pytest.mark.parametrize(
    ("lemma", "nominative", "oblique"),
    [
        ("biely", "biela", "bieleho"),
        ("cudzí", "cudzia", "cudziu"),
        ("labutí", "labutie", "labuťou"),
        ("spiaci", "spiaca", "spiacich"),
        ("tetin", "tetine", "tetiných"),
    ],
)
def test_adjectives_decline(lemma, nominative, oblique):
    assert (decline(lemma)[nominative], decline(lemma)[oblique]) == (True, False)


def test_the_web_does_not_vouch_for_names_or_missing_accents():
    usage = Usage(frozenset({"kôlňa"}), frozenset({"Hrča", "TRAKTOR", "volná", "voľná", "pukla"}))
    words = ["kôlňa", "hrča", "traktor", "volná", "voľná", "pukla", "nikdejší"]
    assert attested_among(words, usage) == {"kôlňa", "traktor", "voľná", "pukla"}


def test_innocent_words_that_contain_a_vulgar_root_are_not_vulgar():
    vulgar = {"chuj", "hovno", "nasrať", "pičou", "neojebe"}
    innocent = {"sprchuj", "výchovne", "opičí", "špička", "smrdí", "štíte", "sekunda", "príbuzne"}
    assert vulgar_among(vulgar | innocent) == vulgar


def test_a_morfologik_file_is_read(tmp_path):
    line = "ženy$ABa$SSfp1".encode()
    # One arc to the root, then a node for each byte, which leads to the next.
    arcs = b"".join(bytes([0xC0, byte]) for byte in b"^" + line[:-1]) + bytes([0x60, line[-1], 0])
    (tmp_path / "slovak.dict").write_bytes(b"\\fsa\xc6\x00\x07\x01\x00" + arcs)
    assert list(read_readings(tmp_path / "slovak.dict")) == [Reading("ženy", "žena", "SSfp1")]
    (tmp_path / "slovak.dict").write_bytes(b"ab")
    with pytest.raises(ValueError, match="Morfologik"):
        list(read_readings(tmp_path / "slovak.dict"))
