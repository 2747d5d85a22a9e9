"""Reads tiles that were put on squares, as with a finger, as the placements of a move."""

from collections.abc import Iterator, Mapping

from games.core import Refusal
from games.kriskros.board import Board, Direction, Move, Placement, Square, square_name
from games.kriskros.placement import check_fits, lengthens
from games.kriskros.referee import Referee
from games.kriskros.rules import Illegal
from games.kriskros.scoring import Appraisal


def appraise_tiles(referee: Referee, tiles: Mapping[Square, str]) -> Appraisal:
    """The simplest reading that has no fault, or else the simplest. Raises a `Refusal` if none."""
    board = referee.board
    for square, tile in tiles.items():
        check_fits(board, Placement(square, Direction.ACROSS, tile))
        if tile.upper() not in referee.equipment.alphabet:
            raise Refusal(Illegal.NO_SUCH_LETTER, letter=tile.upper())
        if lying := board.at(square):
            name, wanted = square_name(square), tile.upper()
            raise Refusal(Illegal.SQUARE_TAKEN, square=name, lying=lying.upper(), wanted=wanted)
    readings, refusals = [], [Refusal(Illegal.NO_WORD)]
    for move in sorted(set(_moves(board, tiles, referee.rules.min_length)), key=_simplicity):
        try:
            readings.append(referee.appraise(move))
        except Refusal as refusal:
            refusals.insert(-1, refusal)
    if not readings:
        raise refusals[0]
    return min(readings, key=lambda play: bool(play.faults))


def _moves(board: Board, tiles: Mapping[Square, str], min_length: int) -> Iterator[Move]:
    """Each run in turn as the main word, and the other tiles in runs that lengthen, if they can."""
    after = board.with_tiles(tiles)
    runs = dict.fromkeys(after.run_through(square, way) for square in tiles for way in Direction)
    for main in runs:
        move, left = [main], set(tiles) - set(main.squares)
        while left:
            following = max(
                (run for run in runs if left.intersection(run.squares)),
                key=lambda run: (
                    lengthens(board, run) and len(run.word) >= min_length,
                    len(left.intersection(run.squares)),
                    len(run.word),
                ),
            )
            move.append(following)
            left -= set(following.squares)
        yield tuple(move)


def _simplicity(move: Move) -> tuple[int, int, Square, Direction]:
    return len(move), -len(move[0].word), move[0].start, move[0].direction
