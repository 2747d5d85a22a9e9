"""Takes each update to its command or listener, and puts failures into words."""

import asyncio
import logging
import math
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from cachetools import LRUCache

from bot import series
from bot.commands import COMMANDS
from bot.commands.base import Command, Handler, Needs
from bot.commands.context import Context
from bot.commands.games import waits_for
from bot.commands.help import help_me
from bot.commands.lobby import opening_command
from bot.hub import finding
from bot.hub.flood import FloodLimiter, FloodVerdict
from bot.hub.guide import TableGuide
from bot.hub.inbox import StoredInbox
from bot.hub.names import NameTracker
from bot.locks import Locks
from bot.messages import LANGUAGES, Message, Person, Room
from bot.platforms import base
from bot.platforms.base import Incoming, Pressed, Said, Typed, Uploaded
from bot.services import Services
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import GamePlugin
from bot.text.localizer import Denied, Localizer, Target, rows
from games.core import Refusal
from games.text import fold
from storage import tables
from storage.errors import StorageError

log = logging.getLogger(__name__)

MAX_SUGGESTIONS = 25
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(.*)", re.DOTALL)
_PICK_TABLE = "at"
_QUESTIONS_KEPT = 1000
_TABLES_OFFERED = 25
# An anonymous admin can take no seat, but can still look after the chat.
_OPEN_TO_ANONYMOUS = {"pause", "resume", "skip", "kick", "stop", "language", "forget"} | {
    *("start", "help", "rules", "board", "score", "top", "word", "unseat", "defaults"),
    *("hide", "exclude", "readmit", "moderators"),
}
# What only looks, erases, or checks a moderator's rights by itself.
_OPEN_TO_EXCLUDED = {
    "start",
    "help",
    "rules",
    "board",
    "score",
    "stats",
    "top",
    "word",
    "games",
} | {*("forget", "hide", "exclude", "readmit", "moderators", "modlog")}


