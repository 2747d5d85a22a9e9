"""A page's actions, which go through the hub like a chat's, and its questions."""

import hashlib
import time
from typing import Any

from cachetools import TTLCache

from bot.commands.context import Context
from bot.commands.games import own_games
from bot.hub import Hub
from bot.locks import Locks
from bot.messages import PARTY, Outgoing, Person, plain
from bot.pages.visitor import Visitor
from bot.platforms.base import Incoming, Pressed, Responder
from bot.platforms.web import PageResponder, message_json
from bot.services import Services
from bot.tables import cards
from bot.text.localizer import Denied, Localizer, Target
from bot.web.frames import MAX_PAGES, ActFrame, AskFrame
from games.core import Refusal

_REFUSAL_SECONDS = 600  # for a phone to find its network again


class PageActions:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._action_lock = Locks()
        # The hub passes over a repeat in silence, which would look like success.
        self._refusals: TTLCache[str, list[Outgoing]] = TTLCache(MAX_PAGES, _REFUSAL_SECONDS)

    async def act(self, visitor: Visitor, person: Person, frame: ActFrame) -> None:
        """The socket says who acts and at which table, whatever the frame says."""
        socket, table = visitor.socket, visitor.table.id if visitor.table else ""
        shown: list[Outgoing] = []

        def show(message: Outgoing) -> None:
            shown.append(message)
            socket.send("message", id=frame.id, **message_json(message))

        responder = PageResponder(show)
        target = Target(frame.command, table, frame.turn, frame.text)
        incoming = _incoming(visitor, person, frame.id, target, responder)
        async with self._action_lock(incoming.id):
            refusal = self._refusals.get(incoming.id)
            if frame.table != table:
                refusal = [Outgoing(Localizer(visitor.language)("page-moved-on"))]
            if refusal is None:
                await self._hub.handle(incoming)
            else:
                responder.refused()
                for message in refusal:
                    show(message)
            if not responder.ok:
                self._refusals[incoming.id] = shown
        socket.send("done", id=frame.id, ok=responder.ok)


async def ask(services: Services, visitor: Visitor, frame: AskFrame) -> None:
    incoming = _incoming(visitor, visitor.person or Person("", ""), "", Target(""), Responder())
    context: Context[Any] = Context(services, incoming, visitor.language)
    context.found, context.command, context.text = visitor.table, frame.name, frame.text
    try:
        visitor.socket.send("done", id=frame.id, ok=True, data=await _answer(context, visitor))
    except (Denied, Refusal) as refusal:
        visitor.socket.send("done", id=frame.id, ok=False, data=plain(context.explain(refusal)))


async def _answer(context: Context[Any], visitor: Visitor) -> object:
    services, voice = context.services, context.voice
    if context.command == "games":
        own = await own_games(services, voice, context.player)
        party = await context.room_tables() if context.room == PARTY else []
        return [
            {"table": table.id, "label": cards.label(voice, table), "status": status}
            for table, status in own + [(t, "") for t in party if not t.seat(context.player)]
        ]
    if context.command == "offered":
        game, table = context.game, context.table
        return {
            each.name: await game.offered_values(table, each, context.player)
            for each in game.settings
        }
    name = visitor.table.game if visitor.table else visitor.access.game
    if name not in services.runner.games:
        raise Denied("table-none")
    return await services.runner.games[name].page_query(context)


def _incoming(
    visitor: Visitor, person: Person, action: str, target: Target, responder: Responder
) -> Incoming:
    # Hashed, as ids of updates outlive the erasure of a person's data.
    update = hashlib.sha256(f"{person.id} {action}".encode()).hexdigest()[:32]
    return Incoming(
        f"page-{update}",
        visitor.room,
        person,
        Pressed(target.encode()),
        time.time(),
        responder,
        page_language=visitor.language,
    )
