"""A page's actions, which go through the hub like a chat's, and its questions."""

import hashlib
import time
from typing import Any

from bot.commands.context import Context
from bot.commands.games import own_games
from bot.hub import Hub
from bot.messages import PARTY, Outgoing, Person, plain
from bot.pages.visitor import Visitor
from bot.platforms.base import Incoming, Pressed, Responder
from bot.platforms.web import PageResponder, message_json
from bot.services import Services
from bot.tables import cards
from bot.text.localizer import Denied, Localizer, Target
from bot.web.frames import ActFrame, AskFrame
from games.core import Refusal


async def act(hub: Hub, visitor: Visitor, person: Person, frame: ActFrame) -> None:
    """The socket says who acts and at which table, whatever the frame says."""
    socket, table = visitor.socket, visitor.table.id if visitor.table else ""

    def show(message: Outgoing) -> None:
        socket.send("message", id=frame.id, **message_json(message))

    responder = PageResponder(show)
    if frame.table == table:
        target = Target(frame.command, table, frame.turn, frame.text)
        await hub.handle(_incoming(visitor, person, frame.id, target, responder))
    else:
        responder.refused()
        show(Outgoing(Localizer(visitor.language)("page-moved-on")))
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
