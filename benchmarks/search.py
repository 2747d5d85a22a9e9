"""The search for whole turns, and for placements against a baseline: `python -m benchmarks.search`.

With GAMENIGHT_NO_NUMBA=1 it measures the same search as plain Python.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, islice, product
from pathlib import Path
from statistics import mean
from typing import TypeVar

from msgspec.structs import replace

from benchmarks import plain_generator
from benchmarks.rig import percentile
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment
from games.kriskros.computer import (
    Level,
    PlayerView,
    best_moves,
    choose,
    compiled,
    sight_of,
    warm_up,
)
from games.kriskros.languages import LANGUAGES
from games.kriskros.lexicon import Forms, Lexicon, builtin
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.search import FoundTurn, Position, find_best_turn, tally
from tools.selfplay import english
from tools.selfplay.games import at_level, no_hurry, states, top_score

_Result = TypeVar("_Result")

# The two take turns, so that a busy machine slows both alike.
POSITIONS_PER_TURN = 20
WORST_RACK = "AEKNOT??"
TIME_LIMIT = 1.3
TURN_LIMIT = 1.0


def timed(work: Callable[[], _Result]) -> tuple[_Result, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def played_positions(lexicon: Lexicon) -> Iterator[tuple[Board, str]]:
    for number in count():
        game = states([top_score] * 2, english.EQUIPMENT, english.RULES, lexicon, f"en:{number}")
        yield from ((state.board, state.current.rack) for state in game if not state.ending)


def compare(words: list[str], lexicon: Lexicon, positions: list[tuple[Board, str]]) -> None:
    trie = plain_generator.build_trie(words)

    def plain(batch: list[tuple[Board, str]]) -> list[tuple[int, int, int]]:
        found = (plain_generator.scores(trie, english.EQUIPMENT, *each) for each in batch)
        return [(len(scores), max(scores, default=0), sum(scores)) for scores in found]

    def search(batch: list[tuple[Board, str]]) -> list[tuple[int, int, int]]:
        return [
            tally(Position(Referee(board, english.EQUIPMENT, english.RULES, lexicon)), rack)
            for board, rack in batch
        ]

    search(positions[:1])
    plain_time = burst_time = 0.0
    whole_times = []
    for first in range(0, len(positions), POSITIONS_PER_TURN):
        batch = positions[first : first + POSITIONS_PER_TURN]
        expected, seconds = timed(partial(plain, batch))
        plain_time += seconds
        found, seconds = timed(partial(search, batch))
        burst_time += seconds  # a few milliseconds, in caches that the other has just filled
        if compiled() or not whole_times:  # as plain Python, one pass takes long enough
            whole_times.append(timed(partial(search, positions))[1])
        if found != expected:
            raise SystemExit(f"the two disagree on a position from number {first} on")
    print(f"All placements of {len(positions)} English positions, connected placement:")
    for name, seconds in (
        ("plain generator", plain_time),
        ("search, all in a row", mean(whole_times)),
        (f"search, {POSITIONS_PER_TURN} at a time", burst_time),
    ):
        print(f"  {name:22}{len(positions) / seconds:8,.1f} a second{plain_time / seconds:7.1f}x")


def timed_turn(sight: PlayerView, level: Level) -> float:
    began = time.monotonic()
    choose(sight, level, builtin(), "", lambda: time.monotonic() > began + TIME_LIMIT)
    return time.monotonic() - began


def worst_case() -> None:
    lexicon, equipment = builtin(), standard_equipment()
    warm_up(lexicon, equipment)
    game = states([at_level(Level.MEDIUM)] * 2, equipment, HouseRules(), lexicon, "worst")
    state = next(islice(game, 6, None))
    for forms in Forms:
        sight = replace(sight_of(state, "0"), rack=WORST_RACK, rules=HouseRules(forms=forms))
        print(f"Slovak, free placement, {forms} forms, the rack {WORST_RACK} in the seventh turn:")
        if compiled():  # plain Python would need minutes, and no feature lists them all
            position = Position(sight.referee(lexicon))
            (placements, _, _), seconds = timed(partial(tally, position, sight.rack))
            print(f"  all {placements:,} placements: {seconds:.2f} s")
        _, seconds = timed(partial(best_moves, sight, lexicon, 1, no_hurry))
        print(f"  the best placement: {seconds:.2f} s")
        turns = ", ".join(f"{level} {timed_turn(sight, level):.2f} s" for level in Level)
        print(f"  a turn with a limit of {TIME_LIMIT} s: {turns}")


def whole_turns(games: int) -> None:
    """Every position of seeded games, of which half are hard's and half medium's."""
    print(f"The best whole turn, given {TURN_LIMIT} s, in {games} games of each kind:")
    for (code, language), forms in product(LANGUAGES.items(), Forms):
        lexicon, equipment = builtin(code), language.equipment
        warm_up(lexicon, equipment)
        sights = [
            sight_of(state, state.current.id)
            for number, level in zip(range(games), cycle([Level.HARD, Level.MEDIUM]))
            for state in states(
                [at_level(level)] * 2, equipment, HouseRules(forms=forms), lexicon, f"turn:{number}"
            )
            if not state.ending
        ]
        results = [timed_whole_turn(sight.referee(lexicon), sight.rack) for sight in sights]
        times = [seconds for _, seconds in results]
        ended = mean(found.complete and seconds <= TURN_LIMIT for found, seconds in results)
        median, high, most = (percentile(times, share) * 1000 for share in (0.5, 0.95, 1))
        print(
            f"  {code} {forms:12}{len(sights):5} positions, {ended:6.1%} ended; "
            f"median {median:.0f} ms, p95 {high:.0f} ms, most {most:.0f} ms"
        )


def timed_whole_turn(referee: Referee, rack: str) -> tuple[FoundTurn, float]:
    limit = time.process_time() + TURN_LIMIT
    found, seconds = timed(
        lambda: find_best_turn(Position(referee), rack, lambda: time.process_time() > limit)
    )
    if found.move and (
        (play := referee.appraise(found.move)).faults or play.points != found.points
    ):
        raise SystemExit(f"the rules disagree with the search on {found}")
    return found, seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.search", description=__doc__)
    parser.add_argument("--words", type=Path, default=english.WORD_LIST, help="one a line")
    parser.add_argument("--positions", type=Path, help="default: 300 from seeded games")
    parser.add_argument("--games", type=int, default=10, help="for the whole turns")
    parser.add_argument("--only-turns", action="store_true", help="needs no word list")
    options = parser.parse_args()
    print("Compiled by numba." if compiled() else "As plain Python.")
    whole_turns(options.games)
    if options.only_turns:
        return
    try:
        words = english.read_words(options.words)
        cases = english.read_positions(options.positions) if options.positions else []
    except OSError as error:
        parser.error(f"{error}; the default word list is Debian's package wamerican-huge")
    lexicon = Lexicon.from_words(words)
    positions = [(case.board, case.rack) for case in cases]
    compare(words, lexicon, positions or list(islice(played_positions(lexicon), 300)))
    worst_case()


if __name__ == "__main__":
    main()
