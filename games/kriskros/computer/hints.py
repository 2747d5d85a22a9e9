"""The top-scoring placements, for hints and reviews."""

from collections.abc import Callable
from itertools import islice

from games.kriskros.computer.sight import PlayerView
from games.kriskros.lexicon import Lexicon
from games.kriskros.scoring import Appraisal
from games.kriskros.search import Position, Search


def best_moves(
    sight: PlayerView, lexicon: Lexicon, count: int, out_of_time: Callable[[], bool]
) -> list[Appraisal]:
    if count < 1:
        return []
    referee = sight.referee(lexicon)
    search = Search(Position(referee), sight.rack, keep=count)
    search.run(out_of_time)
    return [referee.appraise(option.move) for option in islice(search.ranked(), count)]
