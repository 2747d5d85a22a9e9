"""Moves as they are typed on phones."""

import unicodedata

import pytest

from games.core import Refusal
from games.kriskros.actions import Confirm, TypeMove
from games.kriskros.box import standard_equipment
from games.kriskros.equipment import Premium
from games.kriskros.notation import looks_like_move, show_placement
from games.kriskros.reading import read_tiles
from games.kriskros.rules import Disputes
from tests.kriskros.tabletop import CHALLENGE, Table, move

ACROSS = "across,ACROSS,→,>,->,=>,➡️,▶️,👉,👉🏽,vodorovne,Vodorovne,vpravo,doprava,poziomo,w prawo"
DOWN = "down,Down,↓,v,V,⬇️,👇,👇🏿,zvisle,zvislo,dole,dolu,nadol,pionowo,w dół,w dol"
DIRECTIONS = dict.fromkeys(ACROSS.split(","), "across") | dict.fromkeys(DOWN.split(","), "down")
ALPHABET = standard_equipment().alphabet

both_modes = pytest.mark.parametrize("words", Disputes)


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def played(rack, text, **setting):
    table = Table(rack, **setting)
    table.type(text)
    assert table.state.draft is None, "it waits for a confirmation"
    return table.state.last_play.move


def offered(rack, text, **setting):
    table = Table(rack, **setting)
    table.type(text)
    assert not table.state.sheet, "it was played at once"
    return [each.move for each in table.state.draft.moves]


@pytest.mark.parametrize("form", ["H8 {} SLOVO", "h8{}slovo", "H8 slovo {}", "{} 8h slovo"])
@pytest.mark.parametrize(("name", "direction"), DIRECTIONS.items())
def test_directions(form, name, direction):
    text, meant = form.format(name), move(f"H8 {direction} SLOVO")
    if form == "h8{}slovo" and name.lower() in ("v", "dole", "dolu"):  # as in VLAK and DOLINA
        assert offered("SLOVO", text) == [meant]
    else:
        assert played("SLOVO", text) == meant


@both_modes
@pytest.mark.parametrize(
    "text",
    [
        "h8 across slovo",
        "8H across Slovo",
        "8hacrossslovo",
        "  H 8   across\tSLOVO  ",
        "8 h across S L O V O",
        "H8 across SLO VO",
        "H8, across, SLOVO.",
        "H8: across „slovo“!",
        "H8\nacross\nslovo",
        "H-8 across *slovo*",
        "H08 across slovo,",
        "SLOVO H8 across",
        "H8\u00a0across\u200b slo\u00advo\ufeff",
        "Ｈ８ across slovo",
        "H8️⃣ ➡️ slovo",
        "H8 across slovo, H8 across slovo",
    ],
)
def test_case_spacing_and_punctuation_do_not_matter(text, words):
    assert played("SLOVO", text, words=words) == move("H8 across SLOVO")


@both_modes
@pytest.mark.parametrize(
    ("rack", "text", "meant"),
    [
        ("SLOVO", "10a down slovo", "A10 down SLOVO"),
        ("ŽLTÝ", "H8 across žltý", "H8 across ŽLTÝ"),
        ("ŽLTÝ", decomposed("H8 w dół ŽLTÝ"), "H8 down ŽLTÝ"),
        ("SLOO?", "H8 across SLO(V)O", "H8 across SLOvO"),
        ("SLOVO?", "H8 across slo[v]o", "H8 across SLOvO"),
        ("SLO??", "H8 across SLO(VO)", "H8 across SLOvo"),
        ("SLOVO?", "H8 across SLOVO", "H8 across SLOVO"),
        ("?LTÝ", "H8 across (ž)ltý", "H8 across žLTÝ"),
        ("SÚDU", "H8 across sud", "H8 across SUD"),
        ("SÚDU", "H8 across súd", "H8 across SÚD"),
        ("DOLE", "H8 across dole", "H8 across DOLE"),
        ("DOLE", "H8 dole dole", "H8 down DOLE"),
        ("DOLE", "H8 dole →", "H8 across DOLE"),
        ("DOLE", "H8 dole across", "H8 across DOLE"),
        ("DOLE", "H8 dole vpravo", "H8 across DOLE"),
        ("VPRAVO", "H8 dole vpravo", "H8 down VPRAVO"),
        ("VLAK", "H8 v vlak", "H8 down VLAK"),
        ("VLAK", "H8 v lak", "H8 down LAK"),
        ("DOMOV", "H8 across D O M O V", "H8 across DOMOV"),
    ],
)
def test_a_fully_specified_move_is_played_at_once(rack, text, meant, words):
    assert played(rack, text, words=words) == move(meant)


