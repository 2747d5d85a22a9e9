"""Keeps a night in its chats' own lists of events, where a platform has one."""

import time

import msgspec
from msgspec import Struct

from bot.messages import Room
from bot.platforms.base import CalendarEvent, Throttled, Unavailable
from bot.series.night import store, views
from bot.series.night.model import USUAL_LENGTH, Night
from bot.services import Services
from bot.text.localizer import MINUTE
from storage import belongings, jobs
from storage.database import Write
from storage.jobs import Job

JOB = "night_listing"


class Listing(Struct, frozen=True):
    room: Room
    name: str
    starts_at: float


def plan_update(night: Night) -> Write:
    return jobs.plan(Job(night.chat, JOB, night.id, time.time()))


async def update(services: Services, job: Job) -> None:
    """Makes the listings match the night. One that has begun is left to end by itself."""
    database, now = services.database, time.time()
    stored = await belongings.document(database, job.owner, JOB, job.name)
    earlier = msgspec.json.decode(stored or b"[]", type=list[Listing])
    listed = {each.room: each for each in earlier if each.starts_at > now}
    night = await store.load_night(services, job.name)
    wanted = await store.rooms_of(services, night.room) if night and night.starts_at > now else []
    then = jobs.finish(job)
    for room in {*wanted, *listed}:
        if not (platform := services.platforms.get(room.platform)):
            continue
        name = listed[room].name if room in listed else ""
        try:
            if not platform.connected:
                raise Unavailable("not connected")
            if night and room in wanted:
                name = await platform.put_event(room, await _event(services, night, room), name)
                listed[room] = Listing(room, name, night.starts_at)
            else:
                await platform.cancel_event(room, name)
                del listed[room]
        except (Throttled, Unavailable):
            then = jobs.plan(job._replace(due=time.time() + MINUTE))
    kept = [each for each in listed.values() if each.name]
    note = belongings.save_document(job.owner, JOB, job.name, msgspec.json.encode(kept))
    await database.commit(
        note if kept else belongings.delete_document(job.owner, JOB, job.name), then
    )


async def _event(services: Services, night: Night, room: Room) -> CalendarEvent:
    voice = await store.voice_in(services, room)
    ends_at = night.starts_at + USUAL_LENGTH
    description = voice.plain("night-event-description")
    return CalendarEvent(views.title(voice, night), night.starts_at, ends_at, description)
