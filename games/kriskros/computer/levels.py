"""How each level decides its turn."""

from collections.abc import Callable
from itertools import islice
from random import Random

from msgspec.structs import replace

from games.kriskros.board import Board
from games.kriskros.computer import casual, endgame, hints, simulation
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.judgement import MoveValuer
from games.kriskros.computer.leaves import Leaves, learnt_leaves
from games.kriskros.computer.sight import Decision, Level, PlayerView
from games.kriskros.computer.words import attested_only
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.search import Position, Search, load_for_long_searches

HARD_PARTS = 2  # a word and one lengthening
_MASTER_PLACES = 4  # for each set of tiles


def choose(
    sight: PlayerView, level: Level, lexicon: Lexicon, seed: str, out_of_time: Callable[[], bool]
) -> Decision:
    if not sight.rack:
        return None
    random = Random(seed)
    attested = attested_only(sight.referee(lexicon))
    sight, lexicon = replace(sight, allowed=attested.allowed), attested.lexicon
    if level in (Level.EASY, Level.MEDIUM):
        find = casual.easy_move if level == Level.EASY else casual.medium_move
        move = find(sight, lexicon, random, out_of_time)
        return move or (casual.awkward_tiles(sight) if sight.bag_size else "") or None
    leaves = learnt_leaves(sight.equipment, sight.rules.placement)
    if level == Level.HARD:
        return hard_turn(sight, lexicon, leaves, out_of_time)
    return _master_turn(sight, lexicon, leaves, random, out_of_time)


def hard_turn(
    sight: PlayerView,
    lexicon: Lexicon,
    leaves: Leaves,
    out_of_time: Callable[[], bool],
    most_parts: int = HARD_PARTS,
) -> Decision:
    judge = MoveValuer(leaves, most_parts, out_of_time)
    search = Search(Position(sight.referee(lexicon)), sight.rack)
    search.run(out_of_time)
    best = judge.best(search, sight.bag_size)
    exchange = _exchange(sight, search, judge, best.equity if best else None)
    return exchange or (best.option.move if best else None)


def _master_turn(
    sight: PlayerView,
    lexicon: Lexicon,
    leaves: Leaves,
    random: Random,
    out_of_time: Callable[[], bool],
) -> Decision:
    judge = MoveValuer(leaves, sight.equipment.rack_size, out_of_time)
    position = Position(sight.referee(lexicon))
    search = Search(position, sight.rack, _MASTER_PLACES)
    search.run(out_of_time)
    racks_known = not sight.bag_size and len(sight.other_racks) == 1
    count = endgame.CANDIDATES if racks_known else simulation.CANDIDATES
    candidates = list(islice(judge.candidates(search, sight.bag_size), count))
    exchange = _exchange(sight, search, judge, candidates[0].equity if candidates else None)
    if exchange or not candidates:
        return exchange
    if len(candidates) == 1 or out_of_time():
        return candidates[0].option.move
    if racks_known:
        return endgame.solve(position, sight.unseen, candidates, judge).move
    return simulation.simulate(sight, position, candidates, judge, random).option.move


def _exchange(
    sight: PlayerView, search: Search, judge: MoveValuer, best_equity: int | None
) -> str | None:
    """Two idle rounds end the game, so in the second only a player without a move exchanges."""
    if not sight.bag_size:
        return None
    tiles, worth = judge.best_exchange(search)
    if best_equity is None or (worth > best_equity and sight.idle_turns <= len(sight.other_racks)):
        return tiles
    return None


def warm_up(lexicon: Lexicon, equipment: Equipment, *, whole_turns: bool = True) -> None:
    everyday_words(lexicon.attested, equipment.lexicon)
    load_for_long_searches()
    rack = equipment.all_tiles[:2]
    sight = PlayerView(
        Board.blank(equipment.layout.size), rack, HouseRules(), equipment, (0, 0), 0, (0,)
    )
    choose(sight, Level.HARD, lexicon, "", lambda: False)
    if whole_turns:
        old_word = sight.board.with_tiles(dict.fromkeys([(0, 0), (0, 1)], equipment.alphabet[0]))
        hints.best_turn(replace(sight, board=old_word), lexicon, lambda: False)
