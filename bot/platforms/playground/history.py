"""The players and their messages, in memory, in the form that the page gets them."""

import asyncio
import hashlib
import itertools
import secrets
import unicodedata
from collections.abc import AsyncIterator

from msgspec import Struct

from bot.messages import Buttons, File, Outgoing, Text
from bot.platforms.playground.files import FileInfo, describe

PLATFORM = "playground"
FIRST_PLAYERS = ("Adela", "Boris", "Celina", "Daniel")
MAX_PLAYERS = 24
MAX_MESSAGES = 1000
MAX_KEPT_BYTES = 64 * 1024 * 1024


class ChatMember(Struct):
    id: str
    name: str
    admin: bool
    dms_closed: bool = False


class ChatEntry(Struct):
    """A message. `author`, `dm` and `only_for` are players' ids; the bot is no author."""

    name: str
    number: int
    author: str
    dm: str
    only_for: str
    revision: int = 0
    text: Text = ()
    buttons: Buttons = ()
    file: FileInfo | None = None
    edited: bool = False
    reacted: bool = False


class Update(Struct):
    """What has changed. Messages numbered below `oldest` are forgotten."""

    run: str
    revision: int
    oldest: int
    players: list[ChatMember]
    entries: list[ChatEntry]
    language: str = ""


class ChatHistory:
    def __init__(self) -> None:
        self.revision = 0
        self.players: dict[str, ChatMember] = {}
        self.entries: dict[str, ChatEntry] = {}
        self.files: dict[str, File] = {}
        self._run = secrets.token_hex(4)  # so that no name from before a restart is used again
        self._numbers = itertools.count(1)
        self._changed = asyncio.Event()
        for name in FIRST_PLAYERS:
            self.add_player(name)

    def add_player(self, name: str) -> ChatMember | None:
        """The id follows from the name, so it outlasts a restart. None if there is no room."""
        spelling = unicodedata.normalize("NFC", name).casefold()
        player_id = f"{PLATFORM}:{hashlib.sha256(spelling.encode()).hexdigest()[:10]}"
        if player_id not in self.players and len(self.players) < MAX_PLAYERS:
            self.players[player_id] = ChatMember(player_id, name, admin=not self.players)
            self._publish()
        return self.players.get(player_id)

    def set_dms_closed(self, player: ChatMember, closed: bool) -> None:
        player.dms_closed = closed
        self._publish()

    def add(
        self, message: Outgoing, *, author: str = "", dm: str = "", only_for: str = ""
    ) -> ChatEntry:
        number = next(self._numbers)
        entry = ChatEntry(f"{self._run}-{number}", number, author, dm, only_for)
        self.entries[entry.name] = entry
        self._write(entry, message)
        return entry

    def edit(self, entry: ChatEntry, message: Outgoing) -> None:
        entry.edited = True
        self._write(entry, message)

    def remove_file(self, entry: ChatEntry) -> None:
        self._drop_file(entry)
        entry.file = None

    def react(self, entry: ChatEntry) -> None:
        entry.reacted = True
        entry.revision = self._publish()

    async def updates(self) -> AsyncIterator[Update]:
        """Everything, then each change. A slow reader gets several at once, so nothing queues."""
        seen = 0
        while True:
            changed = self._changed
            entries = [entry for entry in self.entries.values() if entry.revision > seen]
            oldest = next((entry.number for entry in self.entries.values()), 0)
            seen = self.revision
            yield Update(self._run, seen, oldest, list(self.players.values()), entries)
            await changed.wait()

    def _write(self, entry: ChatEntry, message: Outgoing) -> None:
        entry.text, entry.buttons = message.text, message.buttons
        if message.file:
            self._drop_file(entry)
            entry.file = describe(message.file)
            self.files[entry.file.key] = message.file
        entry.revision = self._publish()
        while len(self.entries) > MAX_MESSAGES or self._kept_bytes() > MAX_KEPT_BYTES:
            self._drop_file(self.entries.pop(next(iter(self.entries))))

    def _kept_bytes(self) -> int:
        return sum(len(file.data) for file in self.files.values())

    def _drop_file(self, entry: ChatEntry) -> None:
        if entry.file:
            del self.files[entry.file.key]

    def _publish(self) -> int:
        self.revision += 1
        self._changed.set()
        self._changed = asyncio.Event()
        return self.revision
