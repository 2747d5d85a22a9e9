"""Builds a minimal word graph in one pass over the sorted words (Daciuk et al., 2000)."""

from array import array
from collections.abc import Iterable, Mapping

from games.kriskros.wordgraph import (
    CHILD_SHIFT,
    LAST_SIBLING,
    MARK_MASK,
    MARK_SHIFT,
    MAX_CELLS,
    MAX_LETTERS,
    WordGraph,
)


def build_graph(*word_lists: Mapping[str, int], letters: Iterable[str] = "") -> WordGraph:
    """A graph with one root for each mapping of words to their marks, 1 to 3.

    The alphabet is `letters` and whatever else the words use, in code point order.
    """
    used = set(letters)
    for words in word_lists:
        used.update("".join(words))
    if len(used) > MAX_LETTERS:
        raise ValueError(f"{len(used)} different letters; a word graph holds {MAX_LETTERS}")
    alphabet = "".join(sorted(used))
    builder = _Builder(alphabet)
    roots = [builder.add_list(words) for words in word_lists]
    return WordGraph(alphabet, roots, builder.cells)


class _Builder:
    def __init__(self, alphabet: str) -> None:
        self.cells = array("I", [0])
        self._codes = {letter: code for code, letter in enumerate(alphabet)}
        self._nodes: dict[tuple[int, ...], int] = {(): 0}

    def add_list(self, words: Mapping[str, int]) -> int:
        """Stores the words and returns their root."""
        path: list[list[int]] = [[]]  # the nodes along the latest word, which may still grow
        previous = ""
        for word in sorted(words):
            mark = words[word]
            if not word or not 0 < mark <= MARK_MASK:
                raise ValueError(f"cannot store the word {word!r} with the mark {mark}")
            shared = _shared_length(previous, word)
            self._close(path, shared)
            for letter in word[shared:]:
                path[-1].append(self._codes[letter])
                path.append([])
            path[-2][-1] |= mark << MARK_SHIFT
            previous = word
        self._close(path, 0)
        return self._store(path[0])

    def _close(self, path: list[list[int]], depth: int) -> None:
        """Stores the nodes beyond `depth`, which no later word can reach."""
        while len(path) > depth + 1:
            child = self._store(path.pop())
            path[-1][-1] |= child << CHILD_SHIFT

    def _store(self, node: list[int]) -> int:
        key = tuple(node)
        index = self._nodes.get(key)
        if index is None:
            index = self._nodes[key] = len(self.cells)
            if index + len(node) > MAX_CELLS:
                raise ValueError(f"too many words; a word graph holds {MAX_CELLS} cells")
            self.cells.extend(node)
            self.cells[-1] |= LAST_SIBLING
        return index


def _shared_length(first: str, second: str) -> int:
    length = 0
    for ours, theirs in zip(first, second, strict=False):
        if ours != theirs:
            break
        length += 1
    return length
