"""Learns what kept tiles are worth: python -m tools.selfplay.leaves (needs the `fast` extra)

In positions from self-play it keeps a random part of the rack, fills it up at random and notes
the best move's equity. A least-squares fit explains that equity by the tiles kept. Each
generation plays and judges with the weights of the one before, starting from none.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from math import comb
from pathlib import Path
from random import Random

import numpy as np

from games.kriskros.computer import PlayerView, sight_of
from games.kriskros.computer.judgement import MoveValuer
from games.kriskros.computer.leaves import IMBALANCE, PAIR, POINT, Leaves, leaves_from, vowel_sign
from games.kriskros.computer.levels import HARD_PARTS, hard_turn
from games.kriskros.computer.sight import Decision
from games.kriskros.equipment import Equipment
from games.kriskros.languages import DEFAULT, LANGUAGES
from games.kriskros.lexicon import Lexicon, builtin
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.search import Position
from tools.selfplay.games import no_hurry, states

DATA = Path(__file__).parents[2] / "games" / "kriskros" / "data"
_RACKS_PER_POSITION = 12


def feature_names(equipment: Equipment) -> list[str]:
    return [*dict.fromkeys(equipment.all_tiles), PAIR, IMBALANCE]


def features(kept: str, equipment: Equipment) -> list[int]:
    counts = Counter(kept)
    counts[PAIR] = sum(comb(count, 2) for count in counts.values())
    counts[IMBALANCE] = sum(map(vowel_sign, kept)) ** 2
    return [counts[feature] for feature in feature_names(equipment)]


def positions(
    equipment: Equipment, leaves: Leaves, placing: Placing, seed: str
) -> Iterator[PlayerView]:
    """Those of one game in which the bag can still fill a rack."""

    def player(sight: PlayerView, lexicon: Lexicon, _seed: str) -> Decision:
        return hard_turn(sight, lexicon.attested, leaves, no_hurry)

    rules = HouseRules(placement=placing)
    for state in states([player, player], equipment, rules, builtin(equipment.lexicon), seed):
        if len(state.bag) < equipment.rack_size:
            break
        yield sight_of(state, state.current.id)


def samples(sight: PlayerView, leaves: Leaves, random: Random) -> Iterator[list[int]]:
    """The features of some kept tiles, and then the equity that they led to."""
    judge, equipment = MoveValuer(leaves, HARD_PARTS, no_hurry), sight.equipment
    position = Position(sight.referee(builtin(equipment.lexicon).attested))
    pool = sight.rack + sight.unseen
    for _ in range(_RACKS_PER_POSITION):
        drawn = "".join(random.sample(pool, equipment.rack_size))
        search = judge.search(position, equipment.sort(drawn))
        _, exchange = judge.best_exchange(search)
        best = judge.best(search, sight.bag_size)
        kept = drawn[: random.randrange(2, len(drawn))]
        yield [*features(kept, equipment), max(exchange, best.equity) if best else exchange]


def learn(equipment: Equipment, placing: Placing, games: int, generations: int) -> dict[str, int]:
    weights = dict.fromkeys(feature_names(equipment), 0)
    for generation in range(generations):
        leaves = leaves_from(weights, equipment, equipment)
        random = Random(f"{placing}:{generation}")
        blocks = [
            np.array(list(samples(sight, leaves, random)))
            for number in range(games)
            for sight in positions(equipment, leaves, placing, f"leaves:{generation}:{number}")
        ]
        # Taking each position's mean off leaves out how good its board is.
        rows = np.vstack([block - block.mean(axis=0) for block in blocks])
        fit, *_ = np.linalg.lstsq(rows[:, :-1], rows[:, -1], rcond=None)
        weights = dict(zip(weights, map(round, fit), strict=True))
        print(f"{placing}, generation {generation + 1}: {len(rows):,} racks", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.selfplay.leaves", description=__doc__)
    parser.add_argument("--dictionary", choices=list(LANGUAGES), default=DEFAULT.code)
    parser.add_argument("--games", type=int, default=300, help="in each generation")
    parser.add_argument("--generations", type=int, default=3)
    parser.add_argument("--output", type=Path, help="default: the shipped file")
    options = parser.parse_args()
    language = LANGUAGES[options.dictionary]
    learnt = [
        learn(language.equipment, each, options.games, options.generations) for each in Placing
    ]
    output = options.output or DATA / language.leaves_file
    with output.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["kept", *Placing])
        for feature in feature_names(language.equipment):
            writer.writerow([feature, *(f"{each[feature] / POINT:.2f}" for each in learnt)])


if __name__ == "__main__":
    main()
