"""/deck: adding, listing, choosing, exporting and deleting one's own decks."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from cachetools import TTLCache
from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.base import Command, Handler, Needs
from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.reading import matching, split_word
from bot.commands.rights import require_admin
from bot.delivery.painters import recipe
from bot.kalambury import deck_views
from bot.kalambury.deck_intake import VERBS, DeckIntake, deck_name
from bot.kalambury.deck_store import DeckStore
from bot.kalambury.match import NAME
from bot.kalambury.photos import is_heic
from bot.messages import File, FileKind, Message
from bot.platforms.base import Incoming, Said, Suggestion, Uploaded
from bot.tables.model import Table, TableStatus
from bot.text.localizer import MINUTE, Denied, Localizer, rows
from games.kalambury import decks
from games.kalambury.deck import LANGUAGES
from games.text import fold

PASTE_WINDOW = 10 * MINUTE
MAX_CHAT_DECKS = 5
_SYNONYMS = {"select": "use", "choose": "use", "remove": "delete", "new": "add"}
_DECK_FILE = re.compile(r"\.(csv|tsv|te?xt|xlsx?|ods|json)$")
_DECK_WORD = re.compile(r"\bdeck|\btali[ae]|balic|kalambur|hasla|zadania|pictionary|skribbl")
_ONE_LINE = re.compile(r"(?:add|new)\s+(?:([\w-]+):?\s+(?![,;]))?(.*)", re.IGNORECASE)


class DeckCommands:
    def __init__(self, shelf: DeckStore) -> None:
        self._deck_store = shelf
        self._intake = DeckIntake(shelf)
        self._expecting: TTLCache[str, str] = TTLCache(1000, PASTE_WINDOW)  # a list, by its name
        self.command = Command("deck", self._deck, Needs.ROOM, option="what", suggest=self._suggest)

    def listener(self, incoming: Incoming) -> Handler | None:
        """A file in a DM is a deck; so is a list, when /deck has just asked for one."""
        content, name = incoming.content, self._expecting.get(incoming.sender.id)
        if isinstance(content, Uploaded) and not (content.is_picture or is_heic(content)):
            return partial(self._intake.upload, upload=content)
        if isinstance(content, Said) and _is_list(content.text) and name is not None:
            return partial(self._paste, name=name, text=content.text)
        return None

    def room_listener(self, incoming: Incoming, *, at_table: bool) -> Handler | None:
        """A room shares other files too, so something has to show that this one is a deck."""
        content, is_expected = incoming.content, incoming.sender.id in self._expecting
        if isinstance(content, Uploaded) and _DECK_FILE.search(content.name.lower()):
            is_named = _DECK_WORD.search(fold(f"{content.name} {content.caption}"))
            return _warn_room if at_table or is_expected or is_named else None
        is_list = isinstance(content, Said) and len(re.findall("[\n,;]", content.text)) > 3
        return _warn_room if is_list and is_expected else None

    async def _deck(self, context: Context[Any]) -> None:
        head, _, pasted = context.text.partition("\n")
        verb, rest = split_word(head)
        verb = _SYNONYMS.get(verb, verb)
        names = fold(rest).replace("+", " ").split()
        if pasted and verb != "add":
            await self._paste(context, "", context.text)
        elif pasted:
            await self._paste(context, rest, pasted)
        elif _is_list(head):
            line = _ONE_LINE.fullmatch(head)
            await self._paste(context, *(line.groups("") if line else ("", head)))
        elif verb == "column" and context.pressed:
            self._intake.choose_column(context, *split_word(rest))
        elif verb in ("", "list", "add"):
            await self._list(context, rest)
        elif verb not in VERBS:
            await self._use(context, [verb, *names], mix=False)
        elif not names:
            raise Denied("decks-how")
        elif verb in ("share", "unshare"):
            await self._share(context, verb, deck_name(names[0]))
        elif verb in ("use", "mix"):
            await self._use(context, names, mix=verb == "mix")
        else:
            await self._manage(context, verb, deck_name(names[0]), "".join(names[1:]))

    async def _list(self, context: Context[Any], next_name: str) -> None:
        self._expecting[context.player] = next_name
        names = await self._deck_store.own_names(context.player)
        voice = Localizer(context.language)
        shared = await self._deck_store.shared_names([context.room])
        context.whisper(deck_views.privately(voice, deck_views.listing(voice, names, [*shared])))

    async def _share(self, context: Context[Any], verb: str, name: str) -> None:
        """The chat gets a copy, which no command shows or exports."""
        await require_admin(context)
        store, chat = self._deck_store, context.room.chat_key
        shared = await store.own_names(chat)
        if verb == "share":
            write = store.save(chat, name, await store.own(context.player, name))
            if len({*shared, name}) > MAX_CHAT_DECKS:
                raise Denied("decks-chat-full", count=MAX_CHAT_DECKS)
        elif name in shared:
            write = store.delete(chat, name)
        else:
            raise Denied("decks-not-shared", name=name)
        await context.commit(write, *log_writes(context, f"deck-{verb}", detail=name))
        context.show(context.voice(f"decks-{verb}d", name=name))

    async def _manage(self, context: Context[Any], verb: str, name: str, more: str) -> None:
        voice = Localizer(context.language)
        own = await self._deck_store.own_names(context.player)
        if name not in own and name in await self._deck_store.shared_names([context.room]):
            raise Denied("decks-chat-secret", name=name)
        deck = await self._deck_store.own(context.player, name)
        if verb == "export":
            separator: Literal[",", ";"] = "," if context.language == "en" else ";"
            data = await asyncio.to_thread(decks.export_csv, deck.phrases, separator)
            file = recipe("file", File(f"{name}.csv", data, FileKind.DOCUMENT))
            message = Message(voice("decks-exported", name=name), recipe=file)
        elif verb == "language":
            if more and more not in LANGUAGES:
                raise Denied("settings-not-a-choice", name="language", choices=", ".join(LANGUAGES))
            if more:
                deck = replace(deck, language=more)
                await context.commit(self._deck_store.save(context.player, name, deck))
            message = deck_views.summary(voice, name, deck)
        elif context.pressed and not more:
            sure = voice.button(voice.plain("decks-button-delete"), "deck", f"delete {name} yes")
            message = Message(voice("decks-delete-sure", name=name), rows([sure]))
        else:
            await context.commit(self._deck_store.delete(context.player, name))
            message = Message(voice("decks-deleted", name=name))
        context.whisper(deck_views.privately(voice, message))

    async def _use(self, context: Context[Any], names: list[str], mix: bool) -> None:
        if mix and len(names) == 1:
            name, shared = deck_name(names[0]), await self._deck_store.shared_names([context.room])
            names.append(
                (await self._deck_store.own(shared.get(name, context.player), name)).language
            )
        context.found = await self._lobby(context)
        if not context.found:
            raise Denied("decks-no-lobby", setting=f"deck={'+'.join(map(deck_name, names))}")
        context.text = f"deck={'+'.join(names)}"
        await lobby.change_settings(context)
        context.reply(context.voice("decks-in-use", name=context.table.settings["deck"]))

    async def _lobby(self, context: Context[Any]) -> Table[Any] | None:
        hosted = [table for table in await context.own_tables() if table.host == context.player]
        found = [context.found, *hosted] if context.found else hosted
        return next((t for t in found if t.game == NAME and t.stage is TableStatus.LOBBY), None)

    async def _paste(self, context: Context[Any], name: str, text: str) -> None:
        if not context.room.private:
            await _warn_room(context)
            return
        self._expecting.pop(context.player, None)
        self._intake.paste(context, name, text)

    async def _suggest(self, context: Context[Any]) -> Sequence[Suggestion]:
        own = await self._deck_store.own_names(context.player)
        phrases = [f"{verb} {name}" for name in own for verb in ("use", "mix", "export", "delete")]
        return matching(context.text, ["list", *phrases, *(f"use {each}" for each in LANGUAGES)])


async def _warn_room(context: Context[Any]) -> None:
    context.reply(deck_views.sent_to_the_room(context.voice))


def _is_list(text: str) -> bool:
    return "\n" in text or text.count(",") + text.count(";") > 1
