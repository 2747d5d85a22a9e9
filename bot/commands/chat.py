"""The chat's language."""

from collections.abc import Sequence
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.help import language_buttons, welcome
from bot.commands.reading import split_word
from bot.messages import LANGUAGE_NAMES, Message
from bot.platforms.base import Suggestion
from bot.tables import seating
from bot.tables.model import TableStatus
from bot.text.localizer import Localizer, paragraphs

_STEMS = {"en": ("en", "ang"), "sk": ("sk", "slo"), "pl": ("pl", "pol")}


async def language(context: Context[Any]) -> None:
    word, _ = split_word(context.text)
    chosen = next((code for code, stems in _STEMS.items() if word.startswith(stems)), None)
    if not chosen:
        voice = Localizer(context.language)
        context.reply(Message(voice("table-language-which"), language_buttons(voice)))
        return
    await context.services.languages.choose(context.room, chosen)
    context.language = chosen
    done = context.voice("table-language-set")
    if context.found:
        context.show(done)
        if context.found.stage is TableStatus.LOBBY:
            async with context.change() as step:
                seating.show_lobby(step)
    else:
        greeting = welcome(context)
        context.show(Message(paragraphs(done, greeting.text), greeting.buttons))


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    return [Suggestion(name, code) for code, name in LANGUAGE_NAMES.items()]


COMMANDS = (Command("language", language, Needs.ROOM, option="language", suggest=_suggest),)
