"""Makes a position with a best turn worth finding."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.kriskros import actions, game
from games.kriskros.board import Move
from games.kriskros.computer.casual import medium_move
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.hints import best_turn
from games.kriskros.computer.sight import PlayerView, sight_of
from games.kriskros.computer.words import attested_only
from games.kriskros.equipment import JOKER, Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.search import Position, find_good_turn

_TURNS = 4  # with more words to lengthen, the best turn has more parts than a person can weigh
_BOARDS = 10
_RACKS_PER_BOARD = 25
_FEW_PARTS = 2
_GOOD_LENGTH = 6


class _Merit(NamedTuple):
    """What a puzzle's best turn should be, most important first."""

    exists: bool = False
    proven: bool = False
    everyday: bool = False  # in the words that it places
    few_parts: bool = False
    long: bool = False


def puzzle(seed: str, equipment: Equipment, lexicon: Lexicon) -> PlayerView:
    """The first position that has every merit, or else the one that comes closest."""
    everyday = everyday_words(lexicon.attested, equipment.lexicon)
    familiar = everyday or lexicon
    positions = _positions(seed, equipment, lexicon, everyday)
    best, best_merit = next(positions), _Merit()
    for sight in chain([best], positions):
        # The quick search shows of most positions that the exact one need not try them.
        good = find_good_turn(
            Position(attested_only(sight.referee(lexicon))), sight.rack, _no_hurry
        )
        if _merit(good.move, True, familiar) > best_merit:
            play, proven = best_turn(sight, lexicon, _no_hurry)
            if play and (merit := _merit(play.move, proven, familiar)) > best_merit:
                best, best_merit = sight, merit
        if all(best_merit):
            break
    return best


def _positions(
    seed: str, equipment: Equipment, lexicon: Lexicon, everyday: Lexicon | None
) -> Iterator[PlayerView]:
    random = Random(seed)
    for number in range(_BOARDS):
        sight = _middle_game(f"{seed}:{number}", equipment, lexicon, random)
        for rack in islice(_racks(sight, everyday, random), _RACKS_PER_BOARD):
            yield replace(sight, rack=rack)


def _no_hurry() -> bool:
    return False


def _middle_game(seed: str, equipment: Equipment, lexicon: Lexicon, random: Random) -> PlayerView:
    state, _ = game.start(("first", "second"), equipment, HouseRules(), seed)
    while state.turn < _TURNS and len(state.bag) > equipment.rack_size and not state.ending:
        player = state.current
        move = medium_move(sight_of(state, player.id), lexicon.attested, random, _no_hurry)
        action = actions.Play(player.id, move) if move else actions.Swap(player.id, player.rack)
        state, _ = game.apply(state, action, lexicon)
    return sight_of(state, state.current.id)


def _racks(sight: PlayerView, everyday: Lexicon | None, random: Random) -> Iterator[str]:
    """Racks that spell a long everyday word with one tile of the board, and then any racks.

    None has a joker, which makes too many words for a person to weigh.
    """
    pool = Counter((sight.rack + sight.unseen).replace(JOKER, ""))
    size = min(len(sight.rack), pool.total())

    def filled_up(tiles: str) -> str:
        others = random.sample(list((pool - Counter(tiles)).elements()), size - len(tiles))
        return sight.equipment.sort(tiles + "".join(others))

    listed = everyday.graph.words(everyday.root) if everyday else ()
    words = [word.upper() for word, _ in listed if _GOOD_LENGTH < len(word) <= size + 1]
    random.shuffle(words)
    for word in words:
        crossed = random.choice(word)
        tiles = word.replace(crossed, "", 1)
        if crossed in sight.board.tiles and Counter(tiles) <= pool:
            yield filled_up(tiles)
    while True:
        yield filled_up("")


def _merit(move: Move, proven: bool, familiar: Lexicon) -> _Merit:
    return _Merit(
        exists=bool(move),
        proven=proven,
        everyday=not any(familiar.fault(placement.word) for placement in move),
        few_parts=len(move) <= _FEW_PARTS,
        long=any(len(placement.word) >= _GOOD_LENGTH for placement in move),
    )
