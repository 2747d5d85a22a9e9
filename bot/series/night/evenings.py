"""An evening from its first lobby to its recap."""

import time
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.delivery.posts import Mode, Post
from bot.messages import Room
from bot.series.night import recap, schedule, scoreboard, store
from bot.series.night.model import Evening, night_lock
from bot.services import Services
from bot.tables import play, seating
from bot.tables.model import Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import DAY, HOUR, MINUTE, Denied
from storage import jobs, nights, outbox
from storage.database import Write
from storage.jobs import Job

JOB = "evening"
QUIET_AFTER_GAMES = 20 * MINUTE
QUIET_AT_TABLES = HOUR
LONGEST_EVENING = 12 * HOUR
DESERTED_WEEKS = 4
_REVIEW_SECONDS = 5 * MINUTE


def plan_review(evening: Evening, delay: float = _REVIEW_SECONDS) -> Write:
    return jobs.plan(Job(evening.chat, JOB, evening.id, time.time() + delay))


async def running_in(services: Services, room: Room) -> list[Evening]:
    return [
        evening
        for evening in await store.evenings_seen_from(services, room)
        if not evening.ended_at and room in await store.rooms_of(services, evening.room)
    ]


async def still_running(services: Services, evening: Evening) -> Evening:
    """As it is now that its lock is held."""
    present = await store.load_evening(services, evening.id)
    if not present or present.ended_at:
        raise Denied("night-gone")
    return present


async def all_tables(services: Services, evening: Evening) -> list[Table[Any]]:
    return await services.runner.get_all(await _changed_at(services, evening))


async def own_tables(services: Services, evening: Evening) -> list[Table[Any]]:
    """The live ones that it has opened, and their rematches. Oldest first."""
    found = await all_tables(services, evening)
    return [table for table in found if table.is_live and table.run.startswith(evening.id)]


def unseat(step: Step[Any], players: Collection[str]) -> None:
    """From a lobby, without a word: they have been told of their new table."""
    if players and step.table.stage is TableStatus.LOBBY:
        step.set(seats=tuple(seat for seat in step.table.seats if seat.id not in players))
        if step.game.team_limit(step.table):
            order = [seat.id for seat in step.table.seats]
            seating.deal_teams(step, order, seating.teams_in_use(step.table))
        play.hand_over(step)
        seating.show_lobby(step)


async def run_review(services: Services, job: Job) -> None:
    if evening := await store.load_evening(services, job.name):
        if evening.ended_at:
            await _erase(services, evening)
        else:
            await review(services, evening)


def watch(services: Services, step: Step[Any], before: Table[Any] | None) -> None:
    """Spares an ended game the wait for the next review, and takes a hidden drawing down."""
    table = step.table
    if not before or table.is_live or not table.match or table.rooms[0].private:
        return
    if before.is_live:
        services.tasks.start(_review_all(services, table.rooms[0]))
    elif before.match and step.game.exhibits(before) != step.game.exhibits(table):
        services.tasks.start(_repaint(services, table))


async def review(services: Services, evening: Evening) -> None:
    """Shows the scoreboard if a game has ended, and ends the evening if it has gone quiet."""
    async with night_lock(evening.night):
        present = await store.load_evening(services, evening.id)
        if not present or present.ended_at:
            return
        evening = present
        await _finish_moves(services, evening)
        if (left := await _ends_at(services, evening) - time.time()) <= 0:
            await services.courier.commit(*await ending(services, evening))
            return
        board, posts = await scoreboard.load(services, evening), []
        if evening.keeps_score and board.games > evening.games_shown:
            view = partial(scoreboard.message, evening=evening, board=board)
            posts = await store.posts(services, evening, view)
        evening = replace(evening, games_shown=board.games)
        writes = [
            nights.update("evenings", evening.row),
            plan_review(evening, min(left, _REVIEW_SECONDS)),
        ]
        await services.courier.commit(writes, posts)


async def ending(services: Services, evening: Evening) -> tuple[list[Write], list[Post]]:
    """The recap, and next week's card. It is kept as long as its games, for `/hide` to reach."""
    tables = await all_tables(services, evening)
    evening = replace(
        evening,
        ended_at=min(time.time(), evening.starts_at + LONGEST_EVENING),
        recapped=tuple(table.id for table in tables if table.match and not table.is_live),
    )
    kept = services.config.storage.keep_days * DAY
    writes = [nights.update("evenings", evening.row), plan_review(evening, kept)]
    posts = await recap.posts(services, evening, Mode.SEND) if evening.keeps_score else []
    night = await store.load_night(services, evening.night)
    if not night:
        return writes, posts
    attended = any(table.seats for table in tables)
    night = replace(night, deserted=0 if attended else night.deserted + 1)
    if night.deserted >= DESERTED_WEEKS:
        gone, told = await schedule.call_off(services, night, "night-deserted", for_good=True)
        return writes + gone, posts + told
    if not night.has_card:
        posts += await schedule.card_posts(services, night, Mode.SEND)
    return writes + schedule.save(replace(night, has_card=True)), posts


async def _ends_at(services: Services, evening: Evening) -> float:
    changed_at = await _changed_at(services, evening)
    is_open = any(table.is_live for table in await services.runner.get_all(changed_at))
    latest = max([evening.starts_at, *changed_at.values()])
    quiet = QUIET_AT_TABLES if is_open else QUIET_AFTER_GAMES
    return min(latest + quiet, evening.starts_at + LONGEST_EVENING)


async def _changed_at(services: Services, evening: Evening) -> dict[str, float]:
    room = evening.room
    return await nights.tables_since(services.database, room.chat_key, room.key, evening.starts_at)


async def _finish_moves(services: Services, evening: Evening) -> None:
    """Whoever sits at a later table too gives up their seat in an earlier lobby."""
    later: set[str] = set()
    for table in reversed(await own_tables(services, evening)):
        seated = {seat.id for seat in table.humans}
        if not table.match and (twice := seated & later - {table.host}):
            async with services.runner.change(table.id) as step:
                unseat(step, twice)
        later |= seated


async def _review_all(services: Services, room: Room) -> None:
    for evening in await store.evenings_seen_from(services, room):
        if not evening.ended_at:
            await review(services, evening)


async def _repaint(services: Services, table: Table[Any]) -> None:
    for evening in await store.evenings_seen_from(services, table.rooms[0]):
        if table.id in evening.recapped:
            await services.courier.commit([], await recap.posts(services, evening, Mode.AMEND))


async def _erase(services: Services, evening: Evening) -> None:
    rooms: Sequence[Room] = await store.rooms_of(services, evening.room)
    slots = [outbox.empty_slot("", room.key, recap.slot(evening)) for room in rooms]
    await services.database.commit(nights.delete("evenings", evening.id), *slots)
