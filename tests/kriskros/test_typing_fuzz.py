"""The move reader answers any text, and does a bounded amount of work on it."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core import Refusal
from games.kriskros.lexicon import builtin
from games.kriskros.notation import looks_like_move, show_placement
from games.kriskros.placement import as_rack_tiles, take
from games.kriskros.reading import MAX_READINGS, read_move, read_tiles
from games.kriskros.referee import Referee
from games.kriskros.rules import Disputes
from tests.kriskros.tabletop import Table

STARTS = [f"{column}{row}" for column in "AH" for row in (1, 4, 7, 10)]
LYING = ", ".join(f"{start} across ST" for start in STARTS)
SQUARES = st.sampled_from([*STARTS, "8h", "O15", "c 13", "Z99", "A0"])
DIRECTIONS = st.sampled_from(["", "", "v", "→", "across", "dole", "w dół"])
WORDS = st.sampled_from(["sta", "stat", "st(a)t", "sto", "stá", "sat", "ta", "dole", "vata", "(ß)"])
PLACEMENTS = st.builds(str.join, st.sampled_from([" ", ""]), st.tuples(SQUARES, DIRECTIONS, WORDS))
TEXTS = st.one_of(
    st.text(max_size=300),
    st.text("ah18 v>(),İßﬆǅ²٣\u0301\n", max_size=30),
    st.builds("A1 {}".format, st.text(max_size=8)),
    st.lists(PLACEMENTS, min_size=1, max_size=8).map(", ".join),
)


@settings(max_examples=250)
@given(TEXTS, st.sampled_from(["AÁOTŤS??", "AAAAAAAA", "DOLEVTA?", "?"]), st.sampled_from(Disputes))
def test_any_text_gets_playable_readings_or_a_refusal(text, rack, words):
    referee = Table(rack, lying=LYING, words=words).state.referee(builtin())
    looks_like_move(text)
    with suppress(Refusal):
        read_tiles(text, rack, referee.equipment.alphabet)
    try:
        readings = read_move(text, rack, referee)
    except Refusal:
        return
    assert 1 <= len(readings.moves) <= MAX_READINGS
    for reading in readings.moves:
        take(rack, as_rack_tiles(reading.laid))
        assert referee.appraise(reading.move).points == reading.points
        if not reading.faults:
            again = read_move(", ".join(map(show_placement, reading.move)), rack, referee)
            assert again.exact
            assert again.moves[0].tiles == reading.tiles


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(f"{start} sta" for start in STARTS),
        ", ".join(f"{start}>sta" for start in STARTS[:7]),
        ", ".join(f"{start} stat" for start in STARTS[:4]),
        ",".join(f"{start} stat" for start in STARTS * 4),
        ",".join(f"{column}{row}aa" for column in "ACEG" for row in range(1, 13)),
        "A13 " + "a" * 296,
        "a " * 149 + "1",
    ],
)
@pytest.mark.parametrize("rack", ["AAAAAA??", "AÁÁÁAA??"])
def test_the_hardest_texts_take_few_appraisals(text, rack, monkeypatch):
    appraised = []
    appraise = Referee.appraise
    monkeypatch.setattr(
        Referee, "appraise", lambda self, move: appraised.append(move) or appraise(self, move)
    )
    with suppress(Refusal):
        read_move(text, rack, Table(rack, lying=LYING).state.referee(builtin()))
    assert len(text) <= 300
    assert len(appraised) < 250
