"""Builds a minimal word graph, from lists of millions of words too.

A node stands for a set of *endings*: what may follow the letters that led to it. The endings are
kept as one sorted text, a line each, so that splitting them by letter is left to the methods of
`bytes`. Inflected words share few such sets, and each set is visited once.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

from games.kriskros.wordgraph import (
    CHILD_SHIFT,
    LAST_SIBLING,
    MARK_MASK,
    MARK_SHIFT,
    MAX_CELLS,
    MAX_LETTERS,
    WordGraph,
)

# A line is this, then letters, then the word's mark as a character, which sorts before any letter.
_START = "\0"
_FIRST_LETTER = MARK_MASK + 1
_PILE_PREFIX = 4


def build_graph(
    *word_lists: Mapping[str, int] | Iterable[str], letters: Iterable[str] = ""
) -> WordGraph:
    """A graph with one root for each list. A mapping gives marks, 1 to 3; otherwise they are 1.

    The alphabet is `letters` and whatever else the words use, in code point order.
    """
    piled = [_pile_up(words) for words in word_lists]
    used = set(letters)
    for piles in piled:
        for pile in piles.values():
            used.update(pile.decode())
    alphabet = "".join(sorted(letter for letter in used if ord(letter) >= _FIRST_LETTER))
    if len(alphabet) > MAX_LETTERS:
        raise ValueError(f"{len(alphabet)} different letters; a word graph holds {MAX_LETTERS}")
    builder = _Builder()
    roots = [builder.node(_sorted_text(piles, alphabet)) for piles in piled]
    return WordGraph(alphabet, roots, builder.cells)


def _pile_up(words: Iterable[str]) -> dict[str, bytearray]:
    """Lines by their first letters. As strings, they would take seven times the memory."""
    marks = words if isinstance(words, Mapping) else {}
    piles: defaultdict[str, bytearray] = defaultdict(bytearray)
    for word in words:
        mark = marks.get(word, 1)
        if not (word and word.isprintable() and 0 < mark <= MARK_MASK):
            raise ValueError(f"cannot store the word {word!r} with the mark {mark}")
        piles[word[:_PILE_PREFIX]] += f"{_START}{word}{mark:c}".encode()
    return piles


def _sorted_text(piles: dict[str, bytearray], alphabet: str) -> bytes:
    """Empties the piles into one text, without repeats and with a byte for each letter."""
    codes = {ord(letter): code for code, letter in enumerate(alphabet, _FIRST_LETTER)}
    text = bytearray()
    for prefix in sorted(piles):
        lines = piles.pop(prefix).decode().translate(codes).split(_START)
        text += _START.join(sorted(set(lines))).encode("latin-1")
    return bytes(text)


class _Builder:
    def __init__(self) -> None:
        self.cells = array("I", [0])
        self._nodes: dict[bytes, int] = {}  # by their endings' digest

    def node(self, endings: bytes) -> int:
        if not endings:
            return 0
        digest = blake2b(endings, digest_size=16).digest()
        if digest not in self._nodes:
            cells = [
                letter | mark << MARK_SHIFT | self.node(rest) << CHILD_SHIFT
                for letter, mark, rest in _branches(endings)
            ]
            if len(self.cells) + len(cells) > MAX_CELLS:
                raise ValueError(f"too many words; a word graph holds {MAX_CELLS} cells")
            cells[-1] |= LAST_SIBLING
            self._nodes[digest] = len(self.cells)
            self.cells.extend(cells)
        return self._nodes[digest]


def _branches(endings: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each first letter, with the mark of the word that it ends and the endings that follow it."""
    start = 0
    while start < len(endings):
        opening = endings[start : start + 2]
        line_start, letter = opening[:1], opening[1] - _FIRST_LETTER
        end = endings.find(line_start, endings.rindex(opening) + 1)
        end = len(endings) if end < 0 else end
        rest = endings[start:end].replace(opening, line_start)
        yield (letter, rest[1], rest[2:]) if rest[1] <= MARK_MASK else (letter, 0, rest)
        start = end
