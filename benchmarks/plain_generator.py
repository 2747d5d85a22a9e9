"""The baseline: Appel and Jacobson's move generator (1988) over a trie of dictionaries.

It knows connected placement only, and shares no code with the search.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from games.kriskros.board import EMPTY, Board
from games.kriskros.equipment import JOKER, Equipment, Premium

Trie = dict[str, Any]
_END = "$"


def build_trie(words: Iterable[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word.upper():
            node = node.setdefault(letter, {})
        node[_END] = {}
    return root


def scores(trie: Trie, equipment: Equipment, board: Board, rack: str) -> list[int]:
    """Of every placement."""
    found: dict[frozenset[tuple[int, int, str]], int] = {}
    for down in (False, True):
        rows, layout = (
            ["".join(line) for line in zip(*grid, strict=True)] if down else list(grid)
            for grid in (board.rows, equipment.layout.rows)
        )
        for y in range(len(rows)):
            for laid, points in _Line(trie, equipment, rows, layout[y], y, rack).placements():
                found[frozenset((x, y, t) if down else (y, x, t) for x, t in laid)] = points
    return list(found.values())


def _walk(node: Trie, letters: str) -> Trie:
    for letter in letters.upper():
        node = node.get(letter, {})
    return node


class _Line:
    def __init__(
        self, trie: Trie, equipment: Equipment, rows: list[str], premiums: str, y: int, rack: str
    ) -> None:
        self.trie, self.equipment, self.row = trie, equipment, rows[y]
        self.rack = Counter(rack)
        self.values = {kind.letter: kind.points for kind in equipment.tiles}
        self.factors = [(p.letter_factor, p.word_factor) for p in map(Premium, premiums)]
        self.found: list[tuple[list[tuple[int, str]], int]] = []
        self.crossings: dict[int, tuple[set[str], int]] = {}
        for x in (x for x, tile in enumerate(self.row) if tile == EMPTY):
            column = "".join(row[x] for row in rows)
            above, below = column[:y].split(EMPTY)[-1], column[y + 1 :].split(EMPTY)[0]
            if above or below:
                node = _walk(trie, above)
                letters = {letter for letter in node if _END in _walk(node[letter], below)}
                self.crossings[x] = letters, sum(self.values.get(t, 0) for t in above + below)
        self.anchors = {
            x
            for x, tile in enumerate(self.row)
            if tile == EMPTY
            and (x in self.crossings or self.row[max(x - 1, 0) : x + 2].strip(EMPTY))
        }
        if y == len(rows) // 2 and not "".join(rows).strip(EMPTY):
            self.anchors = {y}

    def placements(self) -> list[tuple[list[tuple[int, str]], int]]:
        for anchor in self.anchors:
            if lying := self.row[:anchor].split(EMPTY)[-1]:
                self._extend(lying, _walk(self.trie, lying), anchor, anchor)
            else:
                start = anchor
                while start and start - 1 not in self.anchors:
                    start -= 1
                self._left_part("", self.trie, anchor, anchor - start)
        return self.found

    def _left_part(self, word: str, node: Trie, anchor: int, room: int) -> None:
        self._extend(word, node, anchor, anchor)
        for letter, child in node.items() if room else ():
            for tile, laid in ((letter, letter), (JOKER, letter.lower())):
                if letter != _END and self.rack[tile]:
                    self.rack[tile] -= 1
                    self._left_part(word + laid, child, anchor, room - 1)
                    self.rack[tile] += 1

    def _extend(self, word: str, node: Trie, x: int, anchor: int) -> None:
        if x < len(self.row) and self.row[x] != EMPTY:
            if child := node.get(self.row[x].upper()):
                self._extend(word + self.row[x], child, x + 1, anchor)
            return
        if _END in node and x > anchor:
            self._record(word, x - len(word))
        for letter, child in node.items() if x < len(self.row) else ():
            if letter == _END or (x in self.crossings and letter not in self.crossings[x][0]):
                continue
            for tile, laid in ((letter, letter), (JOKER, letter.lower())):
                if self.rack[tile]:
                    self.rack[tile] -= 1
                    self._extend(word + laid, child, x + 1, anchor)
                    self.rack[tile] += 1

    def _record(self, word: str, start: int) -> None:
        letters, factor, crossing, laid = 0, 1, 0, []
        for x, tile in enumerate(word, start):
            value = self.values.get(tile, 0)
            if self.row[x] == EMPTY:
                laid.append((x, tile))
                letter_factor, word_factor = self.factors[x]
                value *= letter_factor
                factor *= word_factor
                if x in self.crossings:
                    crossing += (self.crossings[x][1] + value) * word_factor
            letters += value
        bonus = self.equipment.bonus if len(laid) == self.equipment.rack_size else 0
        self.found.append((laid, letters * factor + crossing + bonus))
