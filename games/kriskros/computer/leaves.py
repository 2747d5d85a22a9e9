"""What the tiles left on a rack are worth, in hundredths of a point."""

import csv
from collections.abc import Mapping
from functools import cache
from statistics import mean
from typing import NamedTuple

from games.kriskros.box import standard_equipment
from games.kriskros.equipment import JOKER, Equipment
from games.kriskros.languages import DEFAULT, LANGUAGES
from games.kriskros.rules import Placing
from games.kriskros.search.combining import NO_MOVE
from games.kriskros.search.machine import Ints, ints, kernel, zeros
from games.text import fold

POINT = 100
# Weights besides the tiles' own: for each pair of equal tiles, and for the square of the
# difference between the numbers of vowels and of consonants.
PAIR, IMBALANCE = "pair", "imbalance"
# With the bag empty, a player who keeps tiles lets the others have another turn.
_STAYING_IN = -20 * POINT


class Leaves(NamedTuple):
    """`tiles` holds each tile's worth and its `vowel_sign`; `any_left` is added once."""

    tiles: Mapping[str, tuple[int, int]]
    pair: int = 0
    imbalance: int = 0
    any_left: int = 0

    def by_set(self, rack: str) -> Ints:
        """For each set of the rack's tiles, the worth of the others."""
        fields = [field for tile in rack for field in (*self.tiles[tile], rack.index(tile))]
        worth = zeros(1 << len(rack))
        rate_sets(ints(fields), self.pair, self.imbalance, self.any_left, worth)
        return worth


def vowel_sign(tile: str) -> int:
    return 0 if tile == JOKER else 1 if fold(tile) in "aeiouy" else -1


def leaves_from(
    weights: Mapping[str, int], equipment: Equipment, learnt_with: Equipment | None = None
) -> Leaves:
    """The weights are for the tiles of `learnt_with`, or else the standard ones.

    Other tiles count as those of the nearest points.
    """
    standard = learnt_with or standard_equipment()
    letters = [kind for kind in standard.tiles if kind.count and kind.letter != JOKER]

    def worth(tile: str) -> int:
        if tile == JOKER or (equipment.lexicon == standard.lexicon and tile in weights):
            return weights[tile]
        gaps = {kind.letter: abs(kind.points - equipment.points(tile)) for kind in letters}
        return round(mean(weights[each] for each in gaps if gaps[each] == min(gaps.values())))

    tiles = {kind.letter: (worth(kind.letter), vowel_sign(kind.letter)) for kind in equipment.tiles}
    return Leaves(tiles, weights[PAIR], weights[IMBALANCE])


@cache
def learnt_leaves(equipment: Equipment, placing: Placing) -> Leaves:
    language = LANGUAGES.get(equipment.lexicon, DEFAULT)
    rows = csv.DictReader(language.leaves)
    weights = {row["kept"]: round(float(row[placing]) * POINT) for row in rows}
    return leaves_from(weights, equipment, language.equipment)


@cache
def final_leaves(equipment: Equipment) -> Leaves:
    """For an empty bag, when kept tiles may count against their holder."""
    tiles = {kind.letter: (-kind.points * POINT, 0) for kind in equipment.tiles}
    return Leaves(tiles, any_left=_STAYING_IN)


@kernel
def rate_sets(fields: Ints, pair: int, imbalance: int, any_left: int, worth: Ints) -> None:
    """`fields` holds each tile's worth, its vowel sign and a number that equal tiles share."""
    size = len(fields) // 3
    for taken in range(len(worth) - 1):
        total, vowels = any_left, 0
        for n in range(size):
            if not taken >> n & 1:
                total += fields[3 * n]
                vowels += fields[3 * n + 1]
                for earlier in range(fields[3 * n + 2], n):
                    if not taken >> earlier & 1 and fields[3 * earlier + 2] == fields[3 * n + 2]:
                        total += pair
        worth[taken] = total + imbalance * vowels * vowels


@kernel
def best_set(points: Ints, worth: Ints) -> int:
    """The set whose move and kept tiles are worth most; 0 if there is no move."""
    best = 0
    for taken in range(1, len(points)):
        if points[taken] != NO_MOVE and (
            not best or points[taken] * POINT + worth[taken] > points[best] * POINT + worth[best]
        ):
            best = taken
    return best
