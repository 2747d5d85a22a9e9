"""From a guess to its verdict at a table of 60, beside a bare relay: `python -m benchmarks.crowd`.

They play Kalambury with `mode=all` in a Telegram group, all on pages, while the drawer scribbles.
"""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import Sequence

from benchmarks import canvas
from benchmarks.pages import bare_relay, own_links, public_bot
from benchmarks.rig import Line, percentile
from bot.kalambury.canvas.wire import Draw
from games.kalambury.decks import builtin
from tests.support.pages import PageClient, free_port, page_opener

PLAYERS = 60
GUESSES = 5  # by each, over before the canvas's first ping, which its clients would not answer
GUESS_SECONDS = 3


async def guess_away(pages: Sequence[PageClient], texts: Sequence[str]) -> list[float]:
    """Milliseconds until the sender's page has the state that followed, and the answer."""
    delays = []

    async def play(seed: int, page: PageClient) -> None:
        chance, began = random.Random(seed), time.perf_counter()
        for number in range(GUESSES):
            due = began + GUESS_SECONDS * (number + chance.random())
            await asyncio.sleep(due - time.perf_counter())
            start = time.perf_counter()
            answer = await page.act("guess", chance.choice(texts), turn="1")
            delays.append(1000 * (time.perf_counter() - start))
            assert answer["ok"], answer["text"]

    await asyncio.gather(*(play(seed, page) for seed, page in enumerate(pages)))
    return delays


async def open_canvas(port: int, secret: str) -> canvas.Page:
    page = canvas.Page(secret, [0.0] * 10_000)
    await asyncio.get_running_loop().create_connection(lambda: page, "127.0.0.1", port)
    await page.admitted.wait()
    return page


async def keep_scribbling(pen: canvas.Page) -> None:
    for at, step in enumerate(canvas.scribble(0)):
        pen.send(Draw(at, step))
        await asyncio.sleep(1 / canvas.STEPS_PER_SECOND)


async def measure_bot(port: int) -> tuple[list[float], float]:
    """The delays, and the bot's processor seconds."""
    async with public_bot(port) as (telegram, bot), page_opener() as visit:
        group = telegram.group()
        people = [telegram.user(f"Player {n}") for n in range(PLAYERS)]
        await telegram.ask(Line(group, people[0], "/kalambury mode=all hints=letters", "who's in"))
        drawer, *guessers = [await visit(link) for link in await own_links(telegram, group, people)]
        for page in guessers:
            await page.act("join")
        for command in ("begin", "choose", "ready"):
            assert (await drawer.act(command, "1" * (command == "choose")))["ok"]
        await guessers[0].act("guess", "start")  # waits for the judge to load
        phrase = drawer.game["card"][0]["text"]
        stems = {word[:3] for word in phrase.lower().split()}
        texts = [each.text for each in builtin("pl").phrases]
        wrong = [text for text in texts if not any(stem in text.lower() for stem in stems)]

        for page in guessers:
            await page.until(lambda page=page: page.game and page.game["lookSecret"])
        eyes = [await open_canvas(port, page.game["lookSecret"]) for page in guessers]
        pen = await open_canvas(port, drawer.game["drawSecret"])
        scribbling = asyncio.create_task(keep_scribbling(pen))
        before = bot.processor_seconds()
        delays = await guess_away(guessers, wrong)
        busy = bot.processor_seconds() - before
        scribbling.cancel()
        assert all(eye.delays for eye in eyes)
        for page in (pen, *eyes):
            page.transport.close()
        return delays, busy


async def measure_relay(port: int) -> list[float]:
    async with bare_relay(port), page_opener() as visit:
        pages = [await visit(f"http://127.0.0.1:{port}/play/#table") for _ in range(PLAYERS)]
        return await guess_away(pages[1:], ["guess"])


def main() -> None:
    gc.disable()  # the measuring process must not add pauses of its own
    bare = percentile(asyncio.run(measure_relay(free_port())), 0.99)
    delays, busy = asyncio.run(measure_bot(free_port()))
    ours = percentile(delays, 0.99)
    print(f"A table of {PLAYERS} on pages, each with a guess every {GUESS_SECONDS} s")
    print(
        f"  verdict p50 {statistics.median(delays):5.1f} ms   p99 {ours:5.1f} ms"
        f"   bare relay p99 {bare:4.1f} ms   {ours / bare:4.1f}×"
    )
    print(f"  {1000 * busy / len(delays):.1f} ms of the bot's processor a guess, strokes included")


if __name__ == "__main__":
    main()
