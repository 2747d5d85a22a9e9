"""From an action to every page of its table, beside a bare relay: `python -m benchmarks.pages`.

Each table plays Kris Kros in a Telegram group, with four players' pages and four watchers'.
"""

import argparse
import asyncio
import gc
import multiprocessing
import random
import socket
import statistics
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from benchmarks.rig import GAME_NIGHT, Line, Process, Telegram, User, percentile, stage, started
from tests.support.pages import PageClient, free_port, page_opener
from tests.support.telegram_world import Conversation

PAGES, PLAYERS = 8, 4
MOVE_SECONDS = 5
PREVIEWS_A_MOVE = 4
STATE_BYTES = 2600  # of the bot's frame in mid-game

Delays = dict[str, list[float]]


def run_relay(port: int) -> None:
    """Answers as the bot would, with frames of the same size that it has not had to work out."""
    tables: dict[str, list[web.WebSocketResponse]] = defaultdict(list)

    def state(turn: int) -> dict[str, Any]:
        game = {"myTurn": True, "rack": "AB", "padding": "x" * STATE_BYTES}
        return {"type": "state", "table": {"id": "", "turn": turn}, "game": game}

    async def relay(request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(compress=False)
        await page.prepare(request)
        (table := tables[(await page.receive_json())["token"]]).append(page)
        await page.send_json(state(0))
        async for message in page:
            frame = message.json()
            for each in table if frame["type"] == "act" else ():
                await each.send_json(state(int(frame["turn"]) + 1))
            await page.send_json({"type": "done", "id": frame["id"], "ok": True})
        return page

    app = web.Application()
    app.router.add_get("/play/socket", relay)
    web.run_app(app, host="127.0.0.1", port=port, print=None, access_log=None)


async def open_table(telegram: Telegram) -> list[str]:
    """Under `words=challenge` any two tiles can be laid."""
    group = telegram.group()
    people = [telegram.user(f"Player {n}") for n in range(PAGES)]
    await telegram.ask(Line(group, people[0], "/kriskros words=challenge", "who's in"))
    for person in people[1:PLAYERS]:
        await telegram.ask(Line(group, person, "/join", "is in"))
    await telegram.ask(Line(group, people[0], "/begin", "Player"))
    return await own_links(telegram, group, people)


async def own_links(telegram: Telegram, group: Conversation, people: Sequence[User]) -> list[str]:
    links = []
    for person in people:
        posts = telegram.dm(person).posts
        telegram.say(group, person, "/open")
        await telegram.until(lambda p=posts: any("own page" in each.text for each in p.values()))
        button = next(each for each in posts.values() if "own page" in each.text).buttons[0]
        links.append(button.get("web_app", button)["url"])
    return links


async def play(pages: Sequence[PageClient], moves: int, delays: Delays) -> None:
    async def timed(what: str, work: Awaitable[object]) -> None:
        start = time.perf_counter()
        await work
        delays[what].append(1000 * (time.perf_counter() - start))

    async def move(mover: PageClient, tiles: str, turn: int) -> None:
        assert (await mover.act("lay", tiles, turn=str(turn)))["ok"]
        for page in pages:
            await page.until(lambda page=page: page.table["turn"] > turn)

    await asyncio.sleep(random.uniform(0, MOVE_SECONDS))
    for turn in range(moves):
        mover = next(page for page in pages if page.game["myTurn"])
        row, column = 2 * (turn // 5), 3 * (turn % 5)
        first, second = mover.game["rack"][:2].replace("?", "a")
        tiles = f"{row},{column},{first} {row},{column + 1},{second}"
        for _ in range(PREVIEWS_A_MOVE):
            await timed("preview", mover.ask("preview", tiles))
            await asyncio.sleep(MOVE_SECONDS / PREVIEWS_A_MOVE)
        await timed("action", move(mover, tiles, turn))


async def measure(links: Sequence[Sequence[str]], moves: int, busy: Callable[[], float]) -> Delays:
    delays: Delays = defaultdict(list)
    async with page_opener() as visit:
        tables = [[await visit(link) for link in table] for table in links]
        before = busy()
        await asyncio.gather(*(play(pages, moves, delays) for pages in tables))
        delays["processor"] = [1000 * (busy() - before) / len(delays["action"])]
    return delays


@asynccontextmanager
async def public_bot(port: int) -> AsyncIterator[tuple[Telegram, Process]]:
    settings = {
        "GAMENIGHT_WEB_PORT": str(port),
        "GAMENIGHT_WEB_PUBLIC_URL": f"http://127.0.0.1:{port}",
    }
    async with (
        stage() as (telegram, database),
        started(GAME_NIGHT, telegram, database, **settings) as bot,
    ):
        yield telegram, bot


@asynccontextmanager
async def bare_relay(port: int) -> AsyncIterator[None]:
    relay = multiprocessing.get_context("spawn").Process(target=run_relay, args=(port,))
    relay.start()
    try:
        while socket.socket().connect_ex(("127.0.0.1", port)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        yield
    finally:
        relay.kill()
        relay.join()


async def measure_bot(port: int, tables: int, moves: int) -> Delays:
    async with public_bot(port) as (telegram, bot):
        links = [await open_table(telegram) for _ in range(tables)]
        return await measure(links, moves, bot.processor_seconds)


async def measure_relay(port: int, tables: int, moves: int) -> Delays:
    async with bare_relay(port):
        links = [[f"http://127.0.0.1:{port}/play/#{table}"] * PAGES for table in range(tables)]
        return await measure(links, moves, float)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--moves", type=int, default=10, choices=range(1, 36), metavar="1-35")
    options = parser.parse_args()
    gc.disable()  # the measuring process must not add pauses of its own
    relay, bot = (
        asyncio.run(run(free_port(), options.tables, options.moves))
        for run in (measure_relay, measure_bot)
    )
    print(f"{options.tables} tables of {PAGES} pages, each with a move every {MOVE_SECONDS} s")
    for what in ("action", "preview"):
        ours, bare = (percentile(each[what], 0.99) for each in (bot, relay))
        print(
            f"  {what:8} p50 {statistics.median(bot[what]):5.1f} ms   p99 {ours:5.1f} ms"
            f"   bare relay p99 {bare:4.1f} ms   {ours / bare:4.1f}×"
        )
    print(f"  {bot['processor'][0]:.1f} ms of the bot's processor time for a move and its previews")


if __name__ == "__main__":
    main()
