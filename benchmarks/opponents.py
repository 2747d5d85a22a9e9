"""How often each level beats the one below: `python -m benchmarks.opponents`.

Every deal is played twice, with the seats swapped. No clock is read, so a run repeats exactly.
"""

import argparse
from math import sqrt
from statistics import mean, stdev

from games.kriskros.box import standard_equipment
from games.kriskros.computer import Level, PlayerView
from games.kriskros.computer.leaves import learnt_leaves
from games.kriskros.computer.levels import hard_turn
from games.kriskros.computer.sight import Decision
from games.kriskros.lexicon import Lexicon, builtin
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.search import Position, find_best_turn
from tools.selfplay.games import (
    Z_95,
    Strategy,
    at_level,
    no_hurry,
    share_of_win,
    states,
    top_score,
    with_interval,
)


def top_combination(sight: PlayerView, lexicon: Lexicon, seed: str) -> Decision:
    """The most points, from any number of placements."""
    position = Position(sight.referee(lexicon.attested))
    found = find_best_turn(position, sight.rack, no_hurry)
    return found.move or (sight.rack if sight.bag_size else None)


def no_look_ahead(sight: PlayerView, lexicon: Lexicon, seed: str) -> Decision:
    """Master without its simulation and its endgame search."""
    leaves = learnt_leaves(sight.equipment, sight.rules.placement)
    return hard_turn(sight, lexicon.attested, leaves, no_hurry, sight.equipment.rack_size)


PLAYERS: dict[str, Strategy] = {
    **{level: at_level(level) for level in Level},
    "top-score": top_score,
    "top-combination": top_combination,
    "no-look-ahead": no_look_ahead,
}
MATCHES = ("medium:easy", "hard:medium", "master:hard", "master:top-score")


def match(first: str, second: str, deals: int, rules: HouseRules) -> str:
    wins = 0.0
    points: list[tuple[int, int]] = []
    for deal in range(deals):
        for seat, names in enumerate([(first, second), (second, first)]):
            seats = [PLAYERS[name] for name in names]
            *_, final = states(seats, standard_equipment(), rules, builtin(), f"match:{deal}")
            wins += share_of_win(final, final.players[seat].id)
            points.append((final.total(final.players[seat]), final.total(final.players[1 - seat])))
    leads = [own - other for own, other in points]
    by_deal = [mean(leads[game : game + 2]) for game in range(0, len(leads), 2)]
    return (
        f"{first} against {second}, {len(points)} games: wins {with_interval(wins, len(points))}, "
        f"leads by {mean(leads):.0f} ± {Z_95 * stdev(by_deal) / sqrt(deals):.0f}, "
        f"scores {mean(own for own, _ in points):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.opponents", description=__doc__)
    parser.add_argument("matches", nargs="*", default=MATCHES, help=f"A:B, of {', '.join(PLAYERS)}")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--placement", type=Placing, choices=list(Placing), default=Placing.FREE)
    options = parser.parse_args()
    pairs = [text.partition(":")[::2] for text in options.matches]
    if options.deals < 2 or not all(name in PLAYERS for pair in pairs for name in pair):
        parser.error(f"it takes 2 deals or more, and matches A:B of {', '.join(PLAYERS)}")
    for first, second in pairs:
        rules = HouseRules(placement=options.placement)
        print(match(first, second, options.deals, rules), flush=True)


if __name__ == "__main__":
    main()
