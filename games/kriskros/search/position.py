"""Translates between the rules' boards and words and the kernels' arrays."""

from collections.abc import Iterable

from games.kriskros.board import Direction, Move, Placement, Square
from games.kriskros.equipment import JOKER
from games.kriskros.lexicon import playable_marks
from games.kriskros.referee import Referee
from games.kriskros.rules import Placing
from games.kriskros.search.encoding import cell_at, encoding_of
from games.kriskros.search.grid import VACANT, Grid, survey
from games.kriskros.search.machine import listed, scratch, zeros
from games.kriskros.search.rack import Rack
from games.kriskros.wordgraph import MARK_SHIFT


class Position:
    """A board made ready for searching with any number of racks."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._encoding = encoding = encoding_of(
            referee.lexicon, referee.equipment, referee.allowed, referee.banned
        )
        board, rules, cells = referee.board, referee.rules, len(encoding.twin)
        middle = board.size // 2
        self.grid = Grid(
            edges=encoding.vocabulary.edges,
            root=encoding.vocabulary.root,
            playable=playable_marks(rules.forms) << MARK_SHIFT,
            min_length=rules.min_length,
            connected=rules.placement is Placing.CONNECTED,
            centre=0 if board.tiles else cell_at(board.size, middle, middle),
            kinds=len(encoding.names),
            points=encoding.points,
            tiles=encoding.tiles(board),
            twin=encoding.twin,
            letter_factor=encoding.letter_factor,
            word_factor=encoding.word_factor,
            cross_length=scratch(cells),
            cross_sieve=scratch(cells),
            cross_row=scratch(cells),
            next_tile=scratch(cells),
            next_old_word=scratch(cells),
            cross_points=scratch(cells * len(encoding.names)),
            old_words=scratch(cells),
        )
        self.old_words = survey(self.grid)

    def rack(self, tiles: str, jokers: int, exactly: bool, longest: int) -> Rack:
        """For the placements that lay that many of the jokers: exactly, or at most."""
        equipment = self.referee.equipment
        bits = zeros(self.grid.kinds)
        joker_set = 0
        for n, tile in enumerate(tiles):
            if tile != JOKER:
                bits[self._encoding.codes[tile]] |= 1 << n
            elif joker_set.bit_count() < jokers:
                joker_set |= 1 << n
        for joker in self._encoding.jokers if jokers else ():
            bits[joker] = joker_set
        return Rack(
            size=len(tiles),
            full=(1 << len(tiles)) - 1,
            bonus=equipment.bonus if len(tiles) == equipment.rack_size else 0,
            longest=longest,
            jokers=joker_set,
            required=joker_set if exactly else 0,
            bits=bits,
            sieves=zeros(1 << len(tiles)),
            best_cross=scratch(len(self.grid.tiles)),
        )

    def placement(self, start: int, end: int, laid: Iterable[int]) -> Placement:
        names, new = self._encoding.names, iter(laid)
        lying = listed(self.grid.tiles[start:end])
        word = "".join([names[next(new) if tile == VACANT else tile] for tile in lying])
        return Placement(*self._square(start), word)

    def move(self, laid: dict[int, int]) -> Move:
        """The words along the lines of those cells, once each has its tile."""
        places = [self._square(cell) for cell in laid]
        names = [self._encoding.names[tile] for tile in laid.values()]
        tiles = {square: name for (square, _), name in zip(places, names, strict=True)}
        board = self.referee.board.with_tiles(tiles)
        return tuple(dict.fromkeys(board.run_through(*place) for place in places))

    def _square(self, cell: int) -> tuple[Square, Direction]:
        size = self.referee.board.size
        line, offset = divmod(cell - 1, size + 1)
        if line < size:
            return (line, offset), Direction.ACROSS
        return (offset, line - size), Direction.DOWN
