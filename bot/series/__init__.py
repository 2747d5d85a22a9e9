"""What spans several games: seasons, the history, nights and tournaments."""

from collections.abc import Sequence

from bot.commands.base import Command
from bot.series import history, night, seasons, tournament
from bot.services import Services


def set_up(services: Services) -> Sequence[Command]:
    """Registers their jobs and pictures, and gives their commands."""
    return (
        *seasons.COMMANDS,
        *history.COMMANDS,
        *night.set_up(services),
        *tournament.set_up(services),
    )
