"""One request, and the ways to answer it."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any, Generic

from msgspec.structs import replace

from bot.delivery.posts import Post, QueuedPost, Receipt, Urgency
from bot.messages import PARTY, Buttons, Message, Text, is_guest, private_room
from bot.platforms.base import Incoming, Pressed
from bot.services import Services
from bot.tables import cards, fixed, play
from bot.tables.model import M, Table, TableStatus
from bot.tables.plugin import GamePlugin, SecretMessage
from bot.tables.step import Step, as_message, voice_at
from bot.text.localizer import Denied, Localizer, in_parts
from games.core import Common, Event, Join, Refusal
from storage import tables
from storage.database import Write


class Context(Generic[M]):
    """Answers are collected and sent by `flush`, so that no lock is held over the network."""

    def __init__(self, services: Services, incoming: Incoming, language: str) -> None:
        self.services = services
        self.incoming = incoming
        self.room = incoming.room
        self.player = incoming.sender.id
        self.language = language
        self.arrived_at = time.time()
        self.command = ""
        self.text = ""
        self.turn = ""  # of the pressed button, if it is good for one turn only
        self.found: Table[M] | None = None
        self.refused = False
        self.is_marked_handled = False
        self._is_preparing = False
        self._afterwards: list[Callable[[], Awaitable[None]]] = []

    @property
    def table(self) -> Table[M]:
        if self.found is None:
            raise Denied("table-none-in-dm" if self.room.private else "table-none")
        return self.found

    @property
    def game(self) -> GamePlugin[M]:
        return self.services.runner.games[self.table.game]

    @property
    def public(self) -> Table[M]:
        """The table as the whole room may see it."""
        return self.game.seen_by(self.table, None)

    @property
    def seen(self) -> Table[M]:
        """The table as the sender may see it."""
        return self.game.seen_by(self.table, self.player)

    @property
    def on_page(self) -> bool:
        return bool(self.incoming.page_language)

    @property
    def is_chats_guest(self) -> bool:
        """At a party everybody is a guest, and has a member's rights."""
        return is_guest(self.player) and self.room != PARTY

    @property
    def pressed(self) -> bool:
        return isinstance(self.incoming.content, Pressed)

    @property
    def voice(self) -> Localizer:
        if self.found is None:
            has_page = bool(self.services.site.url_for(self.room))
            return Localizer(self.language, self.room.key, has_page=has_page)
        return voice_at(self.found, self.game, self.services.timeline, self.language, self.room)

    async def room_tables(self) -> list[Table[Any]]:
        """The live ones, latest first."""
        here = await tables.all_live_in(self.services.database, self.room.key)
        return await self.services.runner.get_all(here)

    async def own_tables(self) -> list[Table[Any]]:
        """In a DM, the live tables at which the sender sits, latest first; in a room, none."""
        if not self.room.private:
            return []
        seated = await tables.of_person(self.services.database, self.player, live=True)
        return await self.services.runner.get_all(seated)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Step[M]]:
        """A step at the live table, as it is now that it is this request's turn."""
        async with self.services.runner.change(self.table.id) as step:
            self.found = step.table
            if not step.table.is_live:
                raise Denied("table-over")
            if self.turn and self.turn != str(self.voice.turn):
                raise Denied("table-stale")
            before = step.table
            yield step
            fixed.check_unchanged(before, step.table)
            self.sign(step)
        self.found = step.table
        self.is_marked_handled |= not self._is_preparing

    @asynccontextmanager
    async def create(self, table: Table[Any]) -> AsyncIterator[Step[Any]]:
        async with self.services.runner.create(table) as step:
            yield step
            self.sign(step)
        self.found = step.table

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[Step[M]]:
        """Somebody who was marked away is back, even if what they try is refused."""
        seat = self.table.seat(self.player)
        if seat and seat.away:
            with self.preparing():
                async with self.change() as step:
                    await play.act(step, Join(self.player))
        async with self.change() as step:
            if step.table.stage is not TableStatus.PLAYING:
                raise Denied("table-is-paused" if step.table.match else "table-not-begun")
            yield step

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """For steps before the request's last. A crash after them leaves it to be handled again."""
        before, self._is_preparing = self._is_preparing, True
        try:
            yield
        finally:
            self._is_preparing = before

    async def act(self, action: object) -> Sequence[Event]:
        async with self.playing() as step:
            return await play.act(step, action)

    async def commit(self, *writes: Write, posts: Sequence[Post] = ()) -> None:
        """For changes outside any table."""
        await self.services.courier.commit([*writes, self.handled()], posts)

    def explain(self, refusal: Refusal | Denied) -> Text:
        self.refused = True
        voice = self.voice
        if isinstance(refusal, Denied):
            return voice(refusal.key, **refusal.arguments)
        games = self.services.runner.games.values()
        area = next(
            (g.name for g in games if g.reasons is type(refusal.reason) is not Common), "table"
        )
        details = dict(refusal.details)
        if "player" in details:
            details["player"] = voice.name(str(details["player"]))
        if "team" in details:
            details["team"] = cards.team_name(voice, int(details["team"]))
        return voice(f"{area}-no-{refusal.reason}", **details)

    def reply(self, content: Message | Text) -> None:
        """To the sender alone where the platform can; it must be fit for the room to see."""
        message = as_message(content)

        async def send() -> None:
            if not await self._answer(message):
                post = self._post(message)
                if not self.room.private and self.services.courier.is_crowded(self.room):
                    post = self._post(message, privately=True, cover=post)
                self._dispatch(post)

        self.later(send)

    def confirm(self, content: Message | Text) -> None:
        """To the sender alone where the platform can, and otherwise to nobody."""

        async def send() -> None:
            await self._answer(as_message(content))

        self.later(send)

    def show(self, content: Message | Text, slot: str = "") -> None:
        """To the whole room; from a page, which may be far from it, to the sender."""
        if self.on_page:
            self.reply(content)
        else:
            self._dispatch(replace(self._post(as_message(content)), slot=slot))

    def show_list(self, text: Text, buttons: Buttons = ()) -> None:
        """In as many messages as it takes, with the buttons under the last."""
        *earlier, final = in_parts(text)
        for part in earlier:
            self.show(part)
        self.show(Message(final, buttons))

    def whisper(
        self,
        secret: SecretMessage,
        *,
        receipt: bool = False,
        in_place: bool = False,
        pointer: Text = (),
        with_cover: bool = False,
    ) -> None:
        """To the sender alone, by any means; the room sees the cover at most.

        If it has to go by DM, the `pointer` says so to somebody who pressed a button.
        `with_cover` shows the cover then too.
        """
        proof = Receipt(self.player, self.voice.turn) if receipt else None

        async def send() -> None:
            message = await self.services.painters.finish(secret.message)
            responder = self.incoming.responder
            shown = (in_place and await responder.replace(message)) or await responder.answer(
                message
            )
            if not shown and secret.brief and not self.room.private:
                shown = await self._answer(Message(secret.brief))
            if not shown:
                cover = None if self.room.private else self._post(secret.cover)
                if cover and with_cover:
                    self._dispatch(cover)
                    cover = None
                self._dispatch(self._post(secret.message, privately=True, cover=cover, proof=proof))
                if pointer and cover:
                    await self._answer(Message(pointer))
            elif proof:
                await self.services.rooms.delivered(self.table.id, proof)

        self.later(send)

    def later(self, work: Callable[[], Awaitable[None]]) -> None:
        """For slow work, which runs once the room is free for its next update."""
        self._afterwards.append(work)

    async def flush(self) -> None:
        while self._afterwards:
            await self._afterwards.pop(0)()

    async def _answer(self, message: Message) -> bool:
        return await self.incoming.responder.answer(await self.services.painters.finish(message))

    def _post(
        self,
        message: Message,
        *,
        privately: bool = False,
        cover: Post | None = None,
        proof: Receipt | None = None,
    ) -> Post:
        return Post(
            private_room(self.player) if privately else self.room,
            message,
            self.found.id if self.found else "",
            urgency=Urgency.REPLY,
            cover=cover,
            receipt=proof,
            asker=self.player,
        )

    def _dispatch(self, post: Post) -> None:
        self.services.courier.dispatch(QueuedPost(post))

    def sign(self, step: Step[Any]) -> None:
        """Makes the step this request's, which is then not handled again."""
        step.touch(self.player, self.command)
        if not self._is_preparing:
            step.writes.append(self.handled())

    def handled(self) -> Write:
        """For a step that is not the sender's own, so that a repeat of the update is dropped."""
        return tables.mark_handled(f"{self.room.platform}:{self.incoming.id}", self.arrived_at)
