"""The computer's play, hints and puzzles.

The search is imported only by the functions that need it, so a process that merely hands a
`PlayerView` to a worker never loads numba.
"""

from collections.abc import Callable

from games.kriskros.board import Move
from games.kriskros.computer.sight import Level, PlayerView, sight_of
from games.kriskros.computer.verdict import BestTurn
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.scoring import Appraisal

__all__ = [
    "BestTurn",
    "Level",
    "PlayerView",
    "best_moves",
    "best_turn",
    "choose",
    "compiled",
    "puzzle",
    "sight_of",
    "warm_up",
]


def choose(
    sight: PlayerView, level: Level, lexicon: Lexicon, seed: str, out_of_time: Callable[[], bool]
) -> Move | str | None:
    """A move, the tiles to exchange, or None to pass. Out of time, it is the best so far."""
    from games.kriskros.computer import levels

    return levels.choose(sight, level, lexicon, seed, out_of_time)


def best_turn(sight: PlayerView, lexicon: Lexicon, out_of_time: Callable[[], bool]) -> BestTurn:
    """The whole turn that scores most, with any number of placements."""
    from games.kriskros.computer import hints

    return hints.best_turn(sight, lexicon, out_of_time)


def best_moves(
    sight: PlayerView, lexicon: Lexicon, count: int, out_of_time: Callable[[], bool]
) -> list[Appraisal]:
    """The top-scoring single placements, best first, with ties in a fixed order."""
    from games.kriskros.computer import hints

    return hints.best_moves(sight, lexicon, count, out_of_time)


def puzzle(seed: str, equipment: Equipment, lexicon: Lexicon) -> PlayerView:
    """A position whose best turn is of everyday words. The arguments alone decide it."""
    from games.kriskros.computer import puzzles

    return puzzles.puzzle(seed, equipment, lexicon)


def warm_up(lexicon: Lexicon, equipment: Equipment, *, whole_turns: bool = True) -> None:
    """Compiles or loads all that the other functions need, or all but `best_turn`'s part."""
    from games.kriskros.computer import levels

    levels.warm_up(lexicon, equipment, whole_turns=whole_turns)


def compiled() -> bool:
    """Whether this process searches with numba. Asking imports it."""
    from games.kriskros.search import COMPILED

    return COMPILED
