"""What becomes of a table when the platform reports on its rooms and messages."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from msgspec.structs import replace

from bot.delivery.posts import Receipt
from bot.messages import Room
from bot.tables import play, seating
from bot.tables.languages import Languages
from bot.tables.model import TableStatus
from bot.tables.runner import Runner
from bot.tables.step import Step
from bot.text.localizer import Denied
from games.core import Reached
from storage import belongings, chat_links, tables
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)


class RoomEvents:
    def __init__(self, database: Database, runner: Runner, languages: Languages) -> None:
        self._database = database
        self._runner = runner
        self._languages = languages

    async def delivered(self, table: str, receipt: Receipt) -> None:
        async with _logged("a delivered secret"), self._runner.change(table) as step:
            if step.table.is_live:
                await play.act(step, Reached(receipt.player, receipt.turn))

    async def room_lost(self, room: Room, *, whole_chat: bool = False) -> None:
        async with _logged("a lost room"):
            own = (await chat_links.of_chat(self._database, room.chat_key))[:1]
            if any(whole_chat or (room.thread and room.thread == end.thread) for end in own):
                await self._database.commit(chat_links.dissolve(room.chat_key))
            here = await tables.in_chat(self._database, room.chat_key, live=True)
            for table in await self._runner.get_all(here):
                async with self._runner.change(table.id) as step:
                    for each in step.table.rooms:
                        if each == room or (whole_chat and each.chat_key == room.chat_key):
                            await lose_room(step, each)

    async def room_moved(self, old: Room, new: Room) -> None:
        async with _logged("a moved chat"):
            await self._database.commit(*belongings.change_owner(old.chat_key, new.chat_key))
            self._languages.reload(new)
            for live in (True, False):
                there = await tables.in_chat(self._database, old.chat_key, live=live)
                for table in await self._runner.get_all(there):
                    async with self._runner.change(table.id) as step:
                        step.languages[new.chat_key] = await self._languages.of(new)
                        _move(step, old, new)


async def lose_room(step: Step[Any], room: Room) -> None:
    """The game goes on in the other room. With no other, it waits for the room to come back."""
    table = step.table
    if not table.is_live:
        return
    if len(table.rooms) > 1:
        await seating.remove_room(step, room, lambda voice: voice("link-room-lost"))
        return
    told = len(step.posts)
    if table.stage is TableStatus.LOBBY:
        play.stop(step, lambda voice: None)
    elif table.stage is TableStatus.PLAYING:
        play.pause(step, lambda voice: None)
    else:
        return
    del step.posts[told:]  # they could not arrive
    step.confide(table.host, lambda voice: voice("table-room-lost"))


def _move(step: Step[Any], old: Room, new: Room) -> None:
    table = step.table
    moved = {r.key: replace(r, chat=new.chat) for r in table.rooms if r.chat_key == old.chat_key}
    if not moved:  # a send and an update have both brought the news
        return
    step.set(
        rooms=tuple(moved.get(room.key, room) for room in table.rooms),
        parent=table.parent and replace(table.parent, chat=new.chat),
        seats=tuple(
            replace(s, room=moved[s.room].key) if s.room in moved else s for s in table.seats
        ),
    )
    if table.stage is TableStatus.LOBBY:
        seating.show_lobby(step)
    elif table.is_live:
        step.announce(
            lambda voice: step.game.board(voice, step.seen_by(None)), rooms=moved.values()
        )


@asynccontextmanager
async def _logged(what: str) -> AsyncIterator[None]:
    """Nobody waits for the outcome, so a failure can only be logged."""
    try:
        yield
    except (Denied, StorageError) as error:
        log.warning("Could not take note of %s: %s", what, error)
    except Exception:
        log.exception("Could not take note of %s", what)
