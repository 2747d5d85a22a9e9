"""Commands that only show something."""

from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.reading import split_word
from bot.delivery.posts import Mode
from bot.messages import Buttons, Message
from bot.tables import cards, seating
from bot.tables.model import TableStatus
from bot.text.localizer import Denied, Localizer, lines, paragraphs, rows

LANGUAGE_NAMES = {"en": "English", "sk": "Slovenčina", "pl": "Polski"}


async def board(context: Context[Any]) -> None:
    table, voice = context.table, context.voice
    if table.stage is TableStatus.LOBBY and table.is_seen_from(context.room):
        async with context.change() as step:
            seating.show_lobby(step, Mode.SEND)
    elif not table.match:
        raise Denied("table-not-begun" if table.is_live else "table-none")
    elif split_word(context.text)[0] in ("text", "tekst"):
        context.reply(context.game.board_text(voice, context.public))
    else:
        seen = context.seen if context.room.private else context.public
        context.show(context.game.board(voice, seen))


async def score(context: Context[Any]) -> None:
    if not context.table.match:
        raise Denied("table-not-begun" if context.table.is_live else "table-none")
    context.reply(context.game.score(context.voice, context.public))


async def rules(context: Context[Any]) -> None:
    voice, games = context.voice, context.services.runner.games
    asked = split_word(context.text.replace(" ", ""))[0]
    named = [name for name in games if asked and name.startswith(asked)]
    for name in named or ([context.found.game] if context.found else games):
        context.reply(voice(f"{name}-rules"))


async def help_me(context: Context[Any]) -> None:
    voice, table = context.voice, context.found
    if not table:
        context.reply(welcome(context))
    elif table.is_fixed:
        mine = context.game.help(voice, context.public, context.player) if table.match else None
        context.reply(paragraphs(mine, voice("tournament-table-help")))
    elif table.stage is TableStatus.LOBBY:
        host = voice.name(table.host)
        context.reply(paragraphs(voice("table-help-lobby", host=host), voice("table-help-more")))
    else:
        paused = voice("table-is-paused") if table.stage is TableStatus.PAUSED else None
        mine = context.game.help(voice, context.public, context.player)
        context.reply(paragraphs(paused, mine, voice("table-help", host=voice.name(table.host))))


async def start(context: Context[Any]) -> None:
    """Telegram's greeting, and where its deep link arrives."""
    services = context.services
    if not (seated := await context.own_tables()):
        if context.found:
            await help_me(context)
        else:
            context.show(welcome(context))
    for table in seated[:3]:
        context.found = table
        context.language = await services.languages.of(context.room, table.room_of(context.player))
        secret = table.match and context.game.secret(context.voice, context.seen, context.player)
        if secret:
            context.whisper(secret, receipt=True)
        else:
            voice = context.voice
            page = cards.page_button(voice, table, context.game, context.player)
            text = voice("table-dm-open", game=cards.title(voice, table))
            context.reply(Message(text, rows([page])))


async def peek(context: Context[Any]) -> None:
    """Shows the sender their own secret."""
    if not context.table.seat(context.player):
        raise Denied("table-no-not-playing")
    if not (secret := context.game.secret(context.voice, context.seen, context.player)):
        raise Denied(f"{context.table.game}-nothing-to-show")
    context.whisper(secret, receipt=True)


def welcome(context: Context[Any]) -> Message:
    voice, names = Localizer(context.language), context.services.runner.games
    games = [voice.button(voice.plain(f"{name}-title"), name, primary=True) for name in names]
    text = paragraphs(
        voice("table-welcome"),
        lines(*(voice(f"{name}-invitation") for name in names)),
        lines(
            voice("table-welcome-dm" if context.room.private else "table-welcome-more"),
            voice("table-help-more"),
        ),
    )
    return Message(text, rows(games) + language_buttons(voice))


def language_buttons(voice: Localizer) -> Buttons:
    return rows([voice.button(name, "language", code) for code, name in LANGUAGE_NAMES.items()])


COMMANDS = (
    Command("help", help_me, Needs.ANY),
    Command("board", board, Needs.LATEST, option="format"),
    Command("score", score, Needs.LATEST),
    Command("rules", rules, Needs.ROOM, option="game"),
    Command("start", start, Needs.ROOM, listed=False),
    Command("peek", peek, Needs.GAME, listed=False),
)
