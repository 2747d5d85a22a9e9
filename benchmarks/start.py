"""From starting the process to its first answer: `python -m benchmarks.start`.

The bot wakes to 1,000 live tables, half of them Kalambury with a running clock, and to one
update that was sent while it was down.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.parties import KalamburyParty, KrisKrosParty, store
from benchmarks.rig import ECHO, GAME_NIGHT, PATIENCE_SECONDS, stage, started

TABLES = 1000
_NOTING_SECONDS = 0.1  # killed at once, it would paint and send that answer again at the next start


async def measure(rounds: int) -> None:
    random, times = Random(1), defaultdict(list)
    async with stage() as (telegram, database):
        laying = [KrisKrosParty(telegram, random) for _ in range(TABLES // 2)]
        drawing = [KalamburyParty(telegram, random) for _ in range(TABLES // 2)]
        await store(database, [*laying, *drawing])
        moves = filter(None, (next(party.lines(), None) for party in reversed(laying)))
        for party, guessers in zip(laying[: rounds + 1], drawing, strict=False):
            for name, module, line in (
                ("echo bot", ECHO, party.line(party.host, "hello", "hello")),
                ("/pause", GAME_NIGHT, party.line(party.host, "/pause", "pauses")),
                ("/play, with its board", GAME_NIGHT, next(moves)),
                ("a right guess in Polish", GAME_NIGHT, guessers.guess_right()),
            ):
                telegram.updates.clear()
                answer, start = telegram.send(line), time.perf_counter()
                async with started(module, telegram, database):
                    times[name].append(await asyncio.wait_for(answer, PATIENCE_SECONDS) - start)
                    await asyncio.sleep(_NOTING_SECONDS)
    medians = {name: median(taken[1:]) for name, taken in times.items()}  # the first fills caches
    for name, seconds in medians.items():
        print(f"{name:26}{seconds:6.2f} s{seconds / medians['echo bot']:6.1f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help="fewer let a noisy machine decide")
    asyncio.run(measure(parser.parse_args().rounds))
