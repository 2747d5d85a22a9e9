"""Game nights: planned for an hour of the wall clock, and scored as one evening."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands.base import Command
from bot.commands.lobby import with_earlier_settings
from bot.delivery.posts import Mode
from bot.messages import Person, Room
from bot.series.night import arrivals, evenings, listings, recap, schedule, store
from bot.series.night.command import night_command
from bot.series.night.model import Night, night_lock
from bot.services import Services
from bot.tables.model import Table
from storage import nights
from storage.database import Write


def set_up(services: Services) -> Sequence[Command]:
    services.jobs.handlers[schedule.JOB] = partial(arrivals.keep_appointment, services)
    services.jobs.handlers[listings.JOB] = partial(listings.update, services)
    services.jobs.handlers[evenings.JOB] = partial(evenings.run_review, services)
    services.runner.watchers.append(partial(evenings.watch, services))
    services.painters.add(recap.PAINTER, recap.RecapOrder, partial(recap.paint, services))
    services.on_full_table[arrivals.OCCASION] = arrivals.join_full_table
    services.on_forget.append(partial(_forget, services))
    services.on_exclude.append(partial(_drop_excluded, services))
    services.member_lists.append(partial(_members, services))
    return (night_command(),)


async def _members(services: Services, room: Room) -> list[Person]:
    people = []
    for night in await store.nights_seen_from(services, room):
        people += [reply.person for reply in await store.replies(services, night)]
        people.append(Person(night.organiser, night.organiser_name))
    return people


async def _drop_excluded(services: Services, room: Room) -> None:
    for planned in await store.nights_seen_from(services, room):
        async with night_lock(planned.id):
            if not (night := await store.load_night(services, planned.id)):
                continue
            rooms, kept, writes = await store.rooms_of(services, night.room), [], []
            for reply in await store.replies(services, night):
                if await services.exclusions.admits(reply.person, *rooms):
                    kept.append(reply)
                else:
                    writes.append(nights.delete_answer(night.id, reply.person.id))
            if writes:
                posts = await schedule.card_posts(services, night, Mode.AMEND, kept)
                await services.courier.commit(writes, posts)


async def _forget(services: Services, player: str) -> Sequence[Write]:
    """Their nights go on without them and their decks, and the cards lose their name."""
    database = services.database
    organised = [row.id for row in await nights.find(database, "nights", "organiser", player)]
    for night_id in {*organised, *await nights.answered_by(database, player)}:
        async with night_lock(night_id):
            if not (night := await store.load_night(services, night_id)):
                continue
            if night.organiser == player:
                night = await _without_organiser(services, night)
            others = [r for r in await store.replies(services, night) if r.person.id != player]
            posts = await schedule.card_posts(services, night, Mode.AMEND, others)
            writes = [nights.update("nights", night.row), *nights.erase_person(player)]
            await services.courier.commit(writes, posts if night.has_card else [])
    return nights.erase_person(player)


async def _without_organiser(services: Services, night: Night) -> Night:
    table: Table[Any] = Table("", night.game, "", (night.room,), night.chat, 0)
    table = await with_earlier_settings(
        table, services.runner.games[night.game], night.settings, {}
    )
    return replace(night, organiser="", organiser_name="", settings=table.settings)
