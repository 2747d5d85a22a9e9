"""What a worker can be asked. Each names its dictionary as `open_dictionary` takes it."""

from collections.abc import Callable

from bot.kriskros.dictionaries import open_dictionary
from games.kriskros import computer
from games.kriskros.computer.sight import Decision, Level, PlayerView
from games.kriskros.computer.verdict import BestTurn
from games.kriskros.equipment import Equipment
from games.kriskros.scoring import Appraisal

OutOfTime = Callable[[], bool]


def warm_up(
    dictionary: str, equipment: Equipment, out_of_time: OutOfTime, *, whole_turns: bool = True
) -> bool:
    """Returns whether it had to compile."""
    from games.kriskros.search.machine import has_filled_cache  # the bot never loads numba

    computer.warm_up(open_dictionary(dictionary), equipment, whole_turns=whole_turns)
    return has_filled_cache()


def choose(
    dictionary: str, sight: PlayerView, level: Level, seed: str, out_of_time: OutOfTime
) -> Decision:
    return computer.choose(sight, level, open_dictionary(dictionary), seed, out_of_time)


def best_turn(dictionary: str, sight: PlayerView, out_of_time: OutOfTime) -> BestTurn:
    return computer.best_turn(sight, open_dictionary(dictionary), out_of_time)


def best_move(dictionary: str, sight: PlayerView, out_of_time: OutOfTime) -> Appraisal | None:
    return best_turn(dictionary, sight, out_of_time).play


def puzzle(dictionary: str, equipment: Equipment, seed: str, out_of_time: OutOfTime) -> PlayerView:
    return computer.puzzle(seed, equipment, open_dictionary(dictionary))
