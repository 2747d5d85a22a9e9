"""From an update to its reply, beside an echo bot: `python -m benchmarks.replies`."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.discord_rig import Discord
from benchmarks.parties import KrisKrosParty, store
from benchmarks.rig import ECHO, GAME_NIGHT, Line, Telegram, database_path, percentile, started
from tests.support.discord_server import discord_server

ROUNDS = 100
_WARM_UP_ROUNDS = 5

Start = Callable[[Path], AbstractAsyncContextManager[object]]


async def measure() -> None:
    print("Telegram")
    async with Telegram() as ours, Telegram() as other:
        await compare(
            ours,
            other,
            lambda path: started(GAME_NIGHT, ours, path),
            lambda path: started(ECHO, other, path),
        )
    print("Discord")
    async with discord_server(validate=False) as first, discord_server(validate=False) as second:
        discord, baseline = Discord(first), Discord(second)
        await compare(
            discord,
            baseline,
            lambda path: discord.started(GAME_NIGHT, path),
            lambda path: baseline.started("benchmarks.discord_echo_bot", path),
        )


async def compare(
    ours: Telegram | Discord, other: Telegram | Discord, start_ours: Start, start_echo: Start
) -> None:
    random, times = Random(1), defaultdict(list)
    parties = [KrisKrosParty(ours, random) for _ in range(_WARM_UP_ROUNDS + ROUNDS)]
    lobbies = [ours.group() for _ in parties]
    room, ann = other.group(), other.user("Ann")
    with database_path() as database, database_path() as unused:
        await store(database, parties)
        async with start_ours(database), start_echo(unused):
            # The bots take turns, so that a busy machine slows them alike.
            for party, lobby in zip(parties, lobbies, strict=True):
                times["echo bot"].append(
                    await other.ask(Line(room, ann, f"/echo {party.id}", party.id))
                )
                if move := next(party.lines(), None):
                    times["/play, with its board"].append(await ours.ask(move))
                times["/pause"].append(await ours.ask(party.line(party.host, "/pause", "pauses")))
                host, guest, *_ = party.users.values()
                await ours.ask(Line(lobby, host, "/kriskros", "Kris Kros"))
                times["/join"].append(
                    await ours.ask(Line(lobby, guest, "/join", guest["first_name"]))
                )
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
