"""The bot's memory over thousands of finished games: `python -m benchmarks.memory`.

Each game is short, and has a new group and new players, so that every cache meets its bound.
With `--tree` it measures the bot with its workers, while it plays the master level, reviews a game
and judges a Polish Kalambury at once.
"""

import argparse
import asyncio
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.parties import KalamburyParty, store
from benchmarks.rig import GAME_NIGHT, Line, Process, Telegram, stage, started
from tests.support.autoplay_bench import query

AT_ONCE = 10
READINGS = 8
MASTER_TURNS = 8  # in a game that is then reviewed
LEAST_REVIEWS = 3
SAMPLE_SECONDS = 0.05


async def play_kris_kros(telegram: Telegram, number: int) -> None:
    chat, host, guest = telegram.group(), *(telegram.user(f"{n} {number}") for n in ("Ala", "Ján"))
    await telegram.ask(Line(chat, host, "/kriskros", "Kris Kros"))
    await telegram.ask(Line(chat, guest, "/join", "Ján"))
    await telegram.ask(Line(chat, host, "/begin", "starts"))
    await telegram.ask(Line(chat, guest, "/leave", "🏆"))


async def play_kalambury(telegram: Telegram, number: int) -> None:
    chat, host, guest = telegram.group(), *(telegram.user(f"{n} {number}") for n in ("Ala", "Ján"))
    await telegram.ask(Line(chat, host, "/kalambury turns=1", "Kalambury"))
    await telegram.ask(Line(chat, guest, "/join", "Ján"))
    await telegram.ask(Line(chat, host, "/begin"))
    for user in (host, guest):  # for the one who does not draw, these are refused or ignored
        await telegram.ask(Line(chat, user, "/choose 1"))
        await telegram.ask(Line(chat, user, "/ready"))
    for user in (host, guest):
        await telegram.ask(Line(chat, user, f"kot numer {number}"))
    await telegram.ask(Line(chat, host, "/skip"))


async def keep_playing(telegram: Telegram, numbers: Iterator[int]) -> None:
    for number in numbers:
        await (play_kalambury if number % 2 else play_kris_kros)(telegram, number)


async def measure(games: int) -> None:
    step = games // READINGS
    print(f"{'Finished games':>14}{'MB':>8}")
    async with stage() as (telegram, database), started(GAME_NIGHT, telegram, database) as bot:
        for start in range(0, step * READINGS, step):
            numbers = iter(range(start, start + step))
            await asyncio.gather(*(keep_playing(telegram, numbers) for _ in range(AT_ONCE)))
            ((finished,),) = query(database, "SELECT count(*) FROM tables WHERE due IS NULL")
            print(f"{finished:14}{bot.megabytes():8.1f}", flush=True)


async def play_the_master(telegram: Telegram) -> Line:
    """The person always passes, so every turn is a miss. Returns the request for the review."""
    chat, person = telegram.group(), telegram.user("Ala")
    await telegram.ask(Line(chat, person, "/computer master"))
    await telegram.ask(Line(chat, person, "/begin", "Ala, your turn"))
    for _ in range(MASTER_TURNS):
        await telegram.ask(Line(chat, person, "/pass", "Ala, your turn"))
    await telegram.ask(Line(chat, person, "/stop"))
    return Line(chat, person, "/review", "missed chance")


async def keep_guessing(telegram: Telegram, party: KalamburyParty) -> None:
    for line in party.lines():
        await telegram.ask(line)
        await asyncio.sleep(0.2)


async def note_peak(bot: Process, peak: list[float]) -> None:
    """Keeps each process's share of the largest sum."""
    while True:
        with suppress(OSError, IndexError):  # a worker has ended meanwhile
            peak[:] = max(peak, [each.megabytes() for each in bot.tree()], key=sum)
        await asyncio.sleep(SAMPLE_SECONDS)


async def measure_tree(name: str, workers_at_last: int, **variables: str) -> None:
    """It plays on until only so many workers are left, which takes numba's compilation in."""
    peak: list[float] = []
    async with stage() as (telegram, database):
        party = KalamburyParty(telegram, Random(1))
        await store(database, [party])
        async with (
            started(GAME_NIGHT, telegram, database, **variables) as bot,
            asyncio.TaskGroup() as tasks,
        ):
            background = map(
                tasks.create_task, (note_peak(bot, peak), keep_guessing(telegram, party))
            )
            running, reviews = list(background), 0
            review = await play_the_master(telegram)
            while reviews < LEAST_REVIEWS or len(bot.tree()) > 1 + workers_at_last:
                review, _ = await asyncio.gather(play_the_master(telegram), telegram.ask(review))
                reviews += 1
            for task in running:
                task.cancel()
    print(
        f"{name:24}{sum(peak):6.0f} MB = {' + '.join(f'{each:.0f}' for each in peak)}", flush=True
    )


async def measure_trees() -> None:
    print("The peak of resident memory, summed over the bot and its workers:")
    await measure_tree("without numba", 2, GAMENIGHT_NO_NUMBA="1")
    if find_spec("numba"):
        with TemporaryDirectory() as cache:
            await measure_tree("numba, while compiling", 1, NUMBA_CACHE_DIR=cache)
            await measure_tree("numba, from its cache", 1, NUMBA_CACHE_DIR=cache)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--tree", action="store_true", help="the bot with its workers")
    options = parser.parse_args()
    asyncio.run(measure_trees() if options.tree else measure(options.games))


if __name__ == "__main__":
    main()
