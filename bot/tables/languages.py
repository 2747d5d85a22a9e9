"""Each chat's language."""

from bot.caches import Recent
from bot.messages import Room
from storage import belongings
from storage.database import Database

_CHATS_KEPT = 20_000


class Languages:
    def __init__(self, database: Database, default: str) -> None:
        self._database = database
        self._default = default
        self._chosen: Recent[str, str] = Recent(_CHATS_KEPT)

    async def of(self, *rooms: Room) -> str:
        """That of the first room whose chat has chosen one."""
        for room in rooms:
            chosen = self._chosen.get(room.chat_key)
            if chosen is None:
                stored = await belongings.preference(self._database, room.chat_key, "language")
                chosen = self._chosen.put(room.chat_key, stored or "")
            if chosen:
                return chosen
        return self._default

    async def choose(self, room: Room, language: str) -> None:
        await self._database.commit(belongings.set_preference(room.chat_key, "language", language))
        self._chosen.put(room.chat_key, language)

    def reload(self, room: Room) -> None:
        self._chosen.pop(room.chat_key)
