"""Makes a language's tile set: python -m tools.languages.tiles pl|en (needs the `fast` extra)

The counts follow the letters of the everyday words, and the first points their rarity. Each round
of self-play then learns what every tile is worth to its holder. A tile that is a burden gains a
point, and one that is a windfall loses one.
"""

import argparse
from collections import Counter
from math import log
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from games.kriskros.box import standard_equipment
from games.kriskros.computer.leaves import POINT
from games.kriskros.equipment import JOKER, TileKind
from games.kriskros.languages import LANGUAGES, Language
from games.kriskros.rules import Placing
from tools.languages import english, polish
from tools.selfplay.leaves import DATA, learn

_ALPHABETS = {"pl": polish.LETTERS, "en": english.LETTERS}
_JOKER_ONLY = {"pl": "qvx", "en": ""}  # letters of loanwords
_LETTER_TILES, _JOKERS = 97, 2
_MOST_POINTS = 10
_ONE_POINT_SHARE = 0.06  # of all letters
_POINTS_PER_HALVING = 1.4
_TOLERANCE = 3 * POINT  # around the mean worth


def draft(language: Language) -> tuple[TileKind, ...]:
    letters = [each for each in _ALPHABETS[language.code] if each not in _JOKER_ONLY[language.code]]
    longest = standard_equipment().rack_size
    words = {word for word in language.everyday if len(word) <= longest}
    # Counting a plural beside its singular would fill the English bag with S.
    used = Counter("".join(word for word in words if word[:-1] not in words))
    counts = Counter(letters)
    while counts.total() < _LETTER_TILES:  # as Sainte-Laguë shares out seats
        counts[max(letters, key=lambda each: used[each] / (counts[each] + 0.5))] += 1

    def points(letter: str) -> int:
        halvings = log(_ONE_POINT_SHARE * used.total() / used[letter], 2)
        return _in_range(1 + round(_POINTS_PER_HALVING * halvings))

    kinds = (
        TileKind(letter.upper(), counts[letter], points(letter) if counts[letter] else 0)
        for letter in _ALPHABETS[language.code]
    )
    return (*kinds, TileKind(JOKER, _JOKERS, 0))


def rebalanced(tiles: tuple[TileKind, ...], worth: dict[str, int]) -> tuple[TileKind, ...]:
    usual = mean(worth[kind.letter] for kind in tiles if kind.points for _ in range(kind.count))

    def moved(kind: TileKind) -> TileKind:
        gap = worth[kind.letter] - usual
        step = (gap < -_TOLERANCE) - (gap > _TOLERANCE)
        return replace(kind, points=_in_range(kind.points + step))

    return tuple(moved(kind) if kind.points else kind for kind in tiles)


def _in_range(points: int) -> int:
    return min(max(points, 1), _MOST_POINTS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages.tiles", description=__doc__)
    parser.add_argument("language", choices=list(_ALPHABETS))
    parser.add_argument("--games", type=int, default=100, help="in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--output", type=Path, help="default: the shipped file")
    options = parser.parse_args()
    language = LANGUAGES[options.language]
    tiles = draft(language)
    for _ in range(options.rounds):
        equipment = replace(standard_equipment(), tiles=tiles, lexicon=language.code)
        worth = learn(equipment, Placing.FREE, options.games, generations=1)
        held = (kind for kind in tiles if kind.count)
        print(*(f"{k.letter}×{k.count}={k.points} ({worth[k.letter] / POINT:+.0f})" for k in held))
        tiles = rebalanced(tiles, worth)
    rows = ["letter,count,points", *(f"{k.letter},{k.count},{k.points}" for k in tiles), ""]
    (options.output or DATA / language.tiles_file).write_bytes("\n".join(rows).encode())


if __name__ == "__main__":
    main()
