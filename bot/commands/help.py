"""/help and the greeting. The lists of commands are made from those that are registered."""

import math
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.reading import split_word
from bot.messages import LANGUAGE_NAMES, Buttons, Message, Outgoing, Text
from bot.platforms.base import MissingCapability, Where
from bot.tables.model import TableStatus
from bot.text.catalogue import has_message
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from storage import tables

COMMANDS_A_PAGE = 9  # at two lines each, what a phone shows at once


async def help_me(context: Context[Any]) -> None:
    voice, topics = context.voice, _topics(context)
    asked, rest = split_word(context.text.lstrip("/"))
    named = [each for commands in topics.values() for each in commands if each.name == asked]
    if asked in topics:
        message = _page(context, asked, int(rest) if rest.isdecimal() and len(rest) < 4 else 1)
    elif named:
        message = Message(_explanation(voice, named[0]), _topic_buttons(context))
    else:
        message = Message(_what_now(context), _game_buttons(context) + _topic_buttons(context))

    async def answer() -> None:
        turned = asked and context.pressed and not context.on_page
        if not (
            turned
            and await context.incoming.responder.replace(Outgoing(message.text, message.buttons))
        ):
            context.reply(message)

    context.later(answer)


def welcome(context: Context[Any]) -> Message:
    voice = Localizer(context.language)
    more = rows([voice.button(voice.plain("help-button"), "help")])
    text = paragraphs(_invitations(context), voice("table-welcome-more"))
    return Message(text, _game_buttons(context) + language_buttons(voice) + more)


def language_buttons(voice: Localizer) -> Buttons:
    return rows([voice.button(name, "language", code) for code, name in LANGUAGE_NAMES.items()])


async def greet(context: Context[Any]) -> None:
    """Telegram's invite link sends a /start of its own after the bot is added, which is let be."""
    database, mark = context.services.database, f"greeted:{context.room.chat_key}"
    if context.incoming.bot_added:
        await context.commit(tables.mark_handled(mark, context.arrived_at))
    elif context.text == "true" and (await tables.look_up_all(database, mark, ""))[0]:
        return

    async def show() -> None:
        greeting = welcome(context)
        context.show(Message(paragraphs(greeting.text, await _lacks(context)), greeting.buttons))

    context.later(show)


async def _lacks(context: Context[Any]) -> Text:
    voice, platform = context.voice, context.services.platforms[context.room.platform]
    warnings = {
        each: voice(f"table-handicap-{each}") for each in await platform.handicaps(context.room)
    }
    if MissingCapability.MISSING_PERMISSIONS in warnings and (
        lacking := await platform.lacking_permissions(context.room)
    ):
        names = join(", ", (voice(f"help-permission-{each}") for each in lacking))
        warnings[MissingCapability.MISSING_PERMISSIONS] = voice("help-lacking", names=names)
    return lines(*warnings.values())


def _what_now(context: Context[Any]) -> Text:
    voice, table = context.voice, context.found
    if not table:
        return paragraphs(_invitations(context), voice("help-more"))
    if table.is_fixed:
        mine = context.game.help(voice, context.public, context.player) if table.match else None
        return paragraphs(mine, voice("tournament-table-help"))
    if table.stage is TableStatus.LOBBY:
        return voice("table-help-lobby", host=voice.name(table.host))
    paused = voice("table-is-paused") if table.stage is TableStatus.PAUSED else None
    mine = context.game.help(voice, context.public, context.player)
    return paragraphs(paused, mine, voice("help-host", host=voice.name(table.host)))


def _invitations(context: Context[Any]) -> Text:
    voice, names = context.voice, context.services.runner.games
    alone = (f"{name}-invitation-alone" for name in names)
    in_dm = [
        voice("table-welcome-dm"),
        *(voice(k) for k in alone if has_message(voice.language, k)),
    ]
    return paragraphs(
        voice("table-welcome"),
        lines(*(voice(f"{name}-invitation") for name in names)),
        join(" ", in_dm) if context.room.private else None,
    )


def _game_buttons(context: Context[Any]) -> Buttons:
    voice, names = (
        Localizer(context.language),
        () if context.found else context.services.runner.games,
    )
    return rows([voice.button(voice.plain(f"{name}-title"), name, primary=True) for name in names])


def _topics(context: Context[Any]) -> dict[str, list[Command]]:
    """Each game's commands, those of any table, and the rest; without what is useless here."""
    games = context.services.runner.games
    topics: dict[str, dict[str, Command]] = {name: {} for name in (*games, "table", "chat")}
    owners = {id(each): name for name, game in games.items() for each in game.commands}
    elsewhere = Where.GROUPS if context.room.private else Where.DMS
    for each in context.services.commands:
        shared = "chat" if each.needs in (Needs.NOTHING, Needs.ROOM, Needs.ANY) else "table"
        topic = each.name if each.name in games else each.game or owners.get(id(each), shared)
        if each.listed and each.where is not elsewhere:
            topics[topic].setdefault(each.name, each)
    return {name: [*commands.values()] for name, commands in topics.items() if commands}


def _title(context: Context[Any], topic: str) -> str:
    if topic in context.services.runner.games:
        return context.voice.plain("help-game", game=context.voice.plain(f"{topic}-title"))
    return context.voice.plain(f"help-{topic}")


def _topic_buttons(context: Context[Any], shown: str = "") -> Buttons:
    voice, others = context.voice, (topic for topic in _topics(context) if topic != shown)
    return rows([voice.button(_title(context, topic), "help", topic) for topic in others], 2)


def _page(context: Context[Any], topic: str, number: int) -> Message:
    voice, commands = context.voice, _topics(context)[topic]
    pages = math.ceil(len(commands) / COMMANDS_A_PAGE)
    number, size = min(max(number, 1), pages), math.ceil(len(commands) / pages)
    heading = voice("help-heading", topic=_title(context, topic), number=number, pages=pages)
    listed = (_line(voice, each) for each in commands[(number - 1) * size : number * size])
    turn = voice.button(voice.plain("help-next"), "help", f"{topic} {number + 1}", primary=True)
    rules = voice.button(voice.plain("help-rules"), "rules", topic)
    is_game = topic in context.services.runner.games
    own = rows([turn if number < pages else None, rules if is_game else None])
    return Message(lines(heading, *listed), own + _topic_buttons(context, topic))


def _line(voice: Localizer, command: Command) -> Text:
    return voice("help-line", command=f"/{command.name}", does=voice(f"commands-{command.name}"))


def _explanation(voice: Localizer, command: Command) -> Text:
    key = f"commands-{command.name}-option"
    option = voice("help-option", option=voice(key)) if command.option else None
    return lines(_line(voice, command), option)
