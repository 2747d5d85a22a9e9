import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.kriskros import wordgraph_builder
from games.kriskros.wordgraph import CHILD_SHIFT, LAST_SIBLING, MARK_SHIFT, WordGraph
from games.kriskros.wordgraph_builder import build_graph

words = st.text("abčô", min_size=1, max_size=6)
word_lists = st.dictionaries(words, st.integers(1, 3), max_size=40)


@given(word_lists, word_lists, words)
def test_a_saved_graph_holds_exactly_its_lists(first, second, other):
    graph = WordGraph.from_bytes(build_graph(first, second).to_bytes())
    for root, marks in zip(graph.roots, (first, second), strict=True):
        assert list(graph.words(root)) == sorted(marks.items())
        for word in (*marks, other, ""):
            assert graph.mark(root, word) == marks.get(word, 0)


@given(word_lists)
def test_no_two_nodes_lead_to_the_same_endings(marks):
    graph = build_graph(marks)
    nodes = {graph.roots[0]} | {cell >> CHILD_SHIFT for cell in graph.cells}
    assert len({tuple(graph.words(node)) for node in nodes}) == len(nodes)


@given(word_lists)
def test_the_order_of_the_words_does_not_change_the_file(marks):
    assert build_graph(marks).to_bytes() == build_graph(dict(reversed(marks.items()))).to_bytes()


def test_the_file_is_little_endian_cells_then_the_alphabet():
    b = 1 | LAST_SIBLING | 2 << MARK_SHIFT
    a = 0 | LAST_SIBLING | 1 << CHILD_SHIFT
    assert build_graph({"ab": 2}).to_bytes().endswith(struct.pack("<4I", 2, 0, b, a) + b"ab")


def test_cells_are_read_only_32_bit_numbers():
    cells = build_graph({"ab": 1}).cells
    assert (cells.itemsize, cells.readonly) == (4, True)


def test_matches_takes_a_choice_of_letters_for_each_place():
    graph = build_graph({"les": 1, "los": 2, "lis": 1, "lesy": 1})
    assert graph.matches(graph.roots[0], ["l", "eo", "s"]) == [("les", 1), ("los", 2)]
    assert graph.matches(graph.roots[0], ["l", "eo"]) == []


def test_any_changed_or_missing_byte_is_noticed():
    data = build_graph({"noha": 1, "nôž": 2}).to_bytes()
    for index, byte in enumerate(data):
        for damaged in (data[:index], data[:index] + bytes([byte ^ 1]) + data[index + 1 :]):
            with pytest.raises(ValueError, match="word graph"):
                WordGraph.from_bytes(damaged)


def test_another_version_is_named():
    data = build_graph({"noha": 1}).to_bytes()
    with pytest.raises(ValueError, match="version 9"):
        WordGraph.from_bytes(data[:4] + struct.pack("<I", 9) + data[8:])


@pytest.mark.parametrize("marks", [{"": 1}, {"a": 0}, {"a": 4}])
def test_an_empty_word_or_a_mark_out_of_range_is_refused(marks):
    with pytest.raises(ValueError, match="cannot store"):
        build_graph(marks)


def test_the_alphabet_holds_128_letters():
    letters = "".join(map(chr, range(0x400, 0x400 + 129)))
    graph = build_graph({letters[:128]: 1})
    assert graph.mark(graph.roots[0], letters[:128]) == 1
    with pytest.raises(ValueError, match="129 different letters"):
        build_graph({letters: 1})


def test_more_cells_than_an_index_reaches_are_refused(monkeypatch):
    monkeypatch.setattr(wordgraph_builder, "MAX_CELLS", 4)
    with pytest.raises(ValueError, match="too many words"):
        build_graph({"noha": 1})
