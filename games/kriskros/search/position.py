"""Translates between the rules' boards and words and the kernels' arrays."""

from collections.abc import Iterable
from functools import lru_cache

from games.kriskros.board import EMPTY, Direction, Placement
from games.kriskros.equipment import JOKER, Equipment, Layout, Premium
from games.kriskros.lexicon import playable_marks
from games.kriskros.referee import Referee
from games.kriskros.rules import Placing
from games.kriskros.search.grid import VACANT, WALL, Grid, survey
from games.kriskros.search.machine import Ints, ints, zeros
from games.kriskros.search.rack import Rack, rate_crossings
from games.kriskros.search.vocabulary import vocabulary_of
from games.kriskros.wordgraph import MARK_SHIFT

_WALL_SIGN = "|"


class Position:
    """A board made ready for searching with any number of racks."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        board, equipment, rules = referee.board, referee.equipment, referee.rules
        self._alphabet = equipment.alphabet
        vocabulary = vocabulary_of(referee.lexicon, self._alphabet, referee.allowed)
        self._names, self._codes, points = _tile_codes(vocabulary.letters, equipment)
        self._line = _as_line(board.rows, _WALL_SIGN)
        cells, middle = len(self._line), board.size // 2
        twin, letter_factor, word_factor = _geometry(equipment.layout)
        self.grid = Grid(
            edges=vocabulary.edges,
            root=vocabulary.root,
            playable=playable_marks(rules.forms) << MARK_SHIFT,
            min_length=rules.min_length,
            connected=rules.placement is Placing.CONNECTED,
            centre=0 if board.tiles else _cell(board.size, middle, middle),
            kinds=len(points),
            points=points,
            tiles=ints([self._codes[sign] for sign in self._line]),
            twin=twin,
            letter_factor=letter_factor,
            word_factor=word_factor,
            cross_length=zeros(cells),
            cross_points=zeros(cells * len(points)),
            next_tile=zeros(cells),
            next_old_word=zeros(cells),
            old_words=zeros(cells),
        )
        self.old_words = survey(self.grid)

    def rack(self, tiles: str, jokers: int, longest: int) -> Rack:
        """For the placements that lay exactly that many of the jokers."""
        equipment = self.referee.equipment
        bits = [0] * self.grid.kinds
        for n, tile in enumerate(tiles):
            if tile != JOKER:
                bits[self._codes[tile]] |= 1 << n
        joker_set = sum([1 << n for n, tile in enumerate(tiles) if tile == JOKER][:jokers])
        if joker_set:
            for letter in self._alphabet:
                bits[self._codes[letter] + 1] = joker_set
        rack = Rack(
            size=len(tiles),
            full=(1 << len(tiles)) - 1,
            bonus=equipment.bonus if len(tiles) == equipment.rack_size else 0,
            longest=longest,
            jokers=joker_set,
            bits=ints(bits),
            best_cross=zeros(len(self._line)),
        )
        rate_crossings(self.grid, rack)
        return rack

    def placement(self, start: int, end: int, laid: Iterable[int]) -> Placement:
        new = iter(laid)
        signs = (self._names[next(new)] if s == EMPTY else s for s in self._line[start:end])
        size = self.referee.board.size
        line, offset = divmod(start - 1, size + 1)
        if line < size:
            return Placement((line, offset), Direction.ACROSS, "".join(signs))
        return Placement((offset, line - size), Direction.DOWN, "".join(signs))


def _cell(size: int, line: int, offset: int) -> int:
    return 1 + line * (size + 1) + offset


def _as_line(rows: tuple[str, ...], wall: str) -> str:
    return wall.join(["", *rows, *map("".join, zip(*rows, strict=True)), ""])


@lru_cache(maxsize=8)
def _tile_codes(letters: str, equipment: Equipment) -> tuple[list[str], dict[str, int], Ints]:
    """Each tile's name, each name's tile, and each tile's points."""
    in_box = {letter.lower(): letter for letter in equipment.alphabet}
    names = [name for letter in letters for name in (in_box.get(letter, letter), letter)]
    codes = {name: code for code, name in enumerate(names)} | {EMPTY: VACANT, _WALL_SIGN: WALL}
    return names, codes, ints([equipment.points(name) for name in names])


@lru_cache(maxsize=8)
def _geometry(layout: Layout) -> tuple[Ints, Ints, Ints]:
    """Each cell's twin, letter factor and word factor."""
    size = layout.size
    premiums = [Premium(sign) for sign in _as_line(layout.rows, Premium.NONE)]
    twin = [0] * len(premiums)
    for row in range(size):
        for column in range(size):
            across, down = _cell(size, row, column), _cell(size, size + column, row)
            twin[across], twin[down] = down, across
    return (
        ints(twin),
        ints([premium.letter_factor for premium in premiums]),
        ints([premium.word_factor for premium in premiums]),
    )
