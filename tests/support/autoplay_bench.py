"""What the players of a crash trial can see of a bot that keeps going down."""

import asyncio
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress

import msgspec

from bot.kriskros.dictionaries import BUILT_IN, EquipmentCatalogue
from bot.tables.model import Table
from tests.support.pages import free_port

PATIENCE_SECONDS = 400


def query(path, sql, *values):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
        return connection.execute(sql, values).fetchall()


class Bench:
    """`server` is the simulated Telegram, and `session` opens the pages' sockets."""

    def __init__(self, server, session, config):
        self.server = server
        self.session = session
        self.database = config.database
        self.lexicon = EquipmentCatalogue(config).lexicon(BUILT_IN)
        self.port = free_port()
        self.is_up = asyncio.Event()
        self.goes_on = True
        self.counts = Counter()
        self.parties = []
        self.written = defaultdict(str)  # by chat: all that the bot has sent there, or edited
        self._page_tokens = {}  # by chat: of the latest message that had any
        server.listeners.append(self._note)

    def query(self, sql, *values):
        return query(self.database, sql, *values)

    def tables(self, chat, match_type):
        """The chat's, as they are stored, oldest first."""
        rows = self.query(
            "SELECT snapshot FROM table_rooms JOIN tables ON id = table_id"
            " WHERE chat = ? ORDER BY tables.rowid",
            f"telegram:{chat.id}",
        )
        return [msgspec.json.decode(snapshot, type=Table[match_type]) for (snapshot,) in rows]

    async def until(self, condition, what, pause=0.05):
        """Returns its value. It looks only while the bot is up, which has to recover the file."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while await self.is_up.wait():
                    if found := condition():
                        return found
                    await asyncio.sleep(pause)
        raise AssertionError(f"waited in vain for {what}")

    async def ask_for_token(self, group, user, command, answered_in):
        """A reply is not stored, so they ask again whenever a kill may have taken it."""
        self._page_tokens.pop(answered_in.id, None)
        asked_at = None

        def answered():
            nonlocal asked_at
            if answered_in.id not in self._page_tokens and asked_at != self.counts["kills"]:
                asked_at = self.counts["kills"]
                self.server.say(group, user, command)
            return self._page_tokens.get(answered_in.id)

        return await self.until(answered, f"an answer to {command}")

    def _note(self, post):
        self.written[post.chat.id] += post.text.replace("\u2060", "") + "\n"
        if found := re.search(r"/play/#([^\s'\"]+)", f"{post.keyboard} {post.text}"):
            self._page_tokens[post.chat.id] = found[1]


class Reader:
    """Reads what the bot writes in some chats, from now on and in order."""

    def __init__(self, bench, chats):
        self._bench = bench
        self._read = {chat.id: len(bench.written[chat.id]) for chat in chats}

    async def read(self, chat, words):
        """Reads on to the end of these words. Returns what has been written after them."""
        written, start = self._bench.written, self._read[chat.id]
        with suppress(TimeoutError):
            await self._bench.server.until(
                lambda: written[chat.id].find(words, start) >= 0, PATIENCE_SECONDS
            )
        _, found, rest = written[chat.id][start:].partition(words)
        assert found, f"never got {words!r} in {chat.id}, but: {written[chat.id][start:]}"
        self._read[chat.id] = len(written[chat.id]) - len(rest)
        self._bench.counts["announcements and secrets checked"] += 1
        return rest
