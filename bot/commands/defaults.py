"""/defaults: the settings with which a chat's tables open."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.reading import matching, split_word
from bot.commands.rights import require_admin, require_group
from bot.platforms.base import Suggestion, Where
from bot.tables import chat_settings
from bot.tables.plugin import GamePlugin
from bot.text.answers import read_yes
from bot.text.localizer import Denied, lines, paragraphs


async def defaults(context: Context[Any]) -> None:
    require_group(context)
    games, voice = context.services.runner.games, context.voice
    name, text = split_word(context.text)
    if name and name not in games:
        raise Denied("settings-defaults-how")
    if text:
        await require_admin(context)
        await _fix(context, games[name], text)
    told = []
    for each in [name] if name else games:
        fixed = await chat_settings.fixed(context.services.database, context.room, each)
        key = "settings-defaults-none" if fixed is None else "settings-defaults-fixed"
        shown = _typed(fixed or {}) or voice("settings-usual")
        told.append(voice(key, game=voice(f"{each}-title"), settings=shown))
    context.reply(paragraphs(lines(*told), None if text else voice("settings-defaults-how")))


async def _fix(context: Context[Any], game: GamePlugin[Any], text: str) -> None:
    """The chat is their author, so none can name what belongs to one person."""
    room = context.room
    settings: dict[str, str] | None = None
    if text.lower() in lobby.USUAL_SETTINGS:
        settings = {}
    elif read_yes(text) is not False:
        earlier = await chat_settings.fixed(context.services.database, room, game.name) or {}
        table = replace(lobby.blank_table(context, game), host=room.chat_key)
        table = await lobby.with_earlier_settings(table, game, earlier, {})
        settings = (await lobby.with_settings(table, game, text, room.chat_key)).settings
    detail = f"{game.name} {'off' if settings is None else _typed(settings)}"
    await context.commit(
        chat_settings.fix(room, game.name, settings),
        *log_writes(context, "defaults", detail=detail),
    )


def _typed(settings: dict[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in settings.items())


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    games = context.services.runner.games
    if game := games.get(split_word(context.text)[0]):
        context.text = context.text if " " in context.text else f"{context.text} "
        return await lobby.suggest_settings(context, game)
    return matching(context.text, list(games))


COMMANDS = (Command("defaults", defaults, option="settings", suggest=_suggest, where=Where.GROUPS),)
