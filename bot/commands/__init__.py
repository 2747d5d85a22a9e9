"""Commands that belong to no one game. Each is declared once, for all platforms."""

from bot.commands import (
    chat,
    control,
    games,
    linking,
    lobby,
    looking,
    pages,
    privacy,
    rematch,
    standings,
)

COMMANDS = (
    *lobby.COMMANDS,
    *rematch.COMMANDS,
    *looking.COMMANDS,
    *games.COMMANDS,
    *pages.COMMANDS,
    *control.COMMANDS,
    *chat.COMMANDS,
    *linking.COMMANDS,
    *standings.COMMANDS,
    *privacy.COMMANDS,
)
