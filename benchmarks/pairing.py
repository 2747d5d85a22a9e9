"""Pairing Swiss rounds, beside a greedy pairer: `python -m benchmarks.pairing`.

Both pair the same positions of a tournament with random results. The greedy one goes down the
standings and gives each the nearest opponent whom they have not met, if any is left.
"""

import argparse
import asyncio
import random
import sys
import time
from collections.abc import Callable

from msgspec.structs import replace

from games.series import rounds
from games.series.history import History, as_round
from games.series.standings import standings
from games.series.state import PairingResult, Round, Series, System, Winner

TARGET_SECONDS = 2


def greedy(series: Series) -> Round:
    met, waiting = History(series).meetings, [row.entrant for row in standings(series)]
    pairs = []
    while len(waiting) > 1:
        first = waiting.pop(0)
        second = next((each for each in waiting if not met[first, each]), waiting[0])
        waiting.remove(second)
        pairs.append((first, second))
    return as_round(pairs, waiting)


def positions(entrants: int, length: int) -> list[Series]:
    chance, series, found = random.Random(1), Series(System.SWISS, entrants, length), []
    while not rounds.is_over(series):
        found.append(series)
        winners = [Winner.FIRST, Winner.SECOND] * 10 + [Winner.DRAW]
        series = series.with_round(
            tuple(
                replace(each, result=each.result or PairingResult(chance.choice(winners)))
                for each in rounds.next_round(series)
            )
        )
    return found


def measure(pair: Callable[[Series], Round], played: list[Series]) -> tuple[float, int]:
    """The slowest round's CPU seconds, and the rematches of all."""
    slowest, rematches = 0.0, 0
    for series in played:
        start = time.process_time()
        pairings = pair(series)
        slowest = max(slowest, time.process_time() - start)
        met = History(series).meetings
        rematches += sum(each.entrants in met for each in pairings)
    return slowest, rematches


async def longest_stall(played: list[Series]) -> float:
    """Of the event loop, while a thread pairs as the bot's does. The matching holds the GIL."""
    longest = 0.0
    for series in played:
        pairing = asyncio.ensure_future(asyncio.to_thread(rounds.next_round, series))
        while not pairing.done():
            start = time.perf_counter()
            await asyncio.sleep(0.001)
            longest = max(longest, time.perf_counter() - start)
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    played = positions(arguments.entrants, arguments.rounds)
    matching, baseline = measure(rounds.next_round, played), measure(greedy, played)
    print(f"| {arguments.entrants} entrants, {len(played)} rounds | Slowest round | Rematches |")
    for name, (seconds, rematches) in (("Matching", matching), ("Greedy", baseline)):
        print(f"| {name} | {seconds * 1000:.0f} ms, {seconds / baseline[0]:.0f}× | {rematches} |")
    print(f"The event loop's longest wait: {asyncio.run(longest_stall(played)) * 1000:.0f} ms")
    if matching[0] > TARGET_SECONDS:
        sys.exit(f"A round took more than {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()