class Hub(TableGuide):
    def __init__(self, services: Services, kits: Sequence[GamePlugin[Any]]) -> None:
        super().__init__(services)
        self._plugins = {plugin.name: plugin for plugin in kits}
        self._commands: dict[str, list[Command]] = defaultdict(list)
        own = [command for plugin in kits for command in plugin.commands]
        for command in (*map(opening_command, kits), *COMMANDS, *own, *series.set_up(services)):
            self._commands[command.name].append(command)
            services.commands.append(command)
        self._flood = FloodLimiter()
        self._names = NameTracker()
        self._room_lock = Locks()
        self._unplaced: LRUCache[str, Incoming] = LRUCache(_QUESTIONS_KEPT)
        self.inbox = StoredInbox(services.database, services.tasks)
        self.ready = {name: asyncio.Event() for name in services.platforms}

    @cached_property
    def commands(self) -> Sequence[base.CommandInfo]:
        return [_describe(alike[0]) for alike in self._commands.values() if alike[0].listed]

    def online(self, platform: str) -> None:
        self._services.courier.online(platform)

    def caught_up(self, platform: str) -> None:
        self.ready[platform].set()

    async def room_moved(self, old: Room, new: Room) -> None:
        await self._services.rooms.room_moved(old, new)

    async def room_lost(self, room: Room) -> None:
        await self._services.rooms.room_lost(room, whole_chat=not room.thread)

    async def handle(self, incoming: Incoming) -> None:
        context: Context[Any] = Context(
            self._services, incoming, self._services.config.bot.language
        )
        if await self._is_flood(context):
            incoming.responder.refused()
            return
        async with self._room_lock(incoming.room.key), self._explained(context):
            update = f"{incoming.room.platform}:{incoming.id}"
            handled, here = await tables.look_up_all(
                self._services.database, update, incoming.room.key
            )
            if not handled:
                context.language = await self._language(context, incoming.room)
                await self._names.notice(context, here)
                await self._route(context, here)
        if context.refused:
            incoming.responder.refused()
            with suppress(StorageError):  # or it could take effect when it is delivered again
                await context.commit()
        for _ in range(2):  # slow work may itself end in something to explain
            async with self._explained(context):
                await context.flush()
        if not context.is_marked_handled:
            self._services.database.defer(context.handled())

    async def wait_in_line(self, room: Room) -> None:
        """Returns once the room's updates that have arrived so far are applied."""
        async with self._room_lock(room.key):
            pass

    async def suggest(
        self, command: str, typed: str, room: Room, sender: Person
    ) -> Sequence[base.Suggestion]:
        incoming = Incoming("", room, sender, Typed(command, typed), 0, base.Responder())
        alike = self._commands.get(command, [])
        try:
            context: Context[Any] = Context(
                self._services, incoming, await self._services.languages.of(room)
            )
            context.text = typed
            here = await tables.all_live_in(self._services.database, room.key)
            found = await finding.candidates(context, alike, here) if alike else []
            context.found = found[0] if found else None
            chosen = finding.for_table(alike, found[0]) if found else next(iter(alike), None)
            return (
                (await chosen.suggest(context))[:MAX_SUGGESTIONS]
                if chosen and chosen.suggest
                else []
            )
        except (Denied, Refusal, StorageError):
            return []

    async def _language(self, context: Context[Any], *rooms: Room) -> str:
        return context.incoming.page_language or await self._services.languages.of(*rooms)

    async def _is_flood(self, context: Context[Any]) -> bool:
        if not self._services.config.bot.rate_limits:
            return False
        admission = self._flood.admit(context.player)
        if admission is FloodVerdict.WARN:
            async with self._explained(context):
                context.language = await self._services.languages.of(context.room)
                context.reply(context.voice("table-slow-down"))
                await context.flush()
        return admission is not FloodVerdict.LET_IN

    @asynccontextmanager
    async def _explained(self, context: Context[Any]) -> AsyncIterator[None]:
        try:
            yield
        except (Refusal, Denied) as refusal:
            context.reply(context.explain(refusal))
        except StorageError as error:
            log.error("The database refused /%s: %s", context.command, error)
            context.reply(context.voice("table-not-saved"))
        except Exception:
            log.exception("/%s failed in %s", context.command, context.room.key)
            context.reply(context.voice("table-failed"))

    async def _route(self, context: Context[Any], here: Sequence[str], table_id: str = "") -> None:
        match context.incoming.content:
            case Pressed(data):
                target = Target.decode(data)
                if target.command == _PICK_TABLE:
                    await self._place(context, here, target)
                else:
                    context.turn = target.turn
                    await self._command(context, target.command, target.text, here, target.table)
            case Typed(name, text):
                await self._command(context, name, text, here, table_id)
            case Said(text) if typed := _COMMAND.fullmatch(text.strip()):
                await self._command(context, typed[1], typed[2], here, table_id)
            case Said() | Uploaded():
                await self._listen(context, here, table_id)

    async def _command(
        self, context: Context[Any], name: str, text: str, here: Sequence[str], table_id: str
    ) -> None:
        if context.incoming.is_second_hand:
            return
        if name == "start" and any(each.by_deep_link for each in self._commands.get(text, ())):
            name, text = text, ""
        if not (alike := self._commands.get(fold(name))):
            self._unknown_command(context, fold(name))
            return
        context.command, context.text = alike[0].name, text.strip()
        if context.incoming.anonymous and context.command not in _OPEN_TO_ANONYMOUS:
            raise Denied("table-anonymous")
        if context.is_chats_guest and not _is_for_guests(alike[0]):
            raise Denied("page-not-for-guests")
        if table_id:
            found = [await finding.named_table(context, table_id)]
        else:
            found = await finding.candidates(context, alike, here)
        needs = alike[0].needs
        if found and not found[0].is_live and needs in (Needs.NOTHING, Needs.ROOM, Needs.ANY):
            found = []  # an old button, or a page that shows the result
        if not found:
            if alike[0].without_table and await alike[0].without_table(context):
                return
            if needs is Needs.ENDED:
                raise _nothing_ended(context, alike[0])
            if needs in (Needs.TABLE, Needs.GAME, Needs.LATEST):
                raise Denied("table-none-in-dm" if context.room.private else "table-none")
            await self._check_admitted(context)
            await alike[0].run(context)
        elif table := await self._settle_on(context, found):
            if not (command := finding.for_table(alike, table)):
                raise Denied("table-other-game", game=cards.title(context.voice, table))
            _check_stage(context, command, table)
            if not (table.is_live and table.seat(context.player)):
                await self._check_admitted(context)
            await command.run(context)

    async def _check_admitted(self, context: Context[Any]) -> None:
        if context.command not in _OPEN_TO_EXCLUDED:
            await self._services.exclusions.require_admitted(context.incoming.sender, context.room)

    async def _listen(self, context: Context[Any], here: Sequence[str], table_id: str) -> None:
        incoming = context.incoming
        if incoming.anonymous:
            return
        context.command = "message"
        if not incoming.edited and (handler := self._private_listener(incoming)):
            await handler(context)
            return
        live = await finding.live_tables(context, here)
        owed = [
            table
            for table in live
            if self._plugins[table.game].takes_plain_messages and table.stage is TableStatus.PLAYING
            if incoming.room in table.rooms and table.seat(context.player) and not table_id
        ]
        handlers = {
            table.id: (table, handler)
            for table in live
            if table.match and table_id in ("", table.id) and table.parent != incoming.room
            if table in owed or not owed
            if self._plugins[table.game].takes_edits or not incoming.is_second_hand
            if (handler := self._plugins[table.game].listener(table, incoming))
        }
        if handlers:
            found = [table for table, _ in handlers.values()]
            waiting = [
                t for t in found if context.player in self._plugins[t.game].waits_for(t.match)
            ]
            if table := await self._settle_on(context, waiting or found):
                await handlers[table.id][1](context)
        elif incoming.edited:
            return
        elif incoming.room.private:
            for plugin in self._plugins.values():
                if await plugin.take_stray_message(context):
                    return
            if len(live) != 1:
                raise Denied("table-dm-unexpected")
            await self._settle_on(context, live)
            await help_me(context)
        else:
            for name, plugin in self._plugins.items():
                at_table = any(table.game == name for table in live)
                if handler := plugin.room_listener(incoming, at_table=at_table):
                    await handler(context)

    def _private_listener(self, incoming: Incoming) -> Handler | None:
        handlers = (plugin.private_listener(incoming) for plugin in self._plugins.values())
        return next(filter(None, handlers), None) if incoming.room.private else None

    async def _settle_on(self, context: Context[Any], found: list[Table[Any]]) -> Table[Any] | None:
        """The only table; with several, the sender is asked and the request is kept."""
        if len(found) == 1:
            table = context.found = found[0]
            home = table.room_of(context.player) if context.room.private else context.room
            context.language = await self._language(context, context.room, home)
            return table
        voice = Localizer(context.language)
        found.sort(key=lambda table: not waits_for(self._services, table, context.player))
        self._unplaced[context.player] = context.incoming
        question = _question_id(context.incoming)
        buttons = [
            replace(voice, table=table.id).button(cards.label(voice, table), _PICK_TABLE, question)
            for table in found[:_TABLES_OFFERED]
        ]
        key = "table-which" if found[0].seat(context.player) else "table-which-here"
        context.reply(Message(voice(key), rows(buttons, math.ceil(len(buttons) / 5))))
        return None

    async def _place(self, context: Context[Any], here: Sequence[str], target: Target) -> None:
        kept = self._unplaced.get(context.player)
        if not kept or _question_id(kept) != target.text or kept.room != context.room:
            raise Denied("table-which-forgotten")
        self._unplaced.pop(context.player)
        pressed = context.incoming
        context.incoming = replace(pressed, content=kept.content, quote=kept.quote)
        await self._route(context, here, target.table)

    def _unknown_command(self, context: Context[Any], name: str) -> None:
        """In a group it may be another bot's, so only a near miss gets an answer there."""
        if context.pressed:
            raise Denied("table-stale")
        listed = [each for each, alike in self._commands.items() if alike[0].listed]
        begun = [each for each in listed if len(name) >= 4 and each.startswith(name)]
        if meant := begun or get_close_matches(name, listed, n=1, cutoff=0.75):
            raise Denied("table-did-you-mean", command=f"/{meant[0]}")
        if context.room.private:
            raise Denied("table-dm-unexpected")


