"""Keeping somebody out of a chat's games, and letting them back."""

from datetime import UTC, datetime
from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.members import known_members, pointed_at, read_member, suggest_members
from bot.commands.modlog import log_writes
from bot.commands.rights import require_moderator
from bot.messages import Message, Person
from bot.platforms.base import Where
from bot.services import Services
from bot.tables import seating
from bot.text.harmless import display_name, harmless
from bot.text.localizer import Denied, Localizer, rows
from storage import moderation, tables
from storage.moderation import Exclusion

MAX_EXCLUDED = 500
_BUTTONS = 15


async def exclude(context: Context[Any]) -> None:
    await require_moderator(context)
    services, chat, voice = context.services, context.room.chat_key, Localizer(context.language)
    if not (person := await read_member(context, context.text)):
        others = [each for each in await known_members(context) if each.id != context.player]
        buttons = [voice.button(each.name, "exclude", each.id) for each in others[:_BUTTONS]]
        context.reply(Message(voice("moderation-exclude-whom"), rows(buttons)))
        return
    entry = services.exclusions.entry(person)
    if entry.mark in services.exclusions.marks(context.incoming.sender):
        raise Denied("moderation-not-yourself")
    excluded = {each.mark for each in await moderation.exclusions(services.database, chat)}
    if entry.mark not in excluded:
        if len(excluded) >= MAX_EXCLUDED:
            raise Denied("moderation-too-many-excluded", count=MAX_EXCLUDED)
        # Not `context.commit`: after a crash the update has to come again, for the tables' sake.
        await services.database.commit(
            moderation.exclude(chat, entry), *log_writes(context, "exclude", person)
        )
    await _clear_tables(services, chat)
    for hook in services.on_exclude:
        await hook(context.room)
    await context.commit()
    context.show(voice("moderation-excluded", name=display_name(person)))


async def _clear_tables(services: Services, chat: str) -> None:
    """The guests' invitations end too, or they would be a way back in under another name."""
    live = await tables.in_chat(services.database, chat, live=True)
    for table in await services.runner.get_all(live):
        async with services.runner.change(table.id) as step:
            step.set(guest_code="")
            await seating.remove_excluded(step)


async def readmit(context: Context[Any]) -> None:
    await require_moderator(context)
    chat, voice = context.room.chat_key, Localizer(context.language)
    if not (excluded := await moderation.exclusions(context.services.database, chat)):
        raise Denied("moderation-nobody-excluded")
    found = await _named(context, excluded)
    if found == []:
        raise Denied("moderation-not-excluded", name=harmless(context.text, 30) or "↩")
    if not found or (len(found) > 1 and not pointed_at(context, context.text)):
        offered = (found or excluded)[:_BUTTONS]
        buttons = [voice.button(_label(voice, each), "readmit", each.mark) for each in offered]
        context.reply(Message(voice("moderation-readmit-whom"), rows(buttons)))
        return
    subject = Person("", found[0].name)
    await context.commit(
        *(moderation.readmit(chat, each.mark) for each in found),
        *log_writes(context, "readmit", subject, subject_mark=found[0].mark),
    )
    context.show(voice("moderation-readmitted", name=subject.name or voice("table-somebody")))


async def _named(context: Context[Any], excluded: list[Exclusion]) -> list[Exclusion] | None:
    exclusions, text = context.services.exclusions, context.text
    if person := pointed_at(context, text):
        return await exclusions.find(person, context.room)
    alias = exclusions.alias(text)
    return [e for e in excluded if e.mark == text or alias in e.aliases.split()] if text else None


def _label(voice: Localizer, exclusion: Exclusion) -> str:
    since = datetime.fromtimestamp(exclusion.at, UTC)
    return f"{exclusion.name or voice.plain('table-somebody')} ({since:%Y-%m-%d})"


COMMANDS = (
    Command("exclude", exclude, option="name", suggest=suggest_members, where=Where.GROUPS),
    Command("readmit", readmit, option="name", where=Where.GROUPS),
)
