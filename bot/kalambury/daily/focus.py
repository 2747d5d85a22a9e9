"""Which chat's game a person means in their DM."""

import time
from typing import Any

import msgspec
from msgspec import Struct

from bot.commands.context import Context
from bot.text.harmless import harmless
from bot.text.localizer import DAY
from storage import belongings
from storage.database import Write

_NAME = "daily"


class Focus(Struct):
    """A chat gets here only by an act in it, and stays for a day: they may have left it since.

    A picture goes to `draws_in`, and words to the `drawing` of that id in `chat`.
    """

    chat: str = ""
    title: str = ""
    seen_at: float = 0
    drawing: str = ""
    draws_in: str = ""
    wants_phrase: bool = False  # which of the two they last asked for

    def save(self, person: str) -> Write:
        return belongings.set_preference(person, _NAME, msgspec.json.encode(self).decode())


async def focus_of(context: Context[Any]) -> Focus:
    stored = await belongings.preference(context.services.database, context.player, _NAME)
    focus, room = msgspec.json.decode(stored or "{}", type=Focus), context.room
    if not room.private:
        focus.drawing = focus.drawing if focus.chat == room.chat_key else ""
        focus.chat, focus.seen_at = room.chat_key, time.time()
        focus.title = harmless(context.incoming.room_title, 30)
    elif time.time() - focus.seen_at > DAY:
        focus.chat = ""
    return focus
