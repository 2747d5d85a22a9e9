"""A person's games in every chat."""

from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.messages import Message
from bot.services import Services
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import SecretMessage
from bot.text.harmless import display_name
from bot.text.localizer import Denied, Localizer, lines, rows
from storage import tables

GAMES_A_MESSAGE = 10


def waits_for(services: Services, table: Table[Any], player: str) -> bool:
    game = services.runner.games[table.game]
    return table.stage is TableStatus.PLAYING and player in game.waits_for(table.match)


async def own_games(
    services: Services, voice: Localizer, player: str
) -> list[tuple[Table[Any], str]]:
    """Each with a word on how it stands. Those that wait for the player come first."""
    seated = await tables.of_person(services.database, player, live=True)
    found = await services.runner.get_all(seated)
    waiting = {table.id for table in found if waits_for(services, table, player)}
    return [
        (table, voice.plain(f"table-games-{'yours' if table.id in waiting else table.stage}"))
        for table in sorted(found, key=lambda table: table.id not in waiting)
    ]


async def games(context: Context[Any]) -> None:
    """Privately, as it names other chats."""
    voice = Localizer(context.language)
    if not (found := await own_games(context.services, voice, context.player)):
        raise Denied("table-games-none")
    name = display_name(context.incoming.sender)
    cover = Message(voice("table-cover", name=name), rows([cards.open_dm_button(voice)]))
    for start in range(0, len(found), GAMES_A_MESSAGE):
        page = list(enumerate(found, 1))[start : start + GAMES_A_MESSAGE]
        listed = [f"{n}. {cards.label(voice, table)}: {how}" for n, (table, how) in page]
        buttons = [
            voice.button(f"{n}. {cards.label(voice, table)}", "game", table.id)
            for n, (table, _) in page
        ]
        width = 1 if len(page) <= 5 else 2
        message = Message(lines(voice("table-games"), *listed), rows(buttons, width))
        context.whisper(SecretMessage(message, (), cover), pointer=voice("table-sent-privately"))


async def show_game(context: Context[Any]) -> None:
    """The board and the player's secret, from whichever chat they ask."""
    table = await context.services.runner.get(context.text)
    if not table.seat(context.player):
        raise Denied("table-gone")
    context.found = table
    voice, game = context.voice, context.game
    shown = [game.board(voice, context.public) if table.match else cards.lobby(voice, table, game)]
    if (
        table.match
        and table.is_live
        and (secret := game.secret(voice, context.seen, context.player))
    ):
        shown.append(secret.message)
    if page := cards.page_button(voice, table, game, context.player):
        shown[0] = Message(shown[0].text, rows([page]), shown[0].recipe)
    cover = Message(voice("table-cover", name=voice.name(context.player)))
    for message in shown:
        if context.room.private:  # an alert would be gone by the time the board is read
            context.show(message)
        else:
            context.whisper(SecretMessage(message, (), cover))


COMMANDS = (Command("games", games), Command("game", show_game, listed=False))
