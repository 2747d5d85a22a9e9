"""The way to a table's page: one's own link, and the one for guests."""

import secrets
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.control import require_charge
from bot.commands.reading import split_word
from bot.delivery.painters import recipe
from bot.links import LINK_HOURS, PageAccess
from bot.messages import PARTY, Button, ButtonKind, Message, Room
from bot.services import Services
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.plugin import SecretMessage
from bot.text.harmless import display_name
from bot.text.localizer import Denied, lines, rows

QR_PAINTER = "qr"
_NEW = ("new", "novy", "nowy")


async def open_page(context: Context[Any]) -> None:
    services, voice, table = context.services, context.voice, context.table
    room = table.room_of(context.player) if context.room.private else context.room
    if not services.site.url_for(room):
        raise Denied("page-no-address")
    if split_word(context.text)[0] in _NEW:
        await context.commit(services.site.links.revoke(context.player))
        services.site.on_revoked(context.player)
    name = display_name(context.incoming.sender)
    link = cards.page_button(voice, table, context.game, context.player, name, room)
    send_own_link(context, cards.title(voice, table), link)


def send_own_link(context: Context[Any], title: str, link: Button | None) -> None:
    voice, name = context.voice, display_name(context.incoming.sender)
    text = voice("page-own-link", game=title, count=LINK_HOURS)
    cover = Message(voice("table-cover", name=name), rows([cards.open_dm_button(voice)]))
    context.whisper(
        SecretMessage(Message(text, rows([link])), (), cover), pointer=voice("table-sent-privately")
    )


def invitation(
    services: Services,
    room: Room,
    table: Table[Any] | None,
    issued_at: int = 0,
    screen: bool = False,
) -> str:
    if not table or room == PARTY:
        return f"{services.site.url_for(room)}/{'tv' * screen}"
    return services.site.link(
        room, PageAccess(issued_at, table.id, table.guest_code), screen=screen
    )


async def invite(context: Context[Any]) -> None:
    """Any player may pass the link on; only the host changes who can get in."""
    word, services = split_word(context.text)[0], context.services
    if word in ("lock", "unlock"):
        await _lock(context, word == "lock")
        return
    if not services.site.url_for(context.room):
        raise Denied("page-no-address")
    if word in _NEW or not context.table.seat(context.player):
        await require_charge(context)
    if word in _NEW or not context.table.guest_code:
        async with context.change() as step:
            step.set(guest_code=secrets.token_urlsafe(6))
    voice, table = context.voice, context.table
    link = invitation(services, context.room, table)
    tv = invitation(services, context.room, table, screen=True)
    lock = "unlock" if table.locked else "lock"
    buttons = [
        Button(voice.plain("page-button-guest"), link, ButtonKind.LINK),
        Button(voice.plain("page-button-screen"), tv, ButtonKind.LINK),
        voice.button(voice.plain(f"page-{lock}"), "invite", lock),
        None
        if context.room == PARTY
        else voice.button(voice.plain("page-new-link"), "invite", "new"),
    ]
    text = lines(
        voice("page-invitation", link=link), voice("table-locked") if table.locked else None
    )
    picture = recipe(QR_PAINTER, link, voice.plain("page-qr"))
    context.reply(Message(text, rows(buttons, 2), picture))


async def _lock(context: Context[Any], locked: bool) -> None:
    await require_charge(context)
    async with context.change() as step:
        step.set(locked=locked)
        step.tell(lambda voice: voice("table-locked" if locked else "page-unlocked"))


COMMANDS = (
    Command("open", open_page, Needs.LATEST, option="new"),
    Command("invite", invite, Needs.TABLE, option="what"),
)