@both_modes
@pytest.mark.parametrize(
    ("rack", "text", "readings"),
    [
        ("SLOVO", "H8 slovo", ["H8 across SLOVO", "H8 down SLOVO"]),
        ("SLOVO", "O1 slovo", ["O1 down SLOVO"]),
        ("VICE", "A1 nohavice", ["A1 across NOHAVICE"]),
        ("ŽLTÝ", "H8 across zlty", ["H8 across ŽLTÝ"]),
        ("ŽLTÝ", "H8 across žlty", ["H8 across ŽLTÝ"]),
        ("?LTÝ", "H8 across zlty", ["H8 across žLTÝ"]),
        ("?LTÝ", "H8 across (z)lty", ["H8 across žLTÝ"]),
        ("IAK", "E5 down ziak", ["E5 down ŽIAK"]),
        ("SLOO?", "H8 across slovo", ["H8 across SLOvO"]),
        ("SÚD?", "H8 across sud", ["H8 across SuD", "H8 across SÚD"]),
        ("ÁBLIĹOŔÚ", "a10 down bal", ["A10 down BÁL"]),
        ("SÚD", "H8 sud", ["H8 across SÚD", "H8 down SÚD"]),
        ("ZL", "H3 down zly", ["H3 down ZLÝ"]),
        ("ZASTÁVKA", "H8 across zastavka", ["H8 across ZASTÁVKA", "H8 across ZÁSTAVKA"]),
        ("DOLE", "H15 dole", ["H15 across DOLE"]),
        ("VLAK", "H15 vlak", ["H15 across VLAK"]),
        ("VLAK", "H8 V L A K", ["H8 across VLAK", "H8 down VLAK"]),
        ("VL?K", "H8 V L (A) K", ["H8 across VLaK", "H8 down VLaK"]),
        ("VÁZA", "H15 vaza", ["H15 across VÁZA"]),
        ("DOLÁR", "H8 dolar", ["H8 across DOLÁR", "H8 down DOLÁR", "H8 down ÁR"]),
        ("SLOVO", "H8 v S L O V O", ["H8 down SLOVO"]),
    ],
)
def test_what_had_to_be_inferred_is_offered_and_never_guessed(rack, text, readings, words):
    found = offered(rack, text, lying="A1 across NOHA, E5 across ŽLTÝ", words=words)
    assert set(found) == set(map(move, readings))


@pytest.mark.parametrize("joint", [", ", ",", "; ", " + ", "\n", " "])
def test_several_placements(joint):
    text = joint.join(["a1 > nohavice", "8h v slon", "o1 down lesk"])
    meant = move("A1 across NOHAVICE, H8 down SLON, O1 down LESK")
    assert played("VICESLONK", text, lying="A1 across NOHA, O1 down LES") == meant


def test_eight_placements_with_no_directions_and_two_jokers():
    starts = [f"{column}{row}" for column in "AH" for row in (1, 4, 7, 10)]
    lying = ", ".join(f"{start} across DOM" for start in starts)
    table = Table("YYYYYY??", lying=lying, premiums={"D1": Premium.TRIPLE_LETTER})
    table.type(", ".join(f"{start} domy" for start in starts))
    table.act(Confirm("ann"))
    assert table.total("ann") == 8 * 5 + 6 * 4 + 2 * 4 + 50


@pytest.mark.parametrize(("premium_at", "meant"), [("H8", "MAmA"), ("J8", "mAMA")])
def test_a_joker_goes_where_the_score_is_highest_and_the_preview_is_what_is_given(
    premium_at, meant
):
    table = Table("MAA?", premiums={premium_at: Premium.TRIPLE_LETTER})
    table.type("H8 across mama")
    (preview,) = table.state.draft.moves
    table.restart()
    table.act(Confirm("ann"))
    assert table.state.board.tiles == meant
    assert preview.points == table.total("ann") == 8


def test_a_joker_keeps_off_the_square_that_two_words_share():
    assert offered("OK?", "J9 across oko", lying="H8 across NOS") == [move("J9 across OKo")]
    assert offered("OK?", "F9 across oko", lying="H8 across NOS") == [move("F9 across oKO")]


def test_readings_come_best_first_and_the_chosen_one_is_played():
    table = Table("SLON", premiums={"H9": Premium.DOUBLE_WORD})
    table.type("H8 slon")
    assert [each.points for each in table.state.draft.moves] == [10, 5]
    assert table.refusal(Confirm("ann", 2)).reason == "no-such-choice"
    table.act(Confirm("ann", 1))
    assert table.total("ann") == 5


def test_a_word_that_clashes_with_its_neighbours_is_offered_with_the_accent_that_fits():
    assert offered("SUDÚ", "G8 across sud", lying="H9 down ČET") == [move("G8 across SÚD")]


def test_a_bluff_is_a_reading_only_where_words_are_challenged():
    word, bluff = move("H8 across žLTý"), move("H8 across ZLTY")
    assert offered("ZLTY??", "H8 across zlty") == [word]
    assert offered("ZLTY??", "H8 across zlty", words=CHALLENGE) == [word, bluff]
    assert played("ZLTY", "H8 across zlty", words=CHALLENGE) == bluff


