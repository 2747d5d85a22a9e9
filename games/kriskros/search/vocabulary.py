"""A lexicon's word graph as the search walks it, with the players' allowed and banned words.

An *edge* is the index of a cell of the graph, and stands for the letters that led to it. Edge 0
is a dead end. The cells keep the graph's letter, mark and last-sibling bits. Above them comes a
*sieve*, with the `sieve_bit` of every letter that may follow, and then the next node. Letters may
share a bit, so a sieve can only rule out; but that spares most visits to the next node.
"""

from array import array
from typing import NamedTuple
from weakref import finalize

from games.kriskros.lexicon import Lexicon
from games.kriskros.search.machine import Ints, kernel, wide_ints
from games.kriskros.wordgraph import (
    CHILD_SHIFT,
    LAST_SIBLING,
    LETTER_MASK,
    MARK_MASK,
    MARK_SHIFT,
    MAX_LETTERS,
    WordGraph,
)

_SIEVE_BITS = 31
_LOW_BITS = (1 << CHILD_SHIFT) - 1
_MARKS = MARK_MASK << MARK_SHIFT
SIEVE_SHIFT = CHILD_SHIFT
NODE_SHIFT = SIEVE_SHIFT + _SIEVE_BITS
ANY_LETTER = (1 << _SIEVE_BITS) - 1
_ROOTS = 2  # of one graph that are searched: all its words, and the attested ones

_SIEVED: dict[int, "array[int]"] = {}


class SearchWords(NamedTuple):
    """`letters` are in lower case and in the order of their codes. `root` is the empty word."""

    letters: str
    edges: Ints
    root: int


def vocabulary_of(
    lexicon: Lexicon, alphabet: str, allowed: tuple[str, ...], banned: tuple[str, ...]
) -> SearchWords:
    """Letters of the tiles' `alphabet` that no word has get a code too."""
    letters = "".join(dict.fromkeys(lexicon.graph.alphabet + alphabet.lower()))
    shared = _sieved(lexicon.graph)
    root = _edge_to(shared, lexicon.root)
    if not (allowed or banned):
        return SearchWords(letters, wide_ints(shared), _place_of_root(shared, root))
    edges = shared[:]
    for word in (*banned, *allowed):
        codes = [letters.find(letter) for letter in word.lower()]
        if all(0 <= code < MAX_LETTERS for code in codes):
            root = _with_word(edges, root, codes, word in allowed)
    edges.append(root)
    return SearchWords(letters, wide_ints(edges), len(edges) - 1)


def _sieved(graph: WordGraph) -> "array[int]":
    """One array for all the word lists that share the graph's cells, for as long as those live."""
    cells = graph.cells
    if id(cells) not in _SIEVED:
        edges = array("q", cells)
        add_sieves(wide_ints(edges), wide_ints(edges[:]))
        edges.extend([0] * _ROOTS)
        _SIEVED[id(cells)] = edges
        finalize(cells, _SIEVED.pop, id(cells))
    return _SIEVED[id(cells)]


def _place_of_root(edges: "array[int]", root: int) -> int:
    """A root of 0 is an empty word list, for which edge 0 serves."""
    if not root:
        return 0
    place = next(n for n in range(len(edges) - _ROOTS, len(edges)) if edges[n] in (0, root))
    edges[place] = root
    return place


@kernel
def add_sieves(edges: Ints, sieves: Ints) -> None:
    sieve = 0
    for edge in range(len(edges) - 1, 0, -1):
        later_siblings = 0 if edges[edge] & LAST_SIBLING else sieve
        sieve = sieves[edge] = later_siblings | sieve_bit(edges[edge] & LETTER_MASK)
    for edge in range(1, len(edges)):
        node = edges[edge] >> CHILD_SHIFT
        edges[edge] = node << NODE_SHIFT | sieves[node] << SIEVE_SHIFT | edges[edge] & _LOW_BITS


def _siblings(edges: "array[int]", node: int) -> dict[int, int]:
    """A node's cells by their letters."""
    siblings = {}
    while node:
        siblings[edges[node] & LETTER_MASK] = edges[node] & ~LAST_SIBLING
        node = 0 if edges[node] & LAST_SIBLING else node + 1
    return siblings


def _edge_to(edges: "array[int]", node: int) -> int:
    sieve = sum({sieve_bit(letter) for letter in _siblings(edges, node)})
    return node << NODE_SHIFT | sieve << SIEVE_SHIFT


def _with_word(edges: "array[int]", cell: int, codes: list[int], playable: bool) -> int:
    """The cell with that ending, playable or not. Its node is copied: other words share it."""
    if not codes:
        return cell | _MARKS if playable else cell & ~_MARKS
    siblings = _siblings(edges, cell >> NODE_SHIFT)
    siblings[codes[0]] = _with_word(edges, siblings.get(codes[0], codes[0]), codes[1:], playable)
    edges.extend(siblings.values())
    edges[-1] |= LAST_SIBLING
    return _edge_to(edges, len(edges) - len(siblings)) | cell & _LOW_BITS


@kernel
def sieve_bit(letter: int) -> int:
    return 1 << letter % _SIEVE_BITS


@kernel
def follow(edges: Ints, edge: int, letter: int) -> int:
    if not edges[edge] >> SIEVE_SHIFT & sieve_bit(letter):
        return 0
    edge = edges[edge] >> NODE_SHIFT
    while edges[edge] & LETTER_MASK != letter:
        if edges[edge] & LAST_SIBLING:
            return 0
        edge += 1
    return edge
