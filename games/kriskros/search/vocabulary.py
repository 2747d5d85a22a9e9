"""A lexicon's word graph as the search walks it, with the words that the players voted for.

An *edge* is the index of a cell of the graph, and stands for the letters that led to it.
Edge 0 is a dead end.
"""

from array import array
from functools import lru_cache
from typing import NamedTuple

from games.kriskros.lexicon import Lexicon
from games.kriskros.search.machine import Ints, kernel, wide_ints
from games.kriskros.wordgraph import (
    CHILD_SHIFT,
    LAST_SIBLING,
    LETTER_MASK,
    MARK_MASK,
    MARK_SHIFT,
    MAX_LETTERS,
)


class Vocabulary(NamedTuple):
    """`letters` are in lower case and in the order of their codes. `root` is the empty word."""

    letters: str
    edges: Ints
    root: int


@lru_cache(maxsize=8)
def vocabulary_of(lexicon: Lexicon, alphabet: str, voted: tuple[str, ...]) -> Vocabulary:
    """Letters of the tiles' `alphabet` that no word has get a code too."""
    letters = "".join(dict.fromkeys(lexicon.graph.alphabet + alphabet.lower()))
    edges = array("q", lexicon.graph.cells)
    node = lexicon.root
    for word in voted:
        codes = [letters.find(letter) for letter in word.lower()]
        if all(0 <= code < MAX_LETTERS for code in codes):
            node = _with_word(edges, node, codes)
    edges.append(node << CHILD_SHIFT)
    return Vocabulary(letters, wide_ints(edges), len(edges) - 1)


def _with_word(edges: "array[int]", node: int, codes: list[int]) -> int:
    """Appends a copy of the node that also has the word; other words share the original."""
    siblings = {}
    while node:
        siblings[edges[node] & LETTER_MASK] = edges[node] & ~LAST_SIBLING
        node = 0 if edges[node] & LAST_SIBLING else node + 1
    first, *rest = codes
    cell = siblings.get(first, first)
    if rest:
        child = _with_word(edges, cell >> CHILD_SHIFT, rest)
        siblings[first] = cell & ((1 << CHILD_SHIFT) - 1) | child << CHILD_SHIFT
    else:
        siblings[first] = cell | MARK_MASK << MARK_SHIFT
    edges.extend(siblings.values())
    edges[-1] |= LAST_SIBLING
    return len(edges) - len(siblings)


@kernel
def follow(edges: Ints, edge: int, letter: int) -> int:
    edge = edges[edge] >> CHILD_SHIFT
    while edge:
        cell = edges[edge]
        if cell & LETTER_MASK == letter:
            break
        edge = 0 if cell & LAST_SIBLING else edge + 1
    return edge
