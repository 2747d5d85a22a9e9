"""Prints the words that the master level lays against itself: python -m tools.lexicon.laid SEED"""

import argparse

from games.kriskros.box import standard_equipment
from games.kriskros.computer import Level
from games.kriskros.lexicon import builtin
from games.kriskros.rules import HouseRules
from tools.selfplay.games import at_level, states


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon.laid", description=__doc__)
    parser.add_argument("seed")
    parser.add_argument("--games", type=int, default=10)
    options = parser.parse_args()
    seats = [at_level(Level.MASTER)] * 2
    for game in range(options.games):
        *_, last = states(
            seats, standard_equipment(), HouseRules(), builtin(), f"{options.seed}:{game}"
        )
        plays = (turn.play for turn in last.sheet if turn.play)
        print(*(each.word.lower() for play in plays for each in play.words), flush=True)


if __name__ == "__main__":
    main()
