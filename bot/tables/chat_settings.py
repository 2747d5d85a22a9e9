"""The settings with which a chat's next table opens."""

import json
from collections.abc import Mapping

from bot.messages import Room
from storage import belongings
from storage.database import Database, Write


async def fixed(database: Database, room: Room, game: str) -> dict[str, str] | None:
    """Those that an admin has chosen, if one has."""
    stored = await belongings.preference(database, room.chat_key, f"defaults:{game}")
    settings: dict[str, str] | None = json.loads(stored or "null")
    return settings


def fix(room: Room, game: str, settings: Mapping[str, str] | None) -> Write:
    return belongings.set_preference(room.chat_key, f"defaults:{game}", json.dumps(settings))


async def opening(database: Database, room: Room, game: str) -> dict[str, str]:
    """The fixed ones, or else those of the chat's last game."""
    if (settings := await fixed(database, room, game)) is not None:
        return settings
    last = await belongings.preference(database, room.chat_key, f"settings:{game}")
    return dict(json.loads(last or "{}"))


def remember(room: Room, game: str, settings: Mapping[str, str]) -> Write:
    return belongings.set_preference(room.chat_key, f"settings:{game}", json.dumps(settings))
