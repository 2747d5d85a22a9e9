"""A minimal word graph, flat enough to load in one read and to walk from compiled code.

A node is a run of 32-bit cells, one per outgoing letter in alphabet order, and is known by the
index of its first cell. Index 0 is unused and stands for "no node". A cell holds:

    bits 0-6    the letter's index in the alphabet
    bit 7       set on the node's last cell
    bits 8-9    the mark of the word that ends with this letter; 0 when none does
    bits 10-31  the node that follows

One graph holds several word lists, each under its own root.

The file is little-endian: the header, the roots and the cells as 32-bit numbers, then the
alphabet in UTF-8.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Container, Iterator, Sequence
from copy import copy
from typing import Self

LETTER_MASK = 0x7F
LAST_SIBLING = 0x80
MARK_SHIFT = 8
MARK_MASK = 0x3
CHILD_SHIFT = 10
MAX_LETTERS = LETTER_MASK + 1
MAX_CELLS = 1 << (32 - CHILD_SHIFT)

_MAGIC = b"KKWG"
_VERSION = 1
# Magic, version, CRC-32 of all that follows the header, number of roots, number of cells.
_HEADER = struct.Struct("<4sIIII")
_CELL_SIZE = 4


class WordGraph:
    def __init__(self, alphabet: str, roots: Sequence[int], cells: "array[int]") -> None:
        self.alphabet = alphabet
        self.roots = tuple(roots)
        self.cells = memoryview(cells).toreadonly()
        self._codes = {letter: code for code, letter in enumerate(alphabet)}

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Raises ValueError for anything but an intact graph of this version."""
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise ValueError("not a word graph")
        _, version, checksum, root_count, cell_count = _HEADER.unpack_from(data)
        if version != _VERSION:
            raise ValueError(f"word graph of version {version}, expected {_VERSION}")
        body = memoryview(data)[_HEADER.size :]
        alphabet_start = (root_count + cell_count) * _CELL_SIZE
        if zlib.crc32(body, _counts_checksum(root_count, cell_count)) != checksum:
            raise ValueError("damaged word graph: its checksum does not match")
        numbers = array("I")
        numbers.frombytes(body[:alphabet_start])
        _swap_if_big_endian(numbers)
        return cls(str(body[alphabet_start:], "utf-8"), numbers[:root_count], numbers[root_count:])

    def to_bytes(self) -> bytes:
        numbers = array("I", [*self.roots, *self.cells])
        _swap_if_big_endian(numbers)
        body = numbers.tobytes() + self.alphabet.encode()
        counts = len(self.roots), len(self.cells)
        checksum = zlib.crc32(body, _counts_checksum(*counts))
        return _HEADER.pack(_MAGIC, _VERSION, checksum, *counts) + body

    def with_roots(self, *roots: int) -> Self:
        """The same cells, not copied, with other word lists in front."""
        graph = copy(self)
        graph.roots = roots
        return graph

    def mark(self, root: int, word: str) -> int:
        """The mark of the word under that root; 0 when it is not there."""
        cells = self.cells
        node, cell = root, 0
        for letter in word:
            code = self._codes.get(letter)
            if not node or code is None:
                return 0
            while (cell := cells[node]) & LETTER_MASK != code:
                if cell & LAST_SIBLING:
                    return 0
                node += 1
            node = cell >> CHILD_SHIFT
        return cell >> MARK_SHIFT & MARK_MASK

    def edges(self, node: int) -> Iterator[tuple[str, int, int]]:
        """The letter, the mark and the next node of each cell of a node."""
        while node:
            cell = self.cells[node]
            letter = self.alphabet[cell & LETTER_MASK]
            yield letter, cell >> MARK_SHIFT & MARK_MASK, cell >> CHILD_SHIFT
            node = 0 if cell & LAST_SIBLING else node + 1

    def words(self, node: int, prefix: str = "") -> Iterator[tuple[str, int]]:
        """Every word below a node with its mark, in alphabet order."""
        for letter, mark, child in self.edges(node):
            if mark:
                yield prefix + letter, mark
            yield from self.words(child, prefix + letter)

    def matches(self, root: int, pattern: Sequence[Container[str]]) -> list[tuple[str, int]]:
        """The words, with their marks, whose every letter is among those given for its place."""
        cells, alphabet, paths = self.cells, self.alphabet, [("", 0, root)]
        for choices in pattern:
            shorter, paths = paths, []
            for prefix, _, node in shorter:
                while node:  # not through `edges`: few of them fit, and every typed move comes here
                    cell = cells[node]
                    if (letter := alphabet[cell & LETTER_MASK]) in choices:
                        mark = cell >> MARK_SHIFT & MARK_MASK
                        paths.append((prefix + letter, mark, cell >> CHILD_SHIFT))
                    node = 0 if cell & LAST_SIBLING else node + 1
        return [(word, mark) for word, mark, _ in paths if mark]


def _counts_checksum(root_count: int, cell_count: int) -> int:
    return zlib.crc32(struct.pack("<II", root_count, cell_count))


def _swap_if_big_endian(numbers: "array[int]") -> None:
    if sys.byteorder == "big":
        numbers.byteswap()
