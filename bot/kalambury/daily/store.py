"""Keeps each chat's daily game, and ends its day at midnight."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any

import msgspec

from bot.commands.context import Context
from bot.kalambury import pictures
from bot.kalambury.daily import views
from bot.kalambury.daily.change import PICTURE, DailyChange
from bot.kalambury.daily.model import Daily
from bot.kalambury.render.gallery import GalleryItem
from bot.locks import Locks
from bot.messages import File, Room
from bot.services import Services
from bot.tables.zones import zone_of
from bot.text.localizer import Localizer
from storage import belongings, jobs
from storage.jobs import Job

_KIND = "daily"


class DailyStore:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self.lock = Locks()
        services.jobs.handlers[_KIND] = self._at_midnight
        services.painters.add(views.PICTURE_PAINTER, tuple[str, str], self._picture)
        services.painters.add(views.GALLERY_PAINTER, views.DailySheet, self._sheet)

    def mark(self, person: str) -> str:
        return self._services.site.links.mark(person)

    async def load(self, chat: str) -> Daily:
        data = await belongings.document(self._database, chat, _KIND, "")
        return msgspec.json.decode(data, type=Daily) if data else Daily()

    @asynccontextmanager
    async def change(
        self, chat: str, context: Context[Any] | None = None
    ) -> AsyncIterator[DailyChange]:
        """Commits on leaving the block. A day that is over is ended first, in the same way.

        What was sent before midnight and delivered after an outage still belongs to its day.
        """
        now = min(time.time(), context.incoming.sent_at) if context else time.time()
        async with self.lock(chat):
            language = await self._services.languages.of(Room.from_key(chat))
            zone = await zone_of(self._database, chat, language)
            daily, today = await self.load(chat), datetime.fromtimestamp(now, zone).date()
            if daily.today < today:
                ending = DailyChange(chat, daily, Localizer(language), zone)
                ending.turn_to(today, now)
                await self._commit(ending)
            change = DailyChange(chat, daily, Localizer(language), zone)
            yield change
            change.writes += [context.handled()] if context else []
            await self._commit(change)

    async def forget(self, person: str) -> None:
        mark = self.mark(person)
        for chat in await belongings.owners_mentioning(self._database, _KIND, mark.encode()):
            async with self.change(chat) as change:
                change.forget(mark)
            await self._services.courier.drain(change.room, 2)  # its posts may name them

    async def _commit(self, change: DailyChange) -> None:
        """A game that is off is kept only for as long as its drawings are."""
        chat, daily = change.chat, change.daily
        if daily.on or daily.drawings:
            change.writes += [
                belongings.save_document(chat, _KIND, "", msgspec.json.encode(daily)),
                jobs.plan(Job(chat, _KIND, "", change.midnight)),
            ]
        else:
            change.writes += [
                belongings.delete_documents(chat, _KIND),
                jobs.cancel(chat, _KIND, ""),
            ]
        await self._services.courier.commit(change.writes, change.posts)

    async def _at_midnight(self, job: Job) -> None:
        async with self.change(job.owner):
            pass

    async def _picture(self, spec: tuple[str, str]) -> File | None:
        data = await belongings.document(self._database, spec[0], PICTURE, spec[1])
        return pictures.as_file("drawing", data or b"")

    async def _sheet(self, sheet: views.DailySheet) -> File | None:
        daily = await self.load(sheet.chat)
        return await pictures.gallery_file(
            [
                GalleryItem(file.data, sheet.captions[each.id], daily.people[each.drawer].name)
                for each in daily.drawings
                if each.id in sheet.captions and each.drawer in daily.people
                if (file := await self._picture((sheet.chat, each.id)))
            ]
        )
