"""Each chat's time zone."""

from zoneinfo import ZoneInfo

from storage import belongings
from storage.database import Database, Write

_BY_LANGUAGE = {"sk": "Europe/Bratislava", "pl": "Europe/Warsaw"}


async def chosen_zone(database: Database, chat: str) -> ZoneInfo | None:
    name = await belongings.preference(database, chat, "zone")
    return ZoneInfo(name) if name else None


async def zone_of(database: Database, chat: str, language: str) -> ZoneInfo:
    """Until the chat chooses, that of its language's country, or UTC."""
    return await chosen_zone(database, chat) or ZoneInfo(_BY_LANGUAGE.get(language, "UTC"))


def choose_zone(chat: str, zone: ZoneInfo) -> Write:
    return belongings.set_preference(chat, "zone", zone.key)
