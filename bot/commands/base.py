"""What a command is, and what a game adds to the bot."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from aiohttp import web

from bot.commands.context import Context
from bot.platforms.base import Incoming, Suggestion
from bot.services import Services
from bot.tables.game import Game
from bot.tables.model import M, Table

Handler = Callable[[Context[Any]], Awaitable[None]]


class Needs(Enum):
    NOTHING = auto()
    ROOM = auto()  # this room's table, if it has one
    ANY = auto()  # this room's table or, in a DM, one of the sender's, if there is one
    TABLE = auto()  # the same, and there has to be one
    GAME = auto()  # the same, and it has to have begun
    LATEST = auto()  # a table, or else the last one that ended
    ENDED = auto()  # the last table that ended


@dataclass(frozen=True)
class Command:
    """Two games may each have a command of one name. `option` names the text that follows it.

    The catalogue describes it under `commands-NAME`, and its option under `commands-NAME-option`.
    """

    name: str
    run: Handler
    needs: Needs = Needs.NOTHING
    game: str = ""
    option: str = ""
    required: bool = False
    suggest: Callable[[Context[Any]], Awaitable[Sequence[Suggestion]]] | None = None
    listed: bool = True


class Kit(Game[M]):
    """A game together with its commands and whatever it runs beside its tables."""

    plays_alone = False  # whether it can be opened in a DM

    def __init__(self, services: Services) -> None:
        self.services = services

    @property
    @abstractmethod
    def commands(self) -> Sequence[Command]: ...

    @abstractmethod
    def listener(self, table: Table[M], incoming: Incoming) -> Handler | None:
        """What handles this plain message or file, if it means anything at that table."""

    def private_listener(self, incoming: Incoming) -> Handler | None:
        """The same for a DM that belongs to no table."""
        return None

    def mount(self, app: web.Application) -> None:
        """Adds the game's pages to a site."""

    async def close(self) -> None:
        """Called when the bot stops."""
