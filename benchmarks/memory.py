"""The bot's memory over thousands of finished games: `python -m benchmarks.memory`.

Each game is short, and has a new group and new players, so that every cache meets its bound.
"""

import argparse
import asyncio
from collections.abc import Iterator

from benchmarks.rig import GAME_NIGHT, Line, Telegram, stage, started
from tests.support.autoplay_crashes import query

AT_ONCE = 10
READINGS = 8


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    asyncio.run(measure(parser.parse_args().games))


if __name__ == "__main__":
    main()
