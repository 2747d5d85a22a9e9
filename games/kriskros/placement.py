"""Where a move may lie, and which lines of tiles it makes. No dictionary and no points."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from games.core import Refusal
from games.kriskros.board import Board, Direction, Move, Placement, Square, square_name
from games.kriskros.equipment import JOKER
from games.kriskros.rules import HouseRules, Illegal, Placing


@dataclass(frozen=True)
class Laying:
    """`placed` are the move's own words and `crossing` the other runs that gain a tile."""

    tiles: dict[Square, str]
    board: Board
    placed: tuple[Placement, ...]
    crossing: tuple[Placement, ...]


def lay(board: Board, move: Move, rules: HouseRules) -> Laying:
    """Raises a `Refusal` unless the move's shape is legal."""
    tiles = _new_tiles(board, move)
    after = board.with_tiles(tiles)
    placed = tuple(dict.fromkeys(_whole_word(after, each, rules) for each in move))
    if rules.placement is Placing.CONNECTED:
        _check_connected(board, placed, tiles)
    elif len(fresh := [each for each in placed if not lengthens(board, each)]) > 1:
        first, second = (each.word.upper() for each in fresh[:2])
        raise Refusal(Illegal.TWO_NEW_WORDS, first=first, second=second)
    runs = dict.fromkeys(after.run_through(square, way) for square in tiles for way in Direction)
    crossing = tuple(run for run in runs if len(run.word) > 1 and run not in placed)
    return Laying(tiles, after, placed, crossing)


def as_rack_tiles(laid: str) -> str:
    return "".join(JOKER if tile.islower() else tile for tile in laid)


def take(rack: str, tiles: str) -> str:
    """The rack without those tiles, all of which it must hold."""
    if missing := Counter(tiles) - Counter(rack):
        raise Refusal(Illegal.MISSING_TILES, tiles=", ".join(missing.elements()))
    for tile in tiles:
        rack = rack.replace(tile, "", 1)
    return rack


def check_fits(board: Board, placement: Placement) -> None:
    if not board.holds(placement.start):
        last = square_name((board.size - 1, board.size - 1))
        raise Refusal(Illegal.NO_SUCH_SQUARE, square=square_name(placement.start), last=last)
    if not board.holds(placement.squares[-1]):
        start = square_name(placement.start)
        raise Refusal(Illegal.OFF_BOARD, word=placement.word.upper(), square=start)


def lengthens(board: Board, placement: Placement) -> bool:
    return any(board.at(one) and board.at(two) for one, two in pairwise(placement.squares))


def _new_tiles(board: Board, move: Move) -> dict[Square, str]:
    if not move or not all(placement.word for placement in move):
        raise Refusal(Illegal.NO_WORD)
    tiles: dict[Square, str] = {}
    for placement in move:
        check_fits(board, placement)
        for square, tile in placement.tiles.items():
            if lying := board.at(square):
                if lying.upper() != tile.upper():
                    raise Refusal(
                        Illegal.SQUARE_TAKEN,
                        square=square_name(square),
                        lying=lying.upper(),
                        wanted=tile.upper(),
                    )
            elif tiles.setdefault(square, tile) != tile:
                raise Refusal(Illegal.PLACEMENTS_CLASH, square=square_name(square))
        if all(board.at(square) for square in placement.squares):
            raise Refusal(Illegal.NO_NEW_TILE, word=placement.word.upper())
    return tiles


def _whole_word(after: Board, placement: Placement, rules: HouseRules) -> Placement:
    run = after.run_through(placement.start, placement.direction)
    word = placement.word.upper()
    if len(run.word) != len(word):
        start = square_name(run.start)
        raise Refusal(Illegal.NOT_WHOLE_WORD, word=word, run=run.word.upper(), square=start)
    if len(word) < rules.min_length:
        raise Refusal(Illegal.TOO_SHORT, word=word, count=rules.min_length)
    return run


def _check_connected(board: Board, placed: Move, tiles: dict[Square, str]) -> None:
    if len(placed) > 1:
        raise Refusal(Illegal.ONE_LINE_ONLY)
    if not board.tiles:
        centre = (board.size // 2, board.size // 2)
        if centre not in tiles:
            raise Refusal(Illegal.MISSES_CENTRE, square=square_name(centre))
    elif not any(
        board.at(way.step(square, side))
        for square in tiles
        for way in Direction
        for side in (-1, 1)
    ):
        raise Refusal(Illegal.NOT_CONNECTED)
