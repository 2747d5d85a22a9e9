"""Kills the real bot at random moments while `autoplay`'s parties play against it."""

import asyncio
import os
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from random import Random

import msgspec

from bot.delivery.posts import Post
from bot.kriskros.dictionaries import BUILT_IN, EquipmentCatalogue
from bot.messages import Style
from tests.support.autoplay import KalamburyParty, KrisKrosParty, Transcripts
from tests.support.hosting import make_config
from tests.support.telegram_server import TelegramServer

ROOT = Path(__file__).parents[2]
MEAN_LIFE = 40  # in requests, so that a slow machine plays as much as a fast one
KILLS_WHILE_STARTING = 0.1


def query(path, sql, *values):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
        return connection.execute(sql, values).fetchall()


@asynccontextmanager
async def bot_process(server, database):
    """Leaving the block kills it, with SIGKILL. It logs to bot.log beside the database."""
    settings = {
        "GAMENIGHT_TELEGRAM_TOKEN": server.token,
        "GAMENIGHT_TELEGRAM_API_URL": server.url,
        "GAMENIGHT_STORAGE_PATH": str(database),
        "GAMENIGHT_BOT_RATE_LIMITS": "false",
        "GAMENIGHT_WEB_PORT": "0",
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


async def play_through_crashes(folder, kills, *, tables, seed, polish_share=0.0):
    """Returns what was counted. Raises AssertionError, in a group, at a broken guarantee."""
    async with TelegramServer(record=False) as server:
        trial = _Trial(server, folder, Random(seed), polish_share)
        async with asyncio.TaskGroup() as tasks:
            kinds = [KrisKrosParty, KalamburyParty] * tables
            playing = [tasks.create_task(trial.keep_playing(kind)) for kind in kinds[:tables]]
            for _ in range(kills):
                await trial.run_and_kill()
            trial.goes_on = False
            async with bot_process(server, trial.database):
                await asyncio.wait(playing)
                await trial.drain()
        trial.audit()
        assert not server.violations
        return trial.counts


class _Trial:
    def __init__(self, server, folder, random, polish_share):
        config = make_config(folder)
        self.database = config.database
        self.goes_on = True
        self.counts = Counter()
        self._server = server
        self._random = random
        self._polish_share = polish_share
        self._lexicon = EquipmentCatalogue(config).lexicon(BUILT_IN)
        self._transcripts = Transcripts(server)
        self._query = partial(query, self.database)
        self._parties = []
        self._under_way = set()
        self._owed = {}  # what the outbox held at a kill

    async def keep_playing(self, kind):
        while self.goes_on:
            language = "pl" if self._random.random() < self._polish_share else "en"
            own = {"lexicon": self._lexicon} if kind is KrisKrosParty else {"language": language}
            chance = Random(self._random.random())
            party = kind(self._server, self._transcripts, self._query, chance, **own)
            self._parties.append(party)
            self._under_way.add(party)
            await party.play(lambda: self.goes_on)
            self._under_way.remove(party)
            self.counts[f"finished {kind.__name__.removesuffix('Party')} games"] += party.is_over

    async def run_and_kill(self):
        server = self._server
        end = server.counts.total() + 1 + self._random.expovariate(1 / MEAN_LIFE)
        async with bot_process(server, self.database) as process:
            if self._random.random() < KILLS_WHILE_STARTING:
                await asyncio.sleep(self._random.uniform(0, 2))
            else:
                await server.until(lambda: server.counts.total() > end, 120)
                await asyncio.sleep(self._random.uniform(0, 0.05))
            assert process.returncode is None, "the bot stopped by itself"
        self.counts["kills"] += 1
        if server.counts["getMe"]:
            self._examine_remains()

    async def drain(self):
        await self._server.until(lambda: not self._server.updates, 120)
        async with asyncio.timeout(120):
            while self._query("SELECT 1 FROM outbox UNION SELECT 1 FROM inbox"):  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    def audit(self):
        for party in self._parties:
            party.audit(self._query)
            self.counts["actions"] += party.sent
            self.counts["announcements and secrets checked"] += party.messages
        for post in self._owed.values():
            written = self._transcripts.written[int(post.room.chat)]
            spans = [span for span in post.message.text if span.style is not Style.COUNTDOWN]
            assert all(span.text.strip() in written for span in spans), f"never sent: {post}"
        self.counts["messages left in the outbox by a kill"] = len(self._owed)
        log = self.database.with_name("bot.log").read_text(encoding="utf-8")
        assert " ERROR " not in log and "Traceback" not in log, log

    def _examine_remains(self):
        """In a copy, so that the bot has to recover the file by itself."""
        copy = self.database.with_name("remains.sqlite3")
        for part in ("", "-wal", "-shm"):
            Path(f"{copy}{part}").unlink(missing_ok=True)
        for part in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{self.database}{part}", f"{copy}{part}")
        remains = partial(query, copy)
        assert remains("PRAGMA integrity_check") == [("ok",)]
        for party in self._under_way:
            assert party.logged(remains) >= party.announced, "an announced action is lost"
        for row, data in remains("SELECT id, post FROM outbox"):
            post = msgspec.msgpack.decode(data, type=Post)
            if post.mode == "send":  # an edit may give way to a later one
                self._owed[row, data] = post
        self.counts["updates left in the inbox by a kill"] += len(remains("SELECT 1 FROM inbox"))
        handled = {row[0].split(":")[1] for row in remains("SELECT id FROM handled_updates")}
        self.counts["handled updates left unconfirmed by a kill"] += sum(
            str(update["update_id"]) in handled for update in self._server.updates
        )
