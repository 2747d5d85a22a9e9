"""From an update to its reply, beside an echo bot: `python -m benchmarks.replies`."""

import asyncio
from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.parties import KrisKrosParty, store
from benchmarks.rig import ECHO, GAME_NIGHT, Line, percentile, stage, started

ROUNDS = 100
_WARM_UP_ROUNDS = 5


async def measure() -> None:
    random, times = Random(1), defaultdict(list)
    async with stage() as (telegram, database), stage() as (other, unused):
        parties = [KrisKrosParty(telegram, random) for _ in range(_WARM_UP_ROUNDS + ROUNDS)]
        await store(database, parties)
        echoed = Line(other.group(), other.user("Ann"), "hello", "hello")
        async with started(GAME_NIGHT, telegram, database), started(ECHO, other, unused):
            for party in parties:  # the bots take turns, so that a busy machine slows them alike
                times["echo bot"].append(await other.ask(echoed))
                if move := next(party.lines(), None):
                    times["/play, with its board"].append(await telegram.ask(move))
                pause = party.line(party.host, "/pause", "pauses")
                times["/pause"].append(await telegram.ask(pause))
                lobby, (host, guest, *_) = telegram.group(), party.users.values()
                await telegram.ask(Line(lobby, host, "/kriskros", "Kris Kros"))
                join = Line(lobby, guest, "/join", guest["first_name"])
                times["/join"].append(await telegram.ask(join))
    baseline = median(times["echo bot"][_WARM_UP_ROUNDS:])
    print(f"{'':24}{'median':>8}{'p90':>8} ms")
    for name, taken in times.items():
        warm = taken[_WARM_UP_ROUNDS:]
        print(
            f"{name:24}{median(warm):8.1f}{percentile(warm, 0.9):8.1f}"
            f"{median(warm) / baseline:8.1f}x"
        )


if __name__ == "__main__":
    asyncio.run(measure())
