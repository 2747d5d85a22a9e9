"""Commands that belong to no one game. Each is declared once, for all platforms."""

from bot.commands import (
    chat,
    control,
    defaults,
    exclusion,
    games,
    linking,
    lobby,
    looking,
    moderators,
    modlog,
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
    *defaults.COMMANDS,
    *moderators.COMMANDS,
    *exclusion.COMMANDS,
    *modlog.COMMANDS,
    *standings.COMMANDS,
    *privacy.COMMANDS,
)
