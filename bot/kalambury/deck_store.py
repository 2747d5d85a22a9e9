"""The decks: built in, people's, chats', the one that a game uses, and what a chat has seen."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import msgspec
from cachetools import LRUCache

from bot.kalambury.match import ALL
from bot.messages import Room
from bot.text.localizer import Denied
from games.kalambury.deck import LANGUAGES, Deck, Phrase
from games.kalambury.decks import builtin
from games.text import fold
from storage import belongings, tables
from storage.database import Database, Write

_KIND = "deck"
_SEEN = "kalambury:seen"
_DECKS_KEPT = 32


@dataclass(frozen=True)
class PreparedDeck:
    """A deck ready for play. `marks` stand for its phrases in a chat's memory."""

    deck: Deck
    data: bytes
    digest: str
    marks: tuple[str, ...]

    @classmethod
    def of(cls, deck: Deck) -> "PreparedDeck":
        data = msgspec.json.encode(deck)
        digest = blake2b(data, digest_size=16).hexdigest()
        return cls(deck, data, digest, tuple(map(_mark, deck.phrases)))


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._packs: LRUCache[str, PreparedDeck] = LRUCache(_DECKS_KEPT)
        self._built_in: dict[tuple[str, str], PreparedDeck] = {}

    async def own_names(self, owner: str) -> list[str]:
        return await belongings.document_names(self._database, owner, _KIND)

    async def own(self, owner: str, name: str) -> Deck:
        if not (data := await belongings.document(self._database, owner, _KIND, name)):
            raise Denied("decks-unknown", name=name, names=", ".join(LANGUAGES))
        return msgspec.json.decode(data, type=Deck)

    def save(self, owner: str, name: str, deck: Deck) -> Write:
        return belongings.save_document(owner, _KIND, name, msgspec.json.encode(deck))

    def delete(self, owner: str, name: str) -> Write:
        return belongings.delete_document(owner, _KIND, name)

    async def shared_names(self, rooms: Iterable[Room]) -> dict[str, str]:
        """The decks that those rooms' chats own, each with its chat."""
        chats = [room.chat_key for room in rooms if not room.private]
        return {name: chat for chat in reversed(chats) for name in await self.own_names(chat)}

    async def compose(
        self, owner: str, names: str, difficulty: str, rooms: Iterable[Room] = ()
    ) -> PreparedDeck:
        """From the settings `deck` and `difficulty`. A chat's deck goes before the owner's."""
        if pack := self._built_in.get((names, difficulty)):
            return pack
        shared = await self.shared_names(rooms)
        own = [
            await self.own(shared.get(name, owner), name)
            for name in names.split("+")
            if name not in LANGUAGES
        ]
        shipped = [name for name in names.split("+") if name in LANGUAGES]
        if len(shipped) > 1:
            raise Denied("decks-setting-how")
        pack = await asyncio.to_thread(_compose, own, shipped, difficulty)
        if not pack.deck.phrases:
            raise Denied("decks-none-so-hard", difficulty=difficulty)
        if not own:
            self._built_in[names, difficulty] = pack
        return pack

    async def pack(self, digest: str) -> PreparedDeck:
        if pack := self._packs.get(digest):
            return pack
        if not (data := await tables.asset(self._database, digest)):
            raise LookupError("a game's deck is missing")
        pack = await asyncio.to_thread(PreparedDeck.of, msgspec.json.decode(data, type=Deck))
        self._packs[digest] = pack
        return pack

    def keep(self, table_id: str, pack: PreparedDeck) -> list[Write]:
        self._packs[pack.digest] = pack
        return tables.keep_asset(table_id, pack.digest, pack.data)

    async def seen(self, rooms: Iterable[Room], pack: PreparedDeck) -> list[int]:
        marks: set[str] = set()
        for room in rooms:
            marks.update(await belongings.words(self._database, room.chat_key, _SEEN))
        return [index for index, mark in enumerate(pack.marks) if mark in marks]

    def note_seen(self, room: Room, phrases: Iterable[Phrase]) -> list[Write]:
        return belongings.add_words(room.chat_key, _SEEN, map(_mark, phrases))

    def note_reshuffle(
        self, room: Room, pack: PreparedDeck, still_out: Sequence[int]
    ) -> list[Write]:
        back = set(pack.marks) - {pack.marks[index] for index in still_out}
        return belongings.remove_words(room.chat_key, _SEEN, back)


def _compose(own: Sequence[Deck], shipped: Sequence[str], difficulty: str) -> PreparedDeck:
    decks = [*own, *map(builtin, shipped)]
    phrases: dict[str, Phrase] = {}
    favoured = 0
    for deck in decks:
        favoured = len(phrases)
        for phrase in deck.phrases:
            if difficulty == ALL or phrase.difficulty in (difficulty, None):
                phrases.setdefault(phrase.text.casefold(), phrase)
    return PreparedDeck.of(
        Deck(decks[-1].language, tuple(phrases.values()), favoured if shipped else 0)
    )


def _mark(phrase: Phrase) -> str:
    return blake2b(fold(phrase.text).encode(), digest_size=8).hexdigest()
