"""A chat's own allowed and banned words. They count from the next game on."""

import re
from collections.abc import Sequence
from typing import Any

from bot.commands.context import Context
from bot.commands.control import is_in_charge
from bot.commands.modlog import log_writes
from bot.commands.reading import split_word
from bot.commands.rights import are_words_reserved, is_moderator
from bot.kriskros.match import NAME, Match
from bot.messages import Room
from bot.tables.chat_settings import opening
from bot.tables.step import Step
from bot.text.localizer import Denied, lines
from games.core import Event
from games.kriskros.events import VoteDecided
from games.kriskros.languages import DEFAULT, LANGUAGES
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH
from games.kriskros.state import State
from storage import belongings
from storage.database import Database, Write

ALLOWED, BANNED = "kriskros:allowed", "kriskros:banned"
MAX_WORDS = 500  # in each list, when they are added by hand
_DICTIONARY = re.compile(r"\bdictionary ?= ?(\w+)", re.IGNORECASE)
_SHOWN = 50
_LISTS = {"allow": ALLOWED, "ban": BANNED, "remove": None}


async def load(
    database: Database, room: Room, name: str, dictionary: str = DEFAULT.code
) -> tuple[str, ...]:
    return tuple(await belongings.words(database, room.chat_key, _stored_name(name, dictionary)))


async def chat_settings(context: Context[Any]) -> dict[str, str]:
    """Those of the room's table, or else those with which the chat's next one opens."""
    if context.found and context.found.game == NAME:
        return context.found.settings
    return await opening(context.services.database, context.room, NAME)


def split_dictionary(text: str) -> tuple[str | None, str]:
    """The name in a `dictionary=NAME`, and the rest of the text."""
    named = _DICTIONARY.search(text)
    return named[1].lower() if named else None, _DICTIONARY.sub(" ", text)


async def note_votes(step: Step[Match], happened: Sequence[Event]) -> None:
    """Where the lists are the moderators', a vote holds for its own game only."""
    for vote in (event for event in happened if isinstance(event, VoteDecided)):
        rooms = [r for r in step.table.rooms if not await are_words_reserved(step.database, r)]
        step.writes += after_vote(rooms, vote, step.table.started.state)


def after_vote(rooms: Sequence[Room], vote: VoteDecided, state: State) -> list[Write]:
    """A no only costs that turn, and a ban is lifted by those who may make one."""
    won = [word for word in vote.words if vote.allowed and word not in state.banned]
    return [
        write
        for room in rooms
        if won
        for write in _put(room, won, ALLOWED, state.equipment.lexicon)
    ]


async def words(context: Context[Any]) -> None:
    database, room = context.services.database, context.room
    dictionary, text = split_dictionary(context.text)
    if dictionary and dictionary not in LANGUAGES:
        raise Denied("settings-not-a-choice", name="dictionary", choices=", ".join(LANGUAGES))
    dictionary = dictionary or (await chat_settings(context)).get("dictionary", DEFAULT.code)
    verb, rest = split_word(text)
    if verb:
        named = rest.upper().replace(",", " ").split()
        sound = all(word.isalpha() and MIN_LENGTH <= len(word) <= MAX_LENGTH for word in named)
        if verb not in _LISTS or not named or not sound:
            raise Denied("kriskros-words-how")
        await _check_may_edit(context)
        name = _LISTS[verb]
        if name and len({*await load(database, room, name, dictionary), *named}) > MAX_WORDS:
            raise Denied("kriskros-words-full", count=MAX_WORDS)
        await context.commit(
            *_put(room, named, name, dictionary),
            *log_writes(context, "words", detail=" ".join([verb, *named])),
        )
    allowed, banned = [
        _listed(await load(database, room, name, dictionary)) for name in (ALLOWED, BANNED)
    ]
    voice = context.voice
    language = voice(f"settings-is-{dictionary}") if dictionary in LANGUAGES else dictionary
    listed = voice("kriskros-words", language=language, allowed=allowed, banned=banned)
    context.reply(lines(listed, voice("kriskros-words-how")))


async def _check_may_edit(context: Context[Any]) -> None:
    if context.room.private or await is_moderator(context):
        return
    if await are_words_reserved(context.services.database, context.room):
        raise Denied("moderation-words-reserved")
    if not (context.found and await is_in_charge(context)):
        raise Denied("kriskros-words-admin-only")


def _put(room: Room, named: Sequence[str], name: str | None, dictionary: str) -> list[Write]:
    """A word stands in one list at most."""
    chat = room.chat_key
    both = (_stored_name(each, dictionary) for each in (ALLOWED, BANNED))
    removals = [write for each in both for write in belongings.remove_words(chat, each, named)]
    if not name:
        return removals
    return removals + belongings.add_words(chat, _stored_name(name, dictionary), named)


def _stored_name(name: str, dictionary: str) -> str:
    """Slovak and the operator's own dictionaries share their lists, as format 1 stored them."""
    return f"{name}:{dictionary}" if dictionary in LANGUAGES.keys() - {DEFAULT.code} else name


def _listed(named: Sequence[str]) -> str:
    more = f" … (+{len(named) - _SHOWN})" if len(named) > _SHOWN else ""
    return ", ".join(named[:_SHOWN]) + more or "–"
