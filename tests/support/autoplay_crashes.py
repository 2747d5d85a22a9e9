"""Kills the real bot at random moments while `autoplay`'s parties play against it."""

import asyncio
import os
import shutil
import sys
from collections import Counter
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

import aiohttp
import msgspec

from bot.delivery.posts import Post
from bot.messages import Style
from tests.support.autoplay import KalamburyParty, KrisKrosParty
from tests.support.autoplay_bench import Bench, query
from tests.support.autoplay_series import NightClub, TournamentClub
from tests.support.hosting import make_config
from tests.support.telegram_server import TelegramServer

ROOT = Path(__file__).parents[2]
MEAN_LIFE = 60  # in requests, so that a slow machine plays as much as a fast one
KILLS_WHILE_STARTING = 0.1


@asynccontextmanager
async def bot_process(server, database, port=0):
    """Leaving the block kills it, with SIGKILL. It logs to bot.log beside the database."""
    settings = {
        "GAMENIGHT_TELEGRAM_TOKEN": server.token,
        "GAMENIGHT_TELEGRAM_API_URL": server.url,
        "GAMENIGHT_STORAGE_PATH": str(database),
        "GAMENIGHT_BOT_RATE_LIMITS": "false",
        "GAMENIGHT_WEB_PORT": str(port),
        "GAMENIGHT_WEB_PUBLIC_URL": f"http://127.0.0.1:{port}" if port else "",
        "PYTHONPATH": str(ROOT),
    }
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("GAMENIGHT_")}
    with database.with_name("bot.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", env=inherited | settings, cwd=database.parent, stderr=log
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def play_through_crashes(
    folder, kills, *, tables, seed, tournaments=0, nights=0, polish_share=0.0
):
    """With that many of each going on at once. Half of the `tables` have players on pages.

    Returns what was counted. Raises AssertionError, in a group, at a broken guarantee.
    """
    async with TelegramServer(record=False) as server, aiohttp.ClientSession() as session:
        bench = Bench(server, session, make_config(folder))
        trial = _Trial(bench, Random(seed), polish_share)
        kinds = [
            partial(trial.play_kriskros, on_pages=True),
            partial(trial.play_kalambury, on_pages=False),
            partial(trial.play_kalambury, on_pages=True),
            partial(trial.play_kriskros, on_pages=False),
        ]
        pastimes = (kinds * tables)[:tables]
        pastimes += [partial(trial.hold, TournamentClub)] * tournaments
        pastimes += [partial(trial.hold, NightClub)] * nights
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(trial.repeat(each)) for each in pastimes]
            for _ in range(kills):
                await trial.run_and_kill()
            bench.goes_on = False
            async with trial.running():
                await asyncio.wait(playing)
                await trial.drain()
        trial.audit()
        assert not server.violations
        return bench.counts


class _Trial:
    def __init__(self, bench, random, polish_share):
        self._bench = bench
        self._server = bench.server
        self._counts = bench.counts
        self._random = random
        self._polish_share = polish_share
        self._clubs = []
        self._checked = {}  # by party: how many of its actions a kill is known to have kept
        self._owed = {}  # what the outbox held at a kill

    async def repeat(self, pastime):
        while self._bench.goes_on:
            await pastime(Random(self._random.random()))

    async def play_kriskros(self, chance, on_pages):
        await KrisKrosParty(self._bench, chance).open(on_pages)

    async def play_kalambury(self, chance, on_pages):
        language = "pl" if chance.random() < self._polish_share else "en"
        await KalamburyParty(self._bench, chance, language=language).open(on_pages)

    async def hold(self, kind, chance):
        self._clubs.append(club := kind(self._bench, chance))
        await club.hold()

    @asynccontextmanager
    async def running(self):
        bench, server = self._bench, self._server
        requests = server.counts["getMe"]

        async def note_start():
            await server.until(lambda: server.counts["getMe"] > requests, 120)
            bench.is_up.set()

        starting = asyncio.create_task(note_start())
        async with bot_process(server, bench.database, bench.port) as process:
            try:
                yield
                assert process.returncode is None, "the bot stopped by itself"
            finally:
                starting.cancel()
                bench.is_up.clear()

    async def run_and_kill(self):
        server = self._server
        end = server.counts.total() + 1 + self._random.expovariate(1 / MEAN_LIFE)
        async with self.running():
            if self._random.random() < KILLS_WHILE_STARTING:
                await asyncio.sleep(self._random.uniform(0, 2))
            else:
                await server.until(lambda: server.counts.total() > end, 120)
                await asyncio.sleep(self._random.uniform(0, 0.05))
        self._counts["kills"] += 1
        if server.counts["getMe"]:
            self._examine_remains()

    async def drain(self):
        await self._server.until(lambda: not self._server.updates, 120)
        sql = "SELECT 1 FROM outbox UNION SELECT 1 FROM inbox"
        await self._bench.until(lambda: not self._bench.query(sql), "an empty outbox and inbox")

    def audit(self):
        bench, games = self._bench, Counter()
        for party in bench.parties:
            party.audit()
            self._counts["actions"] += party.sent
            if party.is_over:
                self._counts[f"finished games of {party.table.game}"] += 1
                games.update(list(party.points()))
        for club in self._clubs:
            club.audit()
        records = bench.query(
            "SELECT person, json_extract(CAST(data AS TEXT), '$.games') FROM records"
        )
        assert sorted(records) == sorted(games.items()), "a record is not that of the games played"
        assert bench.query("SELECT count(*) FROM results") == [(games.total(),)]
        assert bench.query("SELECT count(*) FROM tables") == [(len(bench.parties),)]
        for post in self._owed.values():
            written = bench.written[int(post.room.chat)]
            spans = [span for span in post.message.text if span.style is not Style.COUNTDOWN]
            assert all(span.text.strip() in written for span in spans), f"never sent: {post}"
        self._counts["messages left in the outbox by a kill"] = len(self._owed)
        log = bench.database.with_name("bot.log").read_text(encoding="utf-8")
        assert " ERROR " not in log and "Traceback" not in log, log

    def _examine_remains(self):
        """In a copy, so that the bot has to recover the file by itself."""
        database = self._bench.database
        copy = database.with_name("remains.sqlite3")
        for part in ("", "-wal", "-shm"):
            Path(f"{copy}{part}").unlink(missing_ok=True)
        for part in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{database}{part}", f"{copy}{part}")
        remains = partial(query, copy)
        assert remains("PRAGMA integrity_check") == [("ok",)]
        for party in self._bench.parties:
            if party.confirmed > self._checked.get(party, 0):
                kept = party.logged(remains)
                assert kept >= party.confirmed, f"{party.table.id} has lost a confirmed action"
                self._checked[party] = party.confirmed
        for row, data in remains("SELECT id, post FROM outbox"):
            post = msgspec.msgpack.decode(data, type=Post)
            # An edit may give way to a later one, and a guest has no DM.
            if post.mode == "send" and post.room.platform == "telegram":
                self._owed[row, data] = post
        self._counts["updates left in the inbox by a kill"] += len(remains("SELECT 1 FROM inbox"))
        handled = {row[0].split(":")[1] for row in remains("SELECT id FROM handled_updates")}
        self._counts["handled updates left unconfirmed by a kill"] += sum(
            str(update["update_id"]) in handled for update in self._server.updates
        )
