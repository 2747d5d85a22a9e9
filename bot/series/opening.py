"""Opening a table that nobody has just asked for, as a night or a tournament does."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from bot.commands.lobby import in_own_thread, with_earlier_settings
from bot.messages import Person, Room
from bot.services import Services
from bot.tables import seating
from bot.tables.model import Occasion, Table
from bot.tables.step import Step
from storage import tables


class Reservation(NamedTuple):
    """A seat, in one of the table's rooms. With no `team`, it is in the smallest."""

    person: Person
    room: Room
    team: int | None = None


class TablePlan(NamedTuple):
    """`id` follows from the occasion, and has to leave room in a button: at most 16 characters.

    The `settings` are the `host`'s, who need not sit. With a `thread`, the table moves to a new
    thread of that title in its first room, where the bot may open one.
    """

    id: str
    game: str
    occasion: Occasion
    rooms: Sequence[Room]
    host: str
    seats: Sequence[Reservation]
    settings: Mapping[str, str]
    title: str = ""
    thread: str = ""


async def is_opened(services: Services, table_id: str) -> bool:
    return await tables.load(services.database, table_id) is not None


@asynccontextmanager
async def open_planned(services: Services, plan: TablePlan) -> AsyncIterator[Step[Any]]:
    """The first step of a lobby, committed on leaving the block. Nothing is announced.

    No limit on tables applies, and a setting that no longer works is left out. The caller asks
    `is_opened` first, and opens one table at a time.
    """
    table: Table[Any] = Table(
        id=plan.id,
        game=plan.game,
        secret=secrets.token_hex(16),
        rooms=tuple(plan.rooms),
        host=plan.host,
        active_at=services.timeline.now(),
        title=plan.title,
        occasion=plan.occasion,
    )
    table = await with_earlier_settings(table, services.runner.games[plan.game], plan.settings, {})
    if plan.thread:
        table = await in_own_thread(services, table, plan.thread)
    async with services.runner.create(table) as step:
        for person, room, team in plan.seats:
            seating.add_seat(step, person, table.rooms[0] if room == table.parent else room, team)
        if plan.occasion.fixed:
            step.set(host="", locked=True, turn_began_at=step.now)
        yield step
