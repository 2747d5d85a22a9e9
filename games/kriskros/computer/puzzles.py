"""Makes a position with a best move worth finding."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import msgspec

from games.kriskros import actions, game
from games.kriskros.computer.casual import medium_move
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.sight import Sight, sight_of
from games.kriskros.equipment import JOKER, Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.search import Position, Search

_TURNS = 8
_RACKS_TRIED = 120
_GOOD_LENGTH = 6


class _Merit(NamedTuple):
    """What a puzzle's best move should be, most important first."""

    exists: bool = False
    everyday: bool = False
    unrivalled: bool = False  # by another word, or by several placements together
    long: bool = False


def puzzle(seed: str, equipment: Equipment, lexicon: Lexicon) -> Sight:
    """With the first rack that has every merit, or else the one that comes closest."""
    random = Random(seed)
    sight = _middle_game(seed, equipment, lexicon, random)
    position = familiar = Position(sight.referee(lexicon))
    if everyday := everyday_words(lexicon, equipment.lexicon):
        familiar = Position(replace(position.referee, lexicon=everyday))
    best_rack, best_merit = sight.rack, _Merit()
    for rack in _racks(sight, random):
        # The everyday words are quick to search, and rule out most racks.
        top = next(_searched(familiar, rack).ranked(), None)
        if not top or (best_merit.everyday and len(top.move[0].word) < _GOOD_LENGTH):
            continue
        if (merit := _merit(position, familiar, rack)) > best_merit:
            best_rack, best_merit = rack, merit
        if all(merit):
            break
    return msgspec.structs.replace(sight, rack=best_rack)


def _middle_game(seed: str, equipment: Equipment, lexicon: Lexicon, random: Random) -> Sight:
    state, _ = game.start(("first", "second"), equipment, HouseRules(), seed)
    while state.turn < _TURNS and len(state.bag) > equipment.rack_size and not state.ending:
        player = state.current
        move = medium_move(sight_of(state, player.id), lexicon, random, lambda: False)
        action = actions.Play(player.id, move) if move else actions.Swap(player.id, player.rack)
        state, _ = game.apply(state, action, lexicon)
    return sight_of(state, state.current.id)


def _racks(sight: Sight, random: Random) -> Iterator[str]:
    """Without jokers, which make too many words for a person to weigh."""
    pool = (sight.rack + sight.unseen).replace(JOKER, "")
    size = min(len(sight.rack), len(pool))
    for _ in range(_RACKS_TRIED):
        yield sight.equipment.sort("".join(random.sample(pool, size)))


def _searched(position: Position, rack: str, keep: int = 1) -> Search:
    search = Search(position, rack, keep)
    search.run(lambda: False)
    return search


def _merit(position: Position, familiar: Position, rack: str) -> _Merit:
    search = _searched(position, rack, keep=2)
    options = search.ranked()
    if not (best := next(options, None)):
        return _Merit()
    runner_up = next(options, None)
    words = position.referee.appraise(best.move).words
    return _Merit(
        exists=True,
        everyday=not any(familiar.referee.fault_of(scored.word) for scored in words),
        unrivalled=(not runner_up or runner_up.points < best.points)
        and max(search.combined(len(rack)).points) == best.points,
        long=len(best.move[0].word) >= _GOOD_LENGTH,
    )
