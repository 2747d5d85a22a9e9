"""Lets pages in, and keeps each up to date with its table."""

import asyncio
import random
import secrets
import time
from collections import defaultdict
from functools import partial
from importlib.resources import files
from typing import Any

from aiohttp import web
from msgspec.structs import replace
from token_bucket import Limiter, MemoryStorage

from bot.hub import Hub
from bot.links import LINK_SECONDS, PageAccess, is_fresh
from bot.messages import LANGUAGES, PARTY, WEB, Person, is_guest, private_room
from bot.pages import requests
from bot.pages.state import page_state, welcome
from bot.pages.visitor import Visitor, table_for
from bot.services import Services
from bot.tables import play
from bot.tables.cards import text_of
from bot.tables.model import Table
from bot.tables.step import Step, voice_at
from bot.text.harmless import display_name
from bot.web import frames
from bot.web.files import add_file, add_redirect, joined
from bot.web.frames import ActFrame, Farewell, HelloFrame, PageClosed
from bot.web.socket import PageSocket
from bot.web.transport import OpenSockets
from storage import tables

_SHELL = ("telegram", "dom", "connection", "dialogs", "alerts", "lobby", "menu", "plain", "shell")


class PageServer:
    """At a `party`, the bare address invites whoever can reach it."""

    def __init__(self, services: Services, hub: Hub, *, party: bool) -> None:
        self._services = services
        self._actions = requests.PageActions(hub)
        self._party = party
        self._sockets: OpenSockets[PageSocket] = OpenSockets()
        self._at_table: dict[str, set[Visitor]] = defaultdict(set)  # "" for those at none
        self._of_person: dict[str, list[Visitor]] = defaultdict(list)
        self._new_guests = Limiter(frames.GUESTS_A_SECOND, frames.GUEST_BURST, MemoryStorage())
        services.runner.watchers.append(self._saved)
        services.site.on_revoked = self._revoked

    def mount(self, app: web.Application) -> None:
        static = files("bot.web") / "static"
        add_redirect(app, "/play", "play/")
        add_file(app, "/play/", (static / "index.html").read_bytes)
        add_file(app, "/play/shell.css", (static / "shell.css").read_bytes)
        add_file(app, "/play/shell.js", partial(joined, [static / f"{n}.js" for n in _SHELL]))
        for game in self._services.runner.games.values():
            for suffix in (".js", ".css"):
                sources = [file for file in game.page_files if file.name.endswith(suffix)]
                add_file(app, f"/play/{game.name}{suffix}", partial(joined, sources))
        if self._party:
            add_redirect(app, "/", "play/", 307)
            add_redirect(app, "/tv", "play/?screen", 307)
        app.router.add_get("/play/socket", self._serve, allow_head=False)
        app.on_shutdown.append(self._sockets.close)

    async def close_last_party(self) -> None:
        """Its players' links have expired, so nobody could go on with its games or close them."""
        database, runner, now = self._services.database, self._services.runner, time.time()
        if self._party and await tables.last_saved(database, now) < now - LINK_SECONDS:
            for table in await runner.get_all(await tables.all_live_in(database, PARTY.key)):
                async with runner.change(table.id) as step:
                    play.stop(step, lambda voice: None)

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        return await self._sockets.serve(PageSocket(request), self._visit)

    async def _visit(self, socket: PageSocket, hello: object) -> None:
        if not isinstance(hello, HelloFrame):
            raise PageClosed(Farewell.BAD_FRAME)
        socket.start_sender(socket.keep_sending)
        visitor = await self._admit(socket, hello)
        own = self._of_person[visitor.player]
        if visitor.player and len(own) >= frames.MAX_PERSON_PAGES:
            own[-frames.MAX_PERSON_PAGES].socket.close(Farewell.CROWDED)
        own.append(visitor)
        try:
            await self._seat(visitor, visitor.table)
            await self._listen(visitor)
        finally:
            self._leave_table(visitor)
            own.remove(visitor)
            if not own:
                del self._of_person[visitor.player]

    async def _admit(self, socket: PageSocket, hello: HelloFrame) -> Visitor:
        services = self._services
        access = await services.site.links.read(services.database, hello.token)
        if self._party and not hello.token:
            access = PageAccess(round(time.time() * 1000), room=(WEB, PARTY.chat, "", False))
        visitor = Visitor(socket, access or PageAccess())
        visitor.screen = hello.screen and not visitor.player
        visitor.table = table = await table_for(services, visitor, hello.table)
        visitor.language = await self._language(visitor, hello)
        # First, so that even a page that is turned away has its words.
        await socket.send_now("welcome", now=time.time(), **welcome(visitor.language))
        if not access or not (table or access.room) or not _is_let_in(visitor):
            raise PageClosed(Farewell.REMOVED if visitor.player else Farewell.BAD_LINK)
        company = self._at_table.get(table.id if table else "", ())
        full = len(self._sockets.all) > frames.MAX_PAGES or len(company) >= frames.MAX_TABLE_PAGES
        if full and not (table and table.seat(visitor.player)):
            raise PageClosed(Farewell.CROWDED)
        if hello.name.strip() and not visitor.player:
            self._name_guest(visitor, hello.name)
            await socket.send_now("named", token=services.site.links.sign(visitor.access))
        return visitor

    def _name_guest(self, visitor: Visitor, name: str) -> None:
        table = visitor.table
        if table and table.locked and table.is_live:
            raise PageClosed(Farewell.LOCKED)
        if not self._new_guests.consume(table.run if table else WEB):
            raise PageClosed(Farewell.CROWDED)
        guest = Person(f"{WEB}:{secrets.token_hex(8)}", name)
        guest = replace(guest, name=display_name(guest))
        access = PageAccess.of(guest, visitor.room, table.id if table else "")
        visitor.access = replace(
            access, issued_at=round(time.time() * 1000), code=visitor.access.code
        )
        visitor.screen = False

    async def _language(self, visitor: Visitor, hello: HelloFrame) -> str:
        """Many phones are set to English by people who would rather play in their own language."""
        if hello.language in LANGUAGES:
            return hello.language
        if visitor.player and not is_guest(visitor.player):
            return await self._services.languages.of(private_room(visitor.player), visitor.room)
        if hello.browser_language in LANGUAGES and hello.browser_language != "en":
            return hello.browser_language
        return await self._services.languages.of(visitor.room)

    async def _listen(self, visitor: Visitor) -> None:
        pending: set[asyncio.Task[None]] = set()
        while True:
            frame = await visitor.socket.receive()
            if not is_fresh(visitor.access):
                raise PageClosed(Farewell.BAD_LINK)
            if len(pending) >= frames.MAX_UNANSWERED:
                raise PageClosed(Farewell.TOO_FAST)
            person = visitor.person
            if isinstance(frame, ActFrame) and person:
                work = self._actions.act(visitor, person, frame)
            elif isinstance(frame, frames.AskFrame) and (person or visitor.screen):
                work = requests.ask(self._services, visitor, frame)
            else:
                raise PageClosed(Farewell.BAD_FRAME)
            # Not the socket's own: an action goes through even if its phone drops out.
            pending.add(task := self._services.tasks.start(work))
            task.add_done_callback(pending.discard)

    async def _seat(self, visitor: Visitor, table: Table[Any] | None) -> None:
        """Reads the table again once its changes are followed, so that none is missed."""
        self._leave_table(visitor)
        visitor.table = table
        self._at_table[table.id if table else ""].add(visitor)
        for latest in await self._services.runner.get_all([table.id] if table else []):
            if visitor.table is table:
                visitor.table = latest
        self._refresh(visitor)

    def _leave_table(self, visitor: Visitor) -> None:
        key = visitor.table.id if visitor.table else ""
        self._at_table[key].discard(visitor)
        if not self._at_table[key]:
            del self._at_table[key]

    def _refresh(self, visitor: Visitor) -> None:
        if not is_fresh(visitor.access):
            visitor.socket.close(Farewell.BAD_LINK)
        elif not _is_let_in(visitor):
            visitor.socket.close(Farewell.REMOVED if visitor.player else Farewell.BAD_LINK)
        else:
            company = self._at_table.get(visitor.table.id if visitor.table else "", ())
            # By chance, so that a crowd's states are not all built at the same moment.
            pause = random.uniform(*frames.CROWD_PAUSE) if len(company) > frames.CROWD else 0
            visitor.socket.send_state(partial(page_state, self._services, visitor), pause)

    def _saved(self, step: Step[Any], before: Table[Any] | None) -> None:
        table = step.table
        for visitor in self._at_table.get(table.id, ()):
            visitor.table = table
            self._refresh(visitor)
            for notice in step.notices if _is_let_in(visitor) else ():
                voice = voice_at(table, step.game, step.timeline, visitor.language, visitor.room)
                if (text := text_of(notice(voice))) and (visitor.person or visitor.screen):
                    visitor.socket.send("notice", text=text)
        if table.is_live and self._at_table and (not before or before.seats != table.seats):
            for visitor in self._followers(table, before):
                self._leave_table(visitor)
                visitor.table = table
                self._at_table[table.id].add(visitor)
                self._refresh(visitor)

    def _followers(self, table: Table[Any], before: Table[Any] | None) -> list[Visitor]:
        """Pages with no live table move to a rematch, and a watcher's to where they sit down."""
        earlier = {seat.id for seat in before.seated} if before else ()
        newly = [seat.id for seat in table.seated if seat.id not in earlier]
        theirs = [visitor for player in newly for visitor in self._of_person.get(player, ())]
        others = [] if before else [each for at in self._at_table.values() for each in at]

        def follows(visitor: Visitor) -> bool:
            shown = visitor.table
            if shown and shown.is_live:
                return visitor in theirs and not shown.seat(visitor.player)
            if visitor.access.game or visitor in theirs:
                return not visitor.access.game
            same_run = bool(shown and shown.run == table.run)
            return same_run or (visitor.room == PARTY and PARTY in table.rooms)

        return list(filter(follows, {*theirs, *others}))

    def _revoked(self, person: str) -> None:
        for visitor in self._of_person.get(person, ()):
            visitor.socket.close(Farewell.BAD_LINK)


def _is_let_in(visitor: Visitor) -> bool:
    """A guest with no seat stays only for as long as their invitation is the table's."""
    table, player = visitor.table, visitor.player
    if not table or table.seat(player) or (player and not is_guest(player)):
        return True
    return not table.has_kicked(player) and (
        visitor.room == PARTY or visitor.access.code == table.guest_code != ""
    )
