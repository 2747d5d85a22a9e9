"""Many tables at once: `python -m benchmarks.load`.

Half of them play Kris Kros and half Kalambury in Polish. Every line is planned beforehand, sent at
its moment whatever the bot is doing, and timed from that moment.
"""

import argparse
import asyncio
import gc
import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from benchmarks.parties import KalamburyParty, KrisKrosParty, store
from benchmarks.rig import GAME_NIGHT, PATIENCE_SECONDS, Line, Telegram, percentile, stage, started
from tests.support.autoplay_bench import query

MOVES_A_TABLE = 20 / 500  # each second
GUESSES_A_TABLE = 200 / 500
_SETTLE_SECONDS = 4
_WARM_UP_SECONDS = 10  # of the same traffic, in which only what is lost counts
_FOR_COMMANDS = 0.95  # a table's pace is this much quicker, as /ready and /choose are no guesses
_UNANSWERED = "other guesses, to confirmation"

Plan = list[tuple[float, Line]]


def plan_moves(parties: Sequence[KrisKrosParty], seconds: float, random: Random) -> Plan:
    """At random moments, each at a random table that still has a move."""
    games = [party.lines() for party in parties]
    count = round(seconds * MOVES_A_TABLE * len(parties))
    moments = sorted(random.uniform(0, seconds) for _ in range(count))
    moves = filter(None, (next(random.choice(games), None) for _ in range(10 * count)))
    return list(zip(moments, moves, strict=False))


def plan_guesses(party: KalamburyParty, seconds: float) -> Iterator[tuple[float, Line]]:
    gap = _FOR_COMMANDS / GUESSES_A_TABLE
    moment = party.random.uniform(0, gap)
    for line in party.lines():
        if moment > seconds:
            return
        yield moment, line
        moment += gap * party.random.uniform(0.5, 1.5)


def kind_of(line: Line) -> str:
    if line.text.startswith("/"):
        return "moves, to the board" if line.text.startswith("/play") else "/choose and /ready"
    return "right guesses, to the track" if line.answer else _UNANSWERED


async def play(telegram: Telegram, plan: Plan) -> dict[str, list[float]]:
    """The milliseconds that each kind of line took; infinite for those never answered."""
    start, sent = time.perf_counter(), []
    for moment, line in plan:
        if (wait := start + moment - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        sent.append(telegram.send(line))
    await asyncio.wait(sent, timeout=PATIENCE_SECONDS)
    delays = defaultdict(list)
    for (moment, line), done in zip(plan, sent, strict=True):
        ended = done.result() if done.done() else float("inf")
        if moment >= _WARM_UP_SECONDS or not done.done():
            delays[kind_of(line)].append((ended - start - moment) * 1000)
    return delays


async def measure(tables: int, seconds: float) -> None:
    random, whole = Random(1), _WARM_UP_SECONDS + seconds
    async with stage() as (telegram, database):
        laying = [KrisKrosParty(telegram, random) for _ in range(tables // 2)]
        drawing = [KalamburyParty(telegram, random) for _ in range(tables // 2)]
        first_guess = drawing[0].guess_right()
        plan = plan_moves(laying, whole, random)
        plan += [each for party in drawing[1:] for each in plan_guesses(party, whole)]
        plan.sort(key=lambda each: each[0])
        await store(database, [*laying, *drawing])
        gc.disable()  # the measuring process must not add pauses of its own
        async with started(GAME_NIGHT, telegram, database) as bot:
            await telegram.ask(first_guess)  # the judge loads once, at the start
            await asyncio.sleep(_SETTLE_SECONDS)
            busy, own, posts = bot.processor_seconds(), time.process_time(), telegram.posted
            delays = await play(telegram, plan)
            busy, own = bot.processor_seconds() - busy, time.process_time() - own
            posts = telegram.posted - posts
            queued = set(query(database, "SELECT id FROM outbox"))
            await asyncio.sleep(1)
            peak = bot.megabytes(peak=True)
        ((applied,),) = query(database, "SELECT count(*) FROM log WHERE person != ''")
        # The clocks go on posting, so a later one may be on its way when the bot is killed.
        unsent = len(queued.intersection(query(database, "SELECT id FROM outbox")))
    # A slow update is confirmed before it is handled, so only an answer shows the whole delay.
    answered = [ms for kind, each in delays.items() if kind != _UNANSWERED for ms in each]
    delays |= {"all": answered + delays[_UNANSWERED], "all that are answered": answered}
    print(f"{tables} tables for {seconds:.0f} s; load average {os.getloadavg()[0]:.1f}")
    print(f"{'':32}{'a second':>9}{'median':>8}{'p99':>8}{'most':>8} ms")
    for kind, each in sorted(delays.items()):
        times = "".join(f"{ms:8.0f}" for ms in (median(each), percentile(each, 0.99), max(each)))
        print(f"{kind:32}{len(each) / seconds:9.1f}{times}")
    print(f"The bot sent or edited {posts / whole:.0f} messages a second.")
    print(f"It used {busy / whole:.2f} cores, and the simulated Telegram {own / whole:.2f}.")
    print(f"Peak memory: {peak:.0f} MB")
    lost = len(plan) + 1 - applied, delays["all"].count(float("inf")), unsent
    print("Lost: {} actions, {} answers, {} messages in the outbox".format(*lost))
    if any(lost):
        raise SystemExit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000, help="the traffic grows with them")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    asyncio.run(measure(options.tables, options.seconds))


if __name__ == "__main__":
    main()
