"""Makes a position with a best move worth finding."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.kriskros import actions, game
from games.kriskros.computer.casual import medium_move
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.sight import PlayerView, sight_of
from games.kriskros.equipment import JOKER, Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.search import Position, Search

_TURNS = 8
_RACKS_TRIED = 30
_MOST_RACKS = 100  # while none has a long everyday word
_GOOD_LENGTH = 6


class _Merit(NamedTuple):
    """What a puzzle's best placement should be, most important first."""

    exists: bool = False
    everyday: bool = False
    long: bool = False
    unbeaten: bool = False  # by several placements together
    crossing: bool = False


def puzzle(seed: str, equipment: Equipment, lexicon: Lexicon) -> PlayerView:
    """With the first rack that has every merit, or else the one that comes closest."""
    random = Random(seed)
    sight = _middle_game(seed, equipment, lexicon, random)
    position = Position(sight.referee(lexicon))
    everyday = everyday_words(lexicon, equipment.lexicon)
    best_rack, best_merit = sight.rack, _Merit()
    for tried, rack in enumerate(islice(_racks(sight, everyday, random), _MOST_RACKS), start=1):
        if (merit := _merit(position, rack, everyday or lexicon)) > best_merit:
            best_rack, best_merit = rack, merit
        if all(merit) or (tried >= _RACKS_TRIED and best_merit.everyday and best_merit.long):
            break
    return replace(sight, rack=best_rack)


def _middle_game(seed: str, equipment: Equipment, lexicon: Lexicon, random: Random) -> PlayerView:
    state, _ = game.start(("first", "second"), equipment, HouseRules(), seed)
    while state.turn < _TURNS and len(state.bag) > equipment.rack_size and not state.ending:
        player = state.current
        move = medium_move(sight_of(state, player.id), lexicon, random, lambda: False)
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


def _merit(position: Position, rack: str, familiar: Lexicon) -> _Merit:
    search = Search(position, rack)
    search.run(lambda: False)
    if not (best := next(search.ranked(), None)):
        return _Merit()
    play = position.referee.appraise(best.move)
    word = best.move[0].word
    return _Merit(
        exists=True,
        everyday=not any(familiar.fault(scored.word) for scored in play.words),
        long=len(word) >= _GOOD_LENGTH,
        unbeaten=bool(max(search.combined(len(rack)).points) == best.points),
        crossing=len(play.tiles) < len(word),
    )
