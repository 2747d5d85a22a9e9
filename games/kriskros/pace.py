"""How long a game takes: the players' clocks, and the short game."""

import math
from collections import Counter
from random import Random

from msgspec.structs import replace

from games.kriskros.equipment import Equipment
from games.kriskros.rules import HouseRules, Length
from games.kriskros.state import State

SHORT_GAME_SECONDS = 20 * 60
USUAL_TURN_SECONDS = 75  # an assumption about people at their phones

_TILES_A_TURN = 0.3  # of a rack, as the easy and the medium computer lay them
_SHORT_GAME_RACKS = 5  # the tiles that get laid in it


def turn_seconds(state: State) -> float:
    """What the present turn may take; 0 for no limit."""
    limits = (state.rules.turn_time, state.time_left(state.current))
    return min(filter(None, limits), default=0)


def box_for(equipment: Equipment, rules: HouseRules, players: int, random: Random) -> Equipment:
    """A short game takes tiles at even steps from the sorted set: each letter keeps its share."""
    tiles, count = equipment.all_tiles, _tile_count(equipment, rules, players)
    if count == len(tiles):
        return equipment
    offset = random.random()
    kept = Counter(tiles[int((n + offset) * len(tiles) / count)] for n in range(count))
    kinds = tuple(replace(kind, count=kept[kind.letter]) for kind in equipment.tiles)
    return replace(equipment, tiles=kinds)


def last_round_begins(state: State) -> bool:
    """Whether one more round ends a live short game nearer to its length than two would."""
    rounds, into_round = divmod(state.turn, len(state.seated))
    if state.rules.length is Length.FULL or state.rules.is_slow or into_round or not rounds:
        return False
    spent = sum(player.spent for player in state.players)
    return spent + 1.5 * spent / rounds > SHORT_GAME_SECONDS


def expected_turns(equipment: Equipment, rules: HouseRules, players: int) -> int:
    laid = _tile_count(equipment, rules, players) - _left_over(equipment, players)
    return math.ceil(laid / (_TILES_A_TURN * equipment.rack_size))


def expected_seconds(equipment: Equipment, rules: HouseRules, players: int, people: int) -> float:
    """Computers take no time, and in a slow game people take half of what they may."""
    turns = expected_turns(equipment, rules, players) * people / players
    if rules.is_slow:
        return turns * rules.turn_time / 2
    return min(
        turns * min(rules.turn_time or math.inf, USUAL_TURN_SECONDS),
        rules.clock * people or math.inf,
        SHORT_GAME_SECONDS if rules.length is Length.SHORT else math.inf,
    )


def _tile_count(equipment: Equipment, rules: HouseRules, players: int) -> int:
    full = len(equipment.all_tiles)
    short = _SHORT_GAME_RACKS * equipment.rack_size + _left_over(equipment, players)
    return min(full, short) if rules.length is Length.SHORT else full


def _left_over(equipment: Equipment, players: int) -> int:
    return (players - 1) * equipment.rack_size // 2