def _is_for_guests(command: Command) -> bool:
    """A guest may do what a player does at a table, and nothing to the chat around it."""
    at_table = command.needs not in (Needs.NOTHING, Needs.ROOM)
    return at_table or command.for_guests or command.name in ("rules", "word", "computer", "forget")


def _check_stage(context: Context[Any], command: Command, table: Table[Any]) -> None:
    if command.needs in (Needs.TABLE, Needs.GAME) and not table.is_live:
        raise Denied("table-over")
    if command.needs is Needs.ENDED and table.is_live:
        raise _nothing_ended(context, command)
    needs_match = command.needs in (Needs.GAME, Needs.LATEST, Needs.ENDED) and command.game
    if not table.match and (needs_match or command.needs is Needs.GAME):
        raise Denied("table-not-begun" if table.is_live else "table-gone")


def _nothing_ended(context: Context[Any], command: Command) -> Denied:
    if command.game:
        return Denied("table-none-ended-game", game=context.voice(f"{command.game}-title"))
    return Denied("table-none-ended")


def _question_id(incoming: Incoming) -> str:
    return "".join(filter(str.isalnum, incoming.id))[-16:]


def _describe(command: Command) -> base.CommandInfo:
    def words(key: str) -> dict[str, str]:
        return {language: Localizer(language).plain(key) for language in LANGUAGES}

    key = f"commands-{command.name}"
    options = [
        base.OptionInfo(option, words(f"{key}-option"), command.required, bool(command.suggest))
        for option in filter(None, [command.option])
    ]
    return base.CommandInfo(command.name, words(key), options, command.where, command.admins_only)
