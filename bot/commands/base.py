"""What a command is."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.commands.context import Context
from bot.platforms.base import Suggestion, Where
from bot.tables.model import Table

Handler = Callable[[Context[Any]], Awaitable[None]]


class Needs(Enum):
    NOTHING = auto()
    ROOM = auto()  # one of this room's tables, if it has any; the sender is never asked which
    ANY = auto()  # one of this room's tables or, in a DM, one of the sender's, if there is one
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
    # Among several tables, whether one is meant; by default, those at which the sender sits are.
    prefers: Callable[[Table[Any], str], bool] | None = None
    where: Where = Where.ANYWHERE  # these two shape the menus, and forbid nothing
    admins_only: bool = False
    for_guests: bool = False  # though it needs no table
    by_deep_link: bool = False  # a link to the bot's DM may run it, by its name
    # Tried where it finds no table. Returns whether the command meant anything all the same.
    without_table: Callable[[Context[Any]], Awaitable[bool]] | None = None
