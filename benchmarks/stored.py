"""What an action costs among 10,000 live tables and among 1,000: `python -m benchmarks.stored`.

The comparison is the least favourable one. Among the 1,000 the table is in memory already; among
the 10,000 it has to be read from the database.
"""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from benchmarks.parties import KrisKrosParty, store
from benchmarks.rig import GAME_NIGHT, stage, started

FEW, MANY = 1000, 10_000
ROUNDS = 100


async def measure() -> None:
    times = defaultdict(list)
    async with AsyncExitStack() as stack:
        sides = {}
        for count in (FEW, MANY):
            telegram, database = await stack.enter_async_context(stage())
            random = Random(1)
            parties = [KrisKrosParty(telegram, random) for _ in range(count)]
            await store(database, parties)
            await stack.enter_async_context(started(GAME_NIGHT, telegram, database))
            playable = (party for party in parties if next(party.lines(), None))
            sides[count] = telegram, playable
        for _ in range(ROUNDS):
            for count, (telegram, playable) in sides.items():
                for name in ("/pause", "/play"):
                    party = next(playable)
                    if count == FEW:
                        await telegram.ask(party.line(party.host, "/score"))
                    pause = party.line(party.host, name, "pauses")
                    line = pause if name == "/pause" else next(party.lines())
                    times[name, count].append(await telegram.ask(line))
    print(f"{'Median ms':10}{FEW:8}{MANY:8} tables")
    for name in ("/pause", "/play"):
        few, many = median(times[name, FEW]), median(times[name, MANY])
        print(f"{name:10}{few:8.1f}{many:8.1f}{many / few:8.2f}x")


if __name__ == "__main__":
    asyncio.run(measure())
