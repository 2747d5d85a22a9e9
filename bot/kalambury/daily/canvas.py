"""The canvas for a day's drawing: no clock and no watchers, and a button that sends it."""

import hmac
import secrets

from bot.kalambury.canvas.actions import CanvasActions
from bot.kalambury.canvas.contract import CanvasAccess, CanvasPhase, CanvasTurn
from bot.kalambury.canvas.server import link
from bot.kalambury.daily.change import strokes_kind
from bot.kalambury.daily.model import Daily, DealtPhrase
from bot.kalambury.daily.store import DailyStore
from bot.kalambury.links import Links
from bot.messages import Room
from bot.services import Services
from bot.text.localizer import Denied
from storage import belongings

_PREFIX = "daily."
_OVER = CanvasTurn("", CanvasPhase.IDLE, "", "", "", 0, None, ())


class CanvasWithDaily(CanvasActions):
    """A draft stands for both a table and its drawing, under the name `daily.CHAT.ID`."""

    def __init__(self, services: Services, table_links: Links, store: DailyStore) -> None:
        super().__init__(services, table_links)
        self._store = store

    def link_to(self, chat: str, draft: DealtPhrase) -> str:
        base = self._services.site.url_for(Room.from_key(chat))
        return base and link(base, f"{_name(chat, draft)}.{draft.secret}")

    def close_draft(self, chat: str, draft: DealtPhrase) -> None:
        self.server.show(_name(chat, draft), _OVER)

    async def admit(self, secret: str) -> CanvasAccess | None:
        if not secret.startswith(_PREFIX):
            return await super().admit(secret)
        name, _, key = secret.rpartition(".")
        draft = await self._draft(name)
        return (
            CanvasAccess(name, name) if draft and hmac.compare_digest(key, draft.secret) else None
        )

    async def sheet(self, table: str) -> CanvasTurn:
        if not table.startswith(_PREFIX):
            return await super().sheet(table)
        if not (draft := await self._draft(table)):
            return _OVER
        language = await self._services.languages.of(Room.from_key(_chat(table)))
        return CanvasTurn(table, CanvasPhase.UNTIMED, language, "", draft.phrase.text, 0, None, ())

    def changed(self, table: str, drawing: str) -> None:
        if not table.startswith(_PREFIX):
            super().changed(table, drawing)

    async def finish(self, drawing: str) -> None:
        picture = await self.server.frame(drawing)
        async with self._store.change(_chat(drawing)) as change:
            if not picture or not (draft := _find(change.daily, drawing)):
                raise Denied("daily-no-draft")
            drawer = change.daily.people[draft.drawer]
            await self._services.exclusions.require_admitted(drawer, change.room)
            change.publish(draft, picture)
        self.close_draft(change.chat, draft)

    async def load(self, drawing: str, photo: int = 0) -> list[bytes]:
        if not drawing.startswith(_PREFIX):
            return await super().load(drawing, photo)
        kind = strokes_kind(drawing.rpartition(".")[2])
        return await belongings.documents(self._services.database, _chat(drawing), kind)

    async def save(self, drawing: str, chunk: bytes) -> None:
        if not drawing.startswith(_PREFIX):
            await super().save(drawing, chunk)
            return
        async with self._store.lock(chat := _chat(drawing)):
            if draft := await self._draft(drawing):
                kind, name = strokes_kind(draft.id), secrets.token_hex(8)
                await self._services.database.commit(
                    belongings.save_document(chat, kind, name, chunk)
                )

    async def _drawer_of(self, drawing: str) -> str | None:
        if not drawing.startswith(_PREFIX):
            return await super()._drawer_of(drawing)
        draft = await self._draft(drawing)
        return draft.drawer if draft else None

    async def _draft(self, name: str) -> DealtPhrase | None:
        return _find(await self._store.load(_chat(name)), name)


def _name(chat: str, draft: DealtPhrase) -> str:
    return f"{_PREFIX}{chat}.{draft.id}"


def _chat(name: str) -> str:
    return name.removeprefix(_PREFIX).rpartition(".")[0]


def _find(daily: Daily, name: str) -> DealtPhrase | None:
    return next((each for each in daily.drafts if name.endswith(f".{each.id}")), None)