@both_modes
@pytest.mark.parametrize(
    ("rack", "text", "reason", "details"),
    [
        ("SLOVO", "", "unreadable", {}),
        ("SLOVO", "H across slovo", "unreadable", {}),
        ("SLOO", "slovo", "missing-tiles", {"tiles": "V"}),
        ("SLOVO", "s", "too-short", {}),
        ("SLOVO", "słovo", "no-such-letter", {"letter": "Ł"}),
        ("SLOVO", "slovo" * 4, "no-place", {}),
        ("SLOVO", "H8 ← slovo", "unreadable", {}),
        ("SLOVO", "H8 across slo(vo", "unreadable", {}),
        ("SLOVO", "H8 across slovo".ljust(301), "unreadable", {}),
        ("SLOVO", "H8", "no-word", {}),
        ("SLOVO", "H8 →", "no-word", {}),
        ("SLOVO", "H8 v", "no-word", {}),
        ("SLOVO", "H8 across", "no-word", {}),
        ("SLOVO", "H8 zvisle", "no-word", {}),
        ("SLOVO", "H16 slovo", "no-such-square", {"square": "H16", "last": "O15"}),
        ("SLOVO", "H0 slovo", "no-such-square", {"square": "H0"}),
        ("SLOVO", "H100 slovo", "no-such-square", {"square": "H100"}),
        ("SLOVO", "Z3 slovo", "no-such-square", {"square": "Z3"}),
        ("SLOVO", "H8 across słovo", "no-such-letter", {"letter": "Ł"}),
        ("SLOVO", "N14 slovo", "off-board", {"square": "N14"}),
        ("SLOVO", "A1 down slovo", "square-taken", {"lying": "N", "wanted": "S"}),
        ("SLOVO", "A1 across noha", "no-new-tile", {}),
        ("VICE", "E1 across vice", "not-whole-word", {"run": "NOHAVICE", "square": "A1"}),
        ("SLOVO", "H8 across s", "too-short", {}),
        ("SLONOS", "H6 slon, C12 os", "two-new-words", {"first": "SLON", "second": "OS"}),
        ("SLOO", "H8 across slovo", "missing-tiles", {"tiles": "V"}),
        ("SLOO", "H8acrossslovo", "missing-tiles", {"tiles": "V"}),
        ("SLVO", "H8vslovo", "missing-tiles", {"tiles": "O"}),
        ("SLOO", "O1 slovo", "missing-tiles", {"tiles": "V"}),
        ("S", "O7 lesk", "missing-tiles", {"tiles": "K"}),
        ("S", "J10 stromy", "missing-tiles", {"tiles": "Y"}),
        ("LTÝ", "H8 across zlty", "missing-tiles", {"tiles": "Ž"}),
        ("SLOVO", "H8 across slo(v)o", "missing-tiles", {"tiles": "?"}),
        ("LAK", "H8 vlak", "missing-tiles", {"tiles": "V"}),
        ("SUD", "H8 across súd", "missing-tiles", {"tiles": "Ú"}),
        ("SLOVOK", "O7 lesk, A1 down slovo", "square-taken", {"square": "A1"}),
    ],
)
def test_a_refusal_names_the_most_helpful_cause(rack, text, reason, details, words):
    table = Table(rack, lying="A1 across NOHA, O7 down LES, J10 down STROM", words=words)
    refusal = table.refusal(TypeMove("ann", text))
    assert refusal.reason == reason
    assert details.items() <= refusal.details.items()


def test_a_move_is_shown_as_it_can_be_typed():
    (placement,) = move("J10 down žLTÝ")
    assert show_placement(placement) == "J10 ↓ (Ž)LTÝ"
    assert played("?LTÝ", show_placement(placement)) == (placement,)


@pytest.mark.parametrize("text", ["H8 across slovo", "h8 slovo", "8h→slovo", "h 8 v dom"])
def test_plain_messages_that_are_moves(text):
    assert looks_like_move(text)


@pytest.mark.parametrize("text", ["ahoj", "H8", "o 5 minut", "10 bodov!", "5min", "skús H8 dole"])
def test_plain_messages_that_are_talk(text):
    assert not looks_like_move(text)


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("aex", "AEX"),
        ("A, E  x", "AEX"),
        ("?", "?"),
        ("*", "?"),
        ("z", "Ž"),
        ("aa", "AÁ"),
        (decomposed("á"), "Á"),
    ],
)
def test_tiles_named_for_an_exchange(text, tiles):
    assert read_tiles(text, "AÁEXŽĹĽ?", ALPHABET) == tiles


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3", "no-tiles-named"),
        ("a" * 301, "no-tiles-named"),
        ("ł", "no-such-letter"),
        ("l", "needs-accents"),
    ],
)
def test_tiles_that_cannot_be_told(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_tiles(text, "AÁEXŽĹĽ?", ALPHABET)
