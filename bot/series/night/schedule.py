"""A night's course by the clock: its card, its reminder, its hour, and the week after."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.delivery.posts import Mode, Post
from bot.messages import Button, Message, Span, Style, Text
from bot.series.night import listings, store, times, views
from bot.series.night.model import Answer, Night, Rsvp
from bot.services import Services
from bot.text.localizer import MINUTE, Localizer, join, lines, rows
from storage import jobs, nights
from storage.database import Write
from storage.jobs import Job

JOB = "night"
REMINDER_BEFORE = 30 * MINUTE
PINGS_A_MESSAGE = 40


def next_job(night: Night) -> Write:
    due = night.starts_at - (0 if night.reminded else REMINDER_BEFORE)
    return jobs.plan(Job(night.chat, JOB, night.id, due))


def save(night: Night) -> list[Write]:
    return [nights.update("nights", night.row), next_job(night)]


def at_moment(night: Night, moment: times.PossibleTime) -> Night:
    """Nobody needs reminding of what they have only just been told."""
    is_near = moment.at - time.time() <= REMINDER_BEFORE
    return replace(night, starts_at=moment.at, wall=moment.wall, reminded=is_near)


def following(night: Night) -> Night | None:
    if not night.weekly:
        return None
    moment = times.week_after(night.wall, ZoneInfo(night.zone), time.time())
    return at_moment(replace(night, week=night.week + 1, has_card=False), moment)


def pass_on(night: Night, successor: Night | None) -> list[Write]:
    """Puts its next week in its place, or else removes it."""
    if successor:
        return [*save(successor), nights.clear_answers(night.id), listings.plan_update(night)]
    gone = [nights.delete("nights", night.id), jobs.cancel(night.chat, JOB, night.id)]
    return [*gone, listings.plan_update(night)]


async def card_posts(
    services: Services, night: Night, mode: Mode, replies: Sequence[Rsvp] | None = None
) -> list[Post]:
    replies = await store.replies(services, night) if replies is None else replies
    view = partial(views.card, night=night, game=services.runner.games[night.game], replies=replies)
    return await store.posts(services, night, view, night.slot, mode)


async def close_card(services: Services, night: Night, key: str) -> list[Post]:
    view = partial(views.notice, night=night, key=key)
    return await store.posts(services, night, view, night.slot, Mode.AMEND)


async def call_off(
    services: Services, night: Night, key: str, *, for_good: bool
) -> tuple[list[Write], list[Post]]:
    """Tells those who meant to come why, with `key`. Next week's card follows."""
    successor = None if for_good else following(night)
    posts = await close_card(services, night, key)
    posts += await call(services, night, partial(views.notice, night=night, key=key))
    if successor:
        successor = replace(successor, has_card=True)
        posts += await card_posts(services, successor, Mode.SEND, [])
    return pass_on(night, successor), posts


async def call(
    services: Services,
    night: Night,
    view: Callable[[Localizer], Text],
    answers: Collection[Answer] = (Answer.YES, Answer.MAYBE),
    button: Callable[[Localizer], Button] | None = None,
    *,
    only_pings: bool = False,
) -> list[Post]:
    """Pings those who gave these answers, each in their own chat."""
    rooms = await store.rooms_of(services, night.room)
    called = [
        reply
        for reply in await store.replies(services, night)
        if reply.answer in answers and await services.exclusions.admits(reply.person, *rooms)
    ]
    posts = []
    for room in rooms:
        voice = await store.voice_in(services, room)
        people = [reply.person for reply in called if reply.chat == room.chat_key]
        pings = [Span(person.name, Style.PING, person.id) for person in people]
        for start in range(0, len(pings) or int(not only_pings), PINGS_A_MESSAGE):
            text = lines(view(voice), join(", ", pings[start : start + PINGS_A_MESSAGE]))
            posts.append(Post(room, Message(text, rows([button(voice) if button else None]))))
    return posts


async def remind(services: Services, night: Night) -> None:
    def view(voice: Localizer) -> Text:
        soon = Localizer(voice.language, deadline=night.starts_at).countdown()
        return voice("night-reminder", title=views.title(voice, night), soon=soon)

    posts = await call(services, night, view, [Answer.YES], only_pings=True)
    posts = [replace(post, language=await services.languages.of(post.room)) for post in posts]
    await services.courier.commit(save(replace(night, reminded=True)), posts)
