"""One table for two rooms."""

from typing import Any

from msgspec.structs import replace

from bot.commands import chat_links
from bot.commands.base import Command, Needs
from bot.commands.chat_links import CODE_LIFE as CODE_LIFE
from bot.commands.context import Context
from bot.commands.control import require_charge
from bot.commands.lobby import MAX_ROOM_TABLES, warn_of_handicaps
from bot.commands.reading import split_word
from bot.delivery.posts import Mode
from bot.messages import Message
from bot.platforms.base import Where
from bot.tables import seating
from bot.tables.model import Invitation, Table, TableStatus
from bot.text.answers import read_yes
from bot.text.harmless import display_name, harmless
from bot.text.localizer import MINUTE, Denied, Localizer, rows
from storage import tables

_CODE_LENGTH = 6
_FOR_GOOD = ("always", "forever", "permanent", "vzdy", "natrvalo", "zawsze", "stale")


async def link(context: Context[Any]) -> None:
    if context.room.private:
        raise Denied("table-needs-group")
    word, guest = split_word(context.text)
    if not context.pressed:
        context.found = await _table_meant(context, word)
    if not word:
        await _invite(context)
    elif word in _FOR_GOOD:
        await _link_chats(context, guest)
    elif await _is_about_chats(context, word):
        await _link_chats(context, context.text)
    elif word == "off":
        await _unlink(context)
    elif (consent := read_yes(word)) is not None:
        await _answer(context, consent, guest)
    else:
        await _knock(context, _code(context.text))


async def _table_meant(context: Context[Any], word: str) -> Table[Any] | None:
    """Of the room's tables, one to which that word can apply; the sender's own if there is one."""

    def fits(table: Table[Any]) -> bool:
        if word == "off":
            return len(table.rooms) > 1
        if word:
            return bool(table.invitation and table.invitation.guest)
        return table.stage is TableStatus.LOBBY and len(table.rooms) == 1

    fitting = filter(fits, await context.room_tables())
    return max(
        fitting,
        key=lambda table: (table.host == context.player, bool(table.seat(context.player))),
        default=context.found,
    )


async def _is_about_chats(context: Context[Any], word: str) -> bool:
    """It is, where no table could be meant."""
    table = context.found
    if word == "off":
        shared = table and len(table.rooms) > 1
        return not shared and bool(await chat_links.linked_room(context.services, context.room))
    if read_yes(word) is not None:
        return not (table and table.invitation) and await chat_links.is_asked(context)
    return len(_code(context.text)) == chat_links.CODE_LENGTH


async def _link_chats(context: Context[Any], text: str) -> None:
    word, code = split_word(text)
    if not word:
        await chat_links.offer(context)
    elif word == "off":
        await chat_links.undo(context)
    elif (consent := read_yes(word)) is not None:
        await chat_links.answer(context, consent, code)
    else:
        await chat_links.ask(context, _code(text))


def _code(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


async def _invite(context: Context[Any]) -> None:
    if not context.found:
        raise Denied("link-how")
    await require_charge(context)
    code = chat_links.new_code(_CODE_LENGTH)
    async with context.change() as step:
        _check_open(step.table)
        step.set(invitation=Invitation(code, step.now + CODE_LIFE))
        step.writes.append(tables.set_code(step.table.id, code))
        step.announce(lambda voice: voice("link-code", code=code, count=CODE_LIFE // MINUTE))


async def _knock(context: Context[Any], code: str) -> None:
    services, incoming = context.services, context.incoming
    if not (table_id := await tables.by_code(services.database, code)):
        raise Denied("link-bad-code")
    if len(await context.room_tables()) >= MAX_ROOM_TABLES:
        raise Denied("table-room-full", count=MAX_ROOM_TABLES)
    async with services.runner.change(table_id) as step:
        invitation = step.table.invitation
        if not invitation or invitation.code != code or invitation.until < step.now:
            raise Denied("link-bad-code")
        if step.table.is_seen_from(context.room):
            raise Denied("link-room-busy")
        if invitation.guest:
            raise Denied("link-waiting" if invitation.guest == context.room else "link-bad-code")
        step.set(invitation=replace(invitation, guest=context.room, until=step.now + CODE_LIFE))

        def view(voice: Localizer) -> Message:
            question = voice(
                "link-request",
                host=voice.ping(step.table.host),
                name=display_name(incoming.sender),
                room=harmless(incoming.room_title, 40) or "?",
                platform=context.room.platform.capitalize(),
            )
            allow = voice.button(
                voice.plain("link-button-allow"), "link", f"yes {code}", primary=True
            )
            deny = voice.button(voice.plain("link-button-deny"), "link", f"no {code}")
            return Message(question, rows([allow, deny]))

        step.announce(view)
    context.show(context.voice("link-waiting"))
    warn_of_handicaps(context, step.game)


async def _answer(context: Context[Any], consent: bool, code: str) -> None:
    await require_charge(context)
    services = context.services
    async with context.change() as step:
        _check_open(step.table)
        invitation = step.table.invitation
        if not invitation or not invitation.guest or code not in ("", invitation.code):
            raise Denied("link-no-request")
        if invitation.until < step.now:
            raise Denied("link-bad-code")
        guest = invitation.guest
        step.set(invitation=None)
        step.languages[guest.chat_key] = await services.languages.of(guest)
        if not consent:
            step.announce(lambda voice: voice("link-denied"), rooms=[*step.table.rooms, guest])
            return
        step.set(rooms=(*step.table.rooms, guest))
        step.announce(lambda voice: voice("link-done"))
        await seating.remove_excluded(step)
        if step.table.is_live:
            seating.show_lobby(step, Mode.SEND)


async def _unlink(context: Context[Any]) -> None:
    """The host can, and so can an admin of either chat."""
    await require_charge(context)
    async with context.change() as step:
        if len(step.table.rooms) == 1:
            raise Denied("link-not-linked")
        guest = step.table.rooms[-1]
        if step.table.chats_linked:
            context.reply(context.voice("link-always-stays"))
        step.announce(lambda voice: voice("link-off"), rooms=[guest])
        await seating.remove_room(step, guest, lambda voice: voice("link-off"))


def _check_open(table: Table[Any]) -> None:
    if table.stage is not TableStatus.LOBBY:
        raise Denied("link-lobby-only")
    if len(table.rooms) > 1:
        raise Denied("link-already")


COMMANDS = (Command("link", link, Needs.ROOM, option="code", where=Where.GROUPS),)
