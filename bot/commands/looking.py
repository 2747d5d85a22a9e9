"""Commands that only show something."""

from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.help import greet, help_me
from bot.commands.reading import split_word
from bot.delivery.posts import Mode
from bot.messages import Message
from bot.tables import cards, seating
from bot.tables.model import TableStatus
from bot.text.localizer import Denied, rows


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


async def start(context: Context[Any]) -> None:
    """Telegram's greeting, and where its deep link arrives."""
    services = context.services
    if not (seated := await context.own_tables()):
        await (help_me if context.found else greet)(context)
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


COMMANDS = (
    Command("help", help_me, Needs.ANY, option="topic"),
    Command("board", board, Needs.LATEST, option="format"),
    Command("score", score, Needs.LATEST),
    Command("rules", rules, Needs.ROOM, option="game"),
    Command("start", start, Needs.ROOM, listed=False),
    Command("peek", peek, Needs.GAME, listed=False),
)
