"""/deck: adding, listing, choosing, exporting and deleting one's own decks."""

import asyncio
import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from bot.caches import Recent
from bot.commands import lobby
from bot.commands.base import Command, Handler, Needs
from bot.commands.context import Context
from bot.commands.reading import matching, split_word
from bot.delivery.painters import recipe
from bot.kalambury import deck_problems, deck_views
from bot.kalambury.deck_store import DeckStore
from bot.kalambury.match import NAME
from bot.messages import File, FileKind, Message
from bot.platforms.base import DeliveryError, Incoming, Said, Suggestion, Uploaded
from bot.tables.model import Table, TableStatus
from bot.text.localizer import MINUTE, Denied, Localizer, rows
from games.kalambury import decks
from games.kalambury.deck import LANGUAGES, Deck, Phrase
from games.text import fold

MAX_DECKS = 20
PASTE_WINDOW = 10 * MINUTE
_VERBS = ("list", "add", "use", "mix", "export", "delete", "language")
_SYNONYMS = {"select": "use", "choose": "use", "remove": "delete", "new": "add"}
_TELLING_LETTERS = {"pl": set("ąćęłńśźż"), "sk": set("áäčďéíĺľňôŕšťúýž")}


class DeckCommands:
    def __init__(self, shelf: DeckStore) -> None:
        self._deck_store = shelf
        self._expecting: Recent[str, tuple[float, str]] = Recent(1000)
        self._reading = asyncio.Semaphore(2)
        self.command = Command("deck", self._deck, Needs.ROOM, option="what", suggest=self._suggest)

    def listener(self, incoming: Incoming) -> Handler | None:
        """A file in a DM is a deck; so is a list, when /deck has just asked for one."""
        content = incoming.content
        if isinstance(content, Uploaded) and not content.is_picture:
            return partial(self._upload, upload=content)
        until, name = self._expecting.get(incoming.sender.id) or (0, "")
        if isinstance(content, Said) and "\n" in content.text and time.monotonic() < until:
            return partial(self._paste, name=name, text=content.text)
        return None

    async def _deck(self, context: Context[Any]) -> None:
        head, _, pasted = context.text.partition("\n")
        verb, rest = split_word(head)
        verb = _SYNONYMS.get(verb, verb)
        names = fold(rest).replace("+", " ").split()
        if pasted and verb != "add":
            await self._paste(context, "", context.text)
        elif pasted:
            await self._paste(context, rest, pasted)
        elif verb in ("", "list", "add"):
            await self._list(context, rest)
        elif verb not in _VERBS:
            await self._use(context, [verb, *names], mix=False)
        elif not names:
            raise Denied("decks-how")
        elif verb in ("use", "mix"):
            await self._use(context, names, mix=verb == "mix")
        else:
            await self._manage(context, verb, deck_name(names[0]), "".join(names[1:]))

    async def _list(self, context: Context[Any], next_name: str) -> None:
        self._expecting.put(context.player, (time.monotonic() + PASTE_WINDOW, next_name))
        names = await self._deck_store.own_names(context.player)
        voice = Localizer(context.language)
        context.whisper(deck_views.privately(voice, deck_views.listing(voice, names)))

    async def _manage(self, context: Context[Any], verb: str, name: str, more: str) -> None:
        voice = Localizer(context.language)
        deck = await self._deck_store.own(context.player, name)
        if verb == "export":
            data = decks.export_csv(deck.phrases, "," if context.language == "en" else ";")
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
            names.append((await self._deck_store.own(context.player, deck_name(names[0]))).language)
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

    async def _upload(self, context: Context[Any], upload: Uploaded) -> None:
        async def read() -> None:
            if upload.size > decks.MAX_BYTES:
                raise Denied("decks-refused-too-large", count=decks.MAX_BYTES // 1024)
            try:
                data = await upload.read()
            except DeliveryError:
                raise Denied("table-download-failed") from None
            named = re.sub(r"^/deck(@\w+)?(\s+add\b)?", "", upload.caption.strip())
            name = named.strip() or PurePosixPath(upload.name).stem
            await self._add(context, name, partial(decks.read_deck, data, upload.name))

        context.later(read)

    async def _paste(self, context: Context[Any], name: str, text: str) -> None:
        if not context.room.private:
            raise Denied("decks-dm-only")
        self._expecting.pop(context.player)
        context.later(partial(self._add, context, name, partial(decks.read_pasted, text)))

    async def _add(
        self, context: Context[Any], name: str, read: Callable[[], decks.Reading]
    ) -> None:
        voice = Localizer(context.language)
        try:
            async with self._reading:
                reading = await asyncio.to_thread(read)
        except decks.DeckRefused as refusal:
            context.reply(deck_problems.refused(voice, refusal))
            return
        taken = await self._deck_store.own_names(context.player)
        if len(taken) >= MAX_DECKS:
            raise Denied("decks-too-many", count=MAX_DECKS)
        # Never over another deck: the old one may be the only copy.
        stem = deck_name(name)[:17]
        numbered = (f"{stem}-{number}" for number in range(2, MAX_DECKS + 3))
        name = next(
            n for n in (deck_name(name), *numbered) if n not in (*taken, *LANGUAGES, *_VERBS)
        )
        deck = Deck(guess_language(reading.phrases, context.language), reading.phrases)
        await context.commit(self._deck_store.save(context.player, name, deck))
        context.reply(deck_views.added(voice, name, deck, reading.problems))

    async def _suggest(self, context: Context[Any]) -> Sequence[Suggestion]:
        own = await self._deck_store.own_names(context.player)
        phrases = [f"{verb} {name}" for name in own for verb in ("use", "mix", "export", "delete")]
        return matching(context.text, ["list", *phrases, *(f"use {each}" for each in LANGUAGES)])


def deck_name(text: str) -> str:
    return re.sub("[^a-z0-9_]+", "-", fold(text)).strip("-")[:20] or "deck"


def guess_language(phrases: Sequence[Phrase], usual: str) -> str:
    """By the letters that only one language has; a long list with none is English."""
    text = "".join(phrase.text for phrase in phrases).lower()
    counts = {
        code: sum(map(letters.__contains__, text)) for code, letters in _TELLING_LETTERS.items()
    }
    if any(counts.values()):
        return max(counts, key=counts.__getitem__)
    return "en" if len(phrases) >= 20 else usual
