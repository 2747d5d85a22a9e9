"""Checks a board and a tile set by self-play: python -m tools.selfplay.board"""

import argparse
from pathlib import Path
from statistics import mean

from games.kriskros.box import read_layout, read_tiles
from games.kriskros.computer import Level, best_moves, sight_of
from games.kriskros.equipment import Equipment
from games.kriskros.languages import DEFAULT, LANGUAGES
from games.kriskros.lexicon import builtin
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.state import Ending, State, TurnKind
from tools.selfplay.games import at_level, no_hurry, share_of_win, states, with_interval


def is_dead(state: State) -> bool:
    """Whether the player on turn can lay nothing at all."""
    lexicon = builtin(state.equipment.lexicon)
    return not best_moves(sight_of(state, state.current.id), lexicon, 1, no_hurry)


def check(equipment: Equipment, rules: HouseRules, level: Level, games: int) -> dict[str, str]:
    finals = []
    racks = dead = idle = 0
    for number in range(games):
        *turns, final = states(
            [at_level(level)] * 2, equipment, rules, builtin(equipment.lexicon), f"board:{number}"
        )
        finals.append(final)
        for state in (state for state in turns if state.bag):
            racks += 1
            if final.sheet[state.turn].kind is not TurnKind.PLAYED:
                idle += 1
                dead += is_dead(state)
    opener_wins = sum(share_of_win(final, final.sheet[0].player) for final in finals)
    return {
        "The opener wins": with_interval(opener_wins, games),
        "Turns in a game": f"{mean(final.turn for final in finals):.1f}",
        "Points for a player": f"{mean(f.total(p) for f in finals for p in f.players):.0f}",
        "Racks exchanged": f"{idle / racks:.2%}",
        "Racks with no move, while the bag lasts": f"{dead / racks:.2%}",
        "A player goes out": f"{mean(f.ending is Ending.WENT_OUT for f in finals):.1%}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.selfplay.board", description=__doc__)
    parser.add_argument("--dictionary", choices=list(LANGUAGES), default=DEFAULT.code)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.HARD)
    parser.add_argument("--placement", type=Placing, choices=list(Placing), default=Placing.FREE)
    parser.add_argument("--board", type=Path, help="default: the shipped board")
    parser.add_argument("--tiles", type=Path, help="default: the shipped tiles")
    options = parser.parse_args()
    standard = LANGUAGES[options.dictionary].equipment
    try:
        layout = read_layout(options.board.read_bytes()) if options.board else standard.layout
        tiles = read_tiles(options.tiles.read_bytes()) if options.tiles else standard.tiles
    except (OSError, ValueError) as error:
        parser.error(f"cannot read the board or the tiles: {error}")
    rules = HouseRules(placement=options.placement)
    for name, figure in check(
        Equipment(layout, tiles, lexicon=standard.lexicon), rules, options.level, options.games
    ).items():
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
