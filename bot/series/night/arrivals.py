"""Opens a night at its hour, and seats those who show up at as many tables as they need."""

import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.context import Context
from bot.delivery.posts import Mode
from bot.messages import Message, Room, is_guest
from bot.series.night import evenings, schedule, store, views
from bot.series.night.model import Evening, Night, night_lock
from bot.series.opening import Reservation, TablePlan, open_planned
from bot.services import Services
from bot.tables import seating
from bot.tables.model import Occasion, Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import MINUTE, Denied, Localizer, join, lines, rows
from games.core import Refusal
from storage import jobs, nights
from storage.jobs import Job

OCCASION = "night"
LATEST_OPENING = 30 * MINUTE
MAX_TABLES_OPENED = 99
_RECONNECT_SECONDS = 15


async def keep_appointment(services: Services, job: Job) -> None:
    async with night_lock(job.name):
        if not (night := await store.load_night(services, job.name)):
            return
        now, platform = time.time(), services.platforms.get(night.room.platform)
        if now > night.starts_at + LATEST_OPENING:
            missed = await schedule.call_off(services, night, "night-missed", for_good=False)
            await services.courier.commit(*missed)
        elif not (platform and platform.connected):  # or the outbox would deliver it late
            await services.database.commit(jobs.plan(job._replace(due=now + _RECONNECT_SECONDS)))
        elif now >= night.starts_at:
            await _open(services, night)
        elif not night.reminded and now >= night.starts_at - schedule.REMINDER_BEFORE:
            await schedule.remind(services, night)
        else:  # it has been moved meanwhile
            await services.database.commit(schedule.next_job(night))


async def _open(services: Services, night: Night) -> None:
    """One transaction holds the lobby, the evening and the night's next week."""
    others = await evenings.running_in(services, night.room)
    evening = Evening(
        id=night.evening_id,
        game=night.game,
        starts_at=night.starts_at,
        zone=night.zone,
        thread=night.thread,
        title=night.title,
        settings=night.settings,
        chat=night.chat,
        organiser=night.organiser,
        organiser_name=night.organiser_name,
        night=night.id,
        week=night.week,
        keeps_score=not any(other.keeps_score for other in others),
    )
    posts = await schedule.close_card(services, night, "night-begun")
    posts += await schedule.call(
        services,
        night,
        lambda voice: voice("night-opens", title=views.title(voice, night)),
        button=partial(views.here_button, reference=night.reference),
    )
    async with await _new_table(services, evening, []) as step:
        step.posts += posts
        _show_new_lobby(step)
        step.writes += schedule.pass_on(night, schedule.following(night))
        step.writes += [nights.add("evenings", evening.row), evenings.plan_review(evening)]


async def join_full_table(context: Context[Any]) -> None:
    """A guest's link is for one table, so they cannot be sent to another."""
    table = context.table
    evening = await store.load_evening(
        context.services, table.occasion.name if table.occasion else ""
    )
    if not evening or evening.ended_at or is_guest(context.player):
        raise Denied("table-full", count=context.game.seat_limit(table))
    await seat_arrival(context, evening)


async def seat_arrival(context: Context[Any], evening: Evening) -> None:
    """In the emptiest lobby; else in a game that takes latecomers; else at a new table."""
    services = context.services
    await store.require_admitted(context, evening.room)
    await lobby.check_limits(context)
    async with night_lock(evening.night):
        evening = await evenings.still_running(services, evening)
        live = await evenings.own_tables(services, evening)
        if any(table.seat(context.player) for table in live):
            raise Denied("table-already-seated")
        if any(table.has_kicked(context.player) for table in live):
            raise Denied("table-was-kicked")
        for table in sorted(live, key=lambda each: (bool(each.match), len(each.seated))):
            with suppress(Denied, Refusal):
                await _sit_down(context, table)
                break
        else:
            lobbies = [table for table in live if not table.match and not table.locked]
            await _add_table(context, evening, lobbies[-1] if lobbies else None)
    voice, count = context.voice, len(context.table.seated)
    tell = context.confirm if context.pressed else context.reply
    tell(voice("table-joined", name=voice.name(context.player), count=count))


