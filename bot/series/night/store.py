"""Reads nights and evenings, and says where they are seen and who may run them."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.commands.chat_links import linked_room
from bot.commands.context import Context
from bot.commands.rights import is_moderator
from bot.delivery.posts import Mode, Post
from bot.messages import Message, Person, Room, Text
from bot.series.night.model import Answer, Evening, Night, Plan, Rsvp
from bot.services import Services
from bot.tables.step import as_message
from bot.text.localizer import Denied, Localizer
from storage import nights


async def load_night(services: Services, night_id: str) -> Night | None:
    rows = await nights.find(services.database, "nights", "id", night_id)
    return Night.from_row(rows[0]) if rows else None


async def load_evening(services: Services, evening_id: str) -> Evening | None:
    rows = await nights.find(services.database, "evenings", "id", evening_id)
    return Evening.from_row(rows[0]) if rows else None


async def still_planned(services: Services, night: Night) -> Night:
    """As it is now that its lock is held."""
    present = await load_night(services, night.id)
    if not present or present.week != night.week:
        raise Denied("night-gone")
    return present


async def nights_seen_from(services: Services, room: Room) -> list[Night]:
    """Earliest first."""
    found = map(Night.from_row, await _rows(services, "nights", room))
    return sorted(found, key=lambda night: night.starts_at)


async def evenings_seen_from(services: Services, room: Room) -> list[Evening]:
    """Latest first."""
    found = map(Evening.from_row, await _rows(services, "evenings", room))
    return sorted(found, key=lambda evening: -evening.starts_at)


async def replies(services: Services, night: Night) -> list[Rsvp]:
    return [
        Rsvp(Person(row.person, row.name, row.handle), row.chat, Answer(row.answer))
        for row in await nights.answers(services.database, night.id)
    ]


async def rooms_of(services: Services, room: Room) -> list[Room]:
    return [room, *filter(None, [await linked_room(services, room)])]


async def posts(
    services: Services,
    plan: Plan,
    view: Callable[[Localizer], Message | Text],
    slot: str = "",
    mode: Mode = Mode.SEND,
) -> list[Post]:
    """For each of its rooms, in that room's language."""
    return [
        Post(room, as_message(view(await voice_in(services, room))), slot=slot, mode=mode)
        for room in await rooms_of(services, plan.room)
    ]


async def voice_in(services: Services, room: Room) -> Localizer:
    return Localizer(await services.languages.of(room), room.key)


async def require_admitted(context: Context[Any], room: Room) -> None:
    rooms = await rooms_of(context.services, room)
    await context.services.exclusions.require_admitted(context.incoming.sender, *rooms)


async def require_organiser(context: Context[Any], plans: Sequence[Plan]) -> None:
    """Of any of them, or else a moderator."""
    if await is_moderator(context):
        return
    if not any(plan.organiser == context.player for plan in plans):
        name = plans[0].organiser_name or context.voice.name("")
        raise Denied("night-organiser-only", name=name)
    await require_admitted(context, plans[0].room)


async def _rows(services: Services, kind: nights.Kind, room: Room) -> list[nights.PlanRow]:
    return [
        row
        for each in await rooms_of(services, room)
        for row in await nights.find(services.database, kind, "chat", each.chat_key)
    ]
