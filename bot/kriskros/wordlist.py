"""A chat's own allowed and banned words. They count from the next game on."""

import json
from collections.abc import Sequence
from typing import Any

from bot.commands.context import Context
from bot.commands.control import is_in_charge
from bot.commands.reading import split_word
from bot.kriskros.match import NAME
from bot.messages import Room
from bot.tables.settings import OFF
from bot.text.localizer import Denied, lines
from games.kriskros.events import VoteDecided
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH
from games.kriskros.state import State
from storage import belongings
from storage.database import Database, Write

ALLOWED, BANNED = "kriskros:allowed", "kriskros:banned"
MAX_WORDS = 500  # in each list, when they are added by hand
_SHOWN = 50
_LISTS = {"allow": ALLOWED, "ban": BANNED, "remove": None}


async def load(database: Database, room: Room, name: str) -> tuple[str, ...]:
    return tuple(await belongings.words(database, room.chat_key, name))


async def forbids_vulgar(database: Database, room: Room) -> bool:
    """By the settings of the chat's last game, with which its next one opens."""
    stored = await belongings.preference(database, room.chat_key, f"settings:{NAME}")
    return bool(json.loads(stored or "{}").get("vulgar") == OFF)


def after_vote(rooms: Sequence[Room], vote: VoteDecided, state: State) -> list[Write]:
    """A no only costs that turn, and a ban is lifted by those who may make one."""
    won = [word for word in vote.words if vote.allowed and word not in state.banned]
    return [write for room in rooms if won for write in _put(room, won, ALLOWED)]


async def words(context: Context[Any]) -> None:
    database, room = context.services.database, context.room
    verb, rest = split_word(context.text)
    if verb:
        named = rest.upper().replace(",", " ").split()
        sound = all(word.isalpha() and MIN_LENGTH <= len(word) <= MAX_LENGTH for word in named)
        if verb not in _LISTS or not named or not sound:
            raise Denied("kriskros-words-how")
        if not await _may_edit(context):
            raise Denied("kriskros-words-admin-only")
        name = _LISTS[verb]
        if name and len({*await load(database, room, name), *named}) > MAX_WORDS:
            raise Denied("kriskros-words-full", count=MAX_WORDS)
        await context.commit(*_put(room, named, name))
    allowed, banned = [_listed(await load(database, room, name)) for name in (ALLOWED, BANNED)]
    voice = context.voice
    context.reply(
        lines(voice("kriskros-words", allowed=allowed, banned=banned), voice("kriskros-words-how"))
    )


async def _may_edit(context: Context[Any]) -> bool:
    if context.found:
        return await is_in_charge(context)
    return context.room.private or await context.incoming.responder.is_admin()


def _put(room: Room, named: Sequence[str], name: str | None) -> list[Write]:
    """A word stands in one list at most."""
    chat = room.chat_key
    removals = [w for each in (ALLOWED, BANNED) for w in belongings.remove_words(chat, each, named)]
    return removals + (belongings.add_words(chat, name, named) if name else [])


def _listed(named: Sequence[str]) -> str:
    more = f" … (+{len(named) - _SHOWN})" if len(named) > _SHOWN else ""
    return ", ".join(named[:_SHOWN]) + more or "–"