async def _sit_down(context: Context[Any], table: Table[Any]) -> None:
    context.found = table
    async with context.change() as step:
        await seating.join(step, context.incoming.sender, _room_at(step.table, context.room), None)


async def _add_table(context: Context[Any], evening: Evening, full: Table[Any] | None) -> None:
    """The later half of a full lobby goes along, so that the newcomer has somebody to play."""
    services, context.found = context.services, None
    await lobby.check_limits(context, opening=True)
    if evening.tables_opened >= MAX_TABLES_OPENED:
        raise Denied("table-room-full", count=MAX_TABLES_OPENED)
    if not full:
        await _seat_at_new_table(context, evening, [])
        return
    async with services.runner.change(full.id) as step:
        table = step.table
        free = [seat for seat in table.humans if seat.id != table.host and not is_guest(seat.id)]
        count = (len(table.seated) - 1) // 2 if table.stage is TableStatus.LOBBY else 0
        moving = free[::-1][:count][::-1]
        seats = [Reservation(seat.person, table.room_of(seat.id)) for seat in moving]
        await _seat_at_new_table(context, evening, seats)
        evenings.unseat(step, {seat.id for seat in moving})


async def _seat_at_new_table(
    context: Context[Any], evening: Evening, moving: Sequence[Reservation]
) -> None:
    services = context.services
    evening = replace(evening, tables_opened=evening.tables_opened + 1)
    seats = [*moving, Reservation(context.incoming.sender, context.room)]
    is_late = not moving and any(t.match for t in await evenings.own_tables(services, evening))
    async with await _new_table(services, evening, seats) as step:
        step.announce(
            partial(_further_table, table=step.table, number=evening.tables_opened, late=is_late),
            rooms=[evening.room, *step.table.rooms[1:]],
        )
        step.set(host=seats[0].person.id, deputy=evening.organiser)
        _show_new_lobby(step)
        # The review finishes the move, should the bot stop before the full lobby is stored.
        step.writes += [nights.update("evenings", evening.row), evenings.plan_review(evening, 0)]
        context.sign(step)
    context.found = step.table


async def _new_table(
    services: Services, evening: Evening, seats: Sequence[Reservation]
) -> AbstractAsyncContextManager[Step[Any]]:
    """It gets a thread of its own if the room is taken."""
    rooms, number = await store.rooms_of(services, evening.room), evening.tables_opened
    voice = await store.voice_in(services, evening.room)
    name = voice.plain("night-table", game=views.game_title(voice, evening), number=number)
    by_chat = {room.chat_key: room for room in rooms}
    plan = TablePlan(
        evening.table_id(number),
        evening.game,
        Occasion(OCCASION, evening.id),
        rooms,
        evening.organiser,
        [seat._replace(room=by_chat.get(seat.room.chat_key, rooms[0])) for seat in seats],
        evening.settings,
        evening.title,
        thread=name if await evenings.own_tables(services, evening) else "",
    )
    return open_planned(services, plan)


def _show_new_lobby(step: Step[Any]) -> None:
    step.set(chats_linked=len(step.table.rooms) > 1)
    seating.show_lobby(step, Mode.SEND)


def _further_table(voice: Localizer, table: Table[Any], number: int, late: bool) -> Message:
    names = join(", ", [voice.ping(seat.id) for seat in table.seated])
    key = "night-table-in-thread" if table.parent else "night-table-opens"
    sit = voice.button(voice.plain("table-button-join"), "join")
    advice = voice("night-table-alone") if late else None
    return Message(lines(voice(key, number=number, names=names), advice), rows([sit]))


def _room_at(table: Table[Any], room: Room) -> Room:
    return next((each for each in table.rooms if each.chat_key == room.chat_key), table.rooms[0])
