"""What a worker can be asked. Each names its dictionary as `open_dictionary` takes it."""

from collections.abc import Callable
from dataclasses import replace

from bot.kriskros.boxes import open_dictionary
from games.kriskros import computer
from games.kriskros.computer.sight import Decision, Level, Sight
from games.kriskros.equipment import Equipment
from games.kriskros.scoring import Appraisal

OutOfTime = Callable[[], bool]

_SPARE_MOVES = 200  # for when the best ones make a banned word


def warm_up(dictionary: str, equipment: Equipment, out_of_time: OutOfTime) -> None:
    computer.warm_up(open_dictionary(dictionary), equipment)


def choose(
    dictionary: str, sight: Sight, level: Level, seed: str, out_of_time: OutOfTime
) -> Decision:
    return computer.choose(sight, level, open_dictionary(dictionary), seed, out_of_time)


def best_move(
    dictionary: str, sight: Sight, banned: tuple[str, ...], out_of_time: OutOfTime
) -> Appraisal | None:
    lexicon = open_dictionary(dictionary)
    referee = replace(sight.referee(lexicon), banned=banned)
    found = computer.best_moves(sight, lexicon, _SPARE_MOVES if banned else 1, out_of_time)
    plays = (referee.appraise(each.move) for each in found)
    best = next((play for play in plays if not play.faults), None)
    if not best and out_of_time():  # "there is no word" must not mean that time ran out
        return best_move(dictionary, sight, banned, lambda: False)
    return best


def puzzle(dictionary: str, equipment: Equipment, seed: str, out_of_time: OutOfTime) -> Sight:
    return computer.puzzle(seed, equipment, open_dictionary(dictionary))
