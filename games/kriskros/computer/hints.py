"""The top-scoring turns and placements, for hints, reviews and puzzles."""

from collections.abc import Callable
from itertools import islice

from games.kriskros.computer.sight import PlayerView
from games.kriskros.computer.verdict import BestTurn
from games.kriskros.computer.words import attested_only
from games.kriskros.lexicon import Lexicon
from games.kriskros.scoring import Appraisal
from games.kriskros.search import Position, Search, find_best_turn


def best_turn(sight: PlayerView, lexicon: Lexicon, out_of_time: Callable[[], bool]) -> BestTurn:
    """It shows only attested words, but a player may lay any, so the proof takes them all."""
    referee = sight.referee(lexicon)
    attested = attested_only(referee)
    found = bound = find_best_turn(Position(attested), sight.rack, out_of_time)
    if found.complete and attested != referee:
        bound = find_best_turn(Position(referee), sight.rack, out_of_time)
    play = referee.appraise(found.move) if found.move else None
    unbeaten = bound.points <= play.points if play else not bound.move
    return BestTurn(play, bound.complete and unbeaten)


def best_moves(
    sight: PlayerView, lexicon: Lexicon, count: int, out_of_time: Callable[[], bool]
) -> list[Appraisal]:
    if count < 1:
        return []
    referee = sight.referee(lexicon)
    search = Search(Position(attested_only(referee)), sight.rack, keep=count)
    search.run(out_of_time)
    return [referee.appraise(option.move) for option in islice(search.ranked(), count)]
