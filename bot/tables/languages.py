"""Each chat's language."""

from cachetools import LRUCache

from bot.messages import Room
from storage import belongings, tables
from storage.database import Database

_CHATS_KEPT = 20_000
_CHATS_TRIED = 10


class Languages:
    def __init__(self, database: Database, default: str) -> None:
        self._database = database
        self._default = default
        self._chosen: LRUCache[str, str] = LRUCache(_CHATS_KEPT)

    async def of(self, *rooms: Room) -> str:
        """That of the first room that has chosen one; a DM follows its person's latest group."""
        for room in rooms:
            if chosen := await self._chosen_in(room.chat_key):
                return chosen
        if all(room.private for room in rooms):
            person = f"{rooms[0].platform}:{rooms[0].chat}"
            for chat in await tables.latest_chats(self._database, person, _CHATS_TRIED):
                if chat.startswith(f"{rooms[0].platform}:") and (
                    chosen := await self._chosen_in(chat)
                ):
                    return chosen
        return self._default

    async def _chosen_in(self, chat: str) -> str:
        chosen = self._chosen.get(chat)
        if chosen is None:
            stored = await belongings.preference(self._database, chat, "language")
            chosen = self._chosen[chat] = stored or ""
        return chosen

    async def choose(self, room: Room, language: str) -> None:
        await self._database.commit(belongings.set_preference(room.chat_key, "language", language))
        self._chosen[room.chat_key] = language

    def reload(self, room: Room) -> None:
        self._chosen.pop(room.chat_key, None)
