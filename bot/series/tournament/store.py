"""Changes a tournament, one change at a time, and commits each with all that it announces."""

import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.commands.context import Context
from bot.delivery.posts import Mode, Post
from bot.locks import Locks
from bot.messages import Room
from bot.series.tournament.model import KIND, Member, Stage, Tournament
from bot.services import Services
from bot.tables import fixed
from bot.tables.step import View, as_message
from bot.text.localizer import Denied, Localizer
from games.series import rounds
from storage import jobs, tournaments
from storage.database import Database, Write

KEPT_A_CHAT = 20


class Change:
    """Nothing of it takes effect until the store has committed all of it."""

    def __init__(self, services: Services, tournament: Tournament, languages: list[str]) -> None:
        self.services = services
        self.tournament = tournament
        self.game = services.runner.games[tournament.game]
        self.languages = languages  # of its rooms
        self.posts: list[Post] = []
        self.writes: list[Write] = []
        self._stored_members = dict(tournament.members)

    def announce(self, view: View, *, slot: str = "", mode: Mode = Mode.SEND) -> None:
        for room, language in zip(self.tournament.rooms, self.languages, strict=True):
            if content := view(Localizer(language, room.key)):
                self.posts.append(
                    Post(room, as_message(content), "", slot, mode, language=language)
                )

    async def add_room(self, room: Room) -> None:
        self.tournament.rooms.append(room)
        self.languages.append(await self.services.languages.of(room))
        self.writes.append(tournaments.add_room(self.tournament.id, room.chat_key, room.thread))

    def note_withdrawals(self) -> None:
        """An entrant is out for as long as too few of its members take part."""
        tournament, fewest = self.tournament, fixed.smallest_side(self.game)
        if tournament.stage is Stage.RUNNING:
            lineups = tournament.lineups()
            out = frozenset(
                entrant
                for entrant in range(tournament.series.entrants)
                if sum(member.active for member in lineups.get(entrant, ())) < fewest
            )
            tournament.series = rounds.withdraw(tournament.series, out)

    def wake(self) -> None:
        self.writes.append(wake(self.tournament.id, self.tournament.rooms[0].chat_key))

    def all_writes(self) -> list[Write]:
        tournament, before = self.tournament, self._stored_members
        people = [
            tournaments.save_person(
                tournament.id, person, member.chat, msgspec.json.encode(replace(member, chat=""))
            )
            for person, member in tournament.members.items()
            if member != before.get(person)
        ]
        gone = [
            tournaments.delete_person(tournament.id, p) for p in {*before} - {*tournament.members}
        ]
        return [*self.writes, save(tournament), *people, *gone]


class TournamentStore:
    """`catch_up` begins every change, so that none overlooks a game that has just ended."""

    def __init__(self, services: Services, catch_up: Callable[[Change], Awaitable[None]]) -> None:
        self.services = services
        self.lock = Locks()
        self._catch_up = catch_up

    async def load(self, tournament_id: str) -> Tournament:
        database = self.services.database
        data = await tournaments.load(database, tournament_id)
        if not data or not (rooms := await tournaments.rooms(database, tournament_id)):
            raise Denied("tournament-gone")
        tournament = msgspec.json.decode(data, type=Tournament)
        for chat, thread in rooms:
            platform, _, local = chat.partition(":")
            tournament.rooms.append(Room(platform, local, thread))
        for chat, stored in await tournaments.people(database, tournament_id):
            member = msgspec.json.decode(stored, type=Member)
            tournament.members[member.person.id] = replace(member, chat=chat)
        return tournament

    async def begin_change(self, tournament_id: str) -> Change:
        """For the holder of the tournament's lock."""
        tournament = await self.load(tournament_id)
        languages = [await self.services.languages.of(room) for room in tournament.rooms]
        change = Change(self.services, tournament, languages)
        await self._catch_up(change)
        return change

    @asynccontextmanager
    async def change(
        self, tournament_id: str, context: Context[Any] | None = None
    ) -> AsyncIterator[Change]:
        """Commits on leaving the block, with the request's id. An exception discards it."""
        async with self.lock(tournament_id):
            change = await self.begin_change(tournament_id)
            yield change
            await self._commit(change, context)

    @asynccontextmanager
    async def create(self, context: Context[Any], game: str) -> AsyncIterator[Change]:
        change = Change(self.services, Tournament(secrets.token_hex(4), game, time.time()), [])
        change.writes += tournaments.add(change.tournament.id, context.room.chat_key, KEPT_A_CHAT)
        async with self.lock(context.room.chat_key):  # its threads do not wait for each other
            await check_free(self.services.database, context.room)
            await change.add_room(context.room)
            yield change
            await self._commit(change, context)

    async def _commit(self, change: Change, context: Context[Any] | None) -> None:
        change.tournament.changed_at = time.time()
        change.note_withdrawals()
        change.wake()
        if context:
            await context.commit(*change.all_writes(), posts=change.posts)
        else:
            await self.services.courier.commit(change.all_writes(), change.posts)


async def check_free(database: Database, *rooms: Room) -> None:
    for room in rooms:
        if any(live for _, live in await tournaments.in_chat(database, room.chat_key)):
            raise Denied("tournament-busy")


def save(tournament: Tournament) -> Write:
    data = msgspec.json.encode(replace(tournament, rooms=[], members={}))
    return tournaments.save(tournament.id, tournament.stage is not Stage.ENDED, data)


def wake(tournament_id: str, chat: str) -> Write:
    """Has `progress.advance` look at it. Each call is a job of its own, so that none is lost."""
    return jobs.plan(jobs.Job(chat, KIND, f"{tournament_id}:{secrets.token_hex(4)}", time.time()))
