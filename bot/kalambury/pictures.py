"""Drawings as pictures for the chat: a frame, a photo, a replay, the gallery."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from bot.delivery.painters import Painters, recipe
from bot.kalambury.canvas.server import CanvasServer
from bot.kalambury.links import drawing_id
from bot.kalambury.match import Drawing
from bot.kalambury.render.gallery import GalleryItem, paint_gallery
from bot.messages import File, FileKind, Recipe
from storage import tables
from storage.database import Database

GALLERY_PAGE = 12
_PNG = b"\x89PNG"


class Source(Struct, frozen=True, array_like=True):
    """A turn's canvas or, with a `photo` from 1, one of the pictures sent in it."""

    table: str
    turn: int
    photo: int = 0

    @classmethod
    def final(cls, table: str, drawing: Drawing) -> "Source":
        return cls(table, drawing.turn, 0 if drawing.sketched else drawing.photos)

    @property
    def attachment(self) -> str:
        return f"photo:{self.turn}:{self.photo}" if self.photo else f"strokes:{self.turn}"


class GalleryEntry(Struct, frozen=True, array_like=True):
    source: Source
    phrase: str
    drawer: str


def picture(source: Source, alt: str) -> Recipe:
    return recipe("drawing", source, alt)


def replay(source: Source, alt: str) -> Recipe:
    return recipe("replay", source, alt)


def gallery(exhibits: Sequence[GalleryEntry], alt: str) -> Recipe:
    return recipe("gallery", exhibits, alt)


def as_file(stem: str, data: bytes) -> File | None:
    return File(f"{stem}.{'png' if data.startswith(_PNG) else 'jpg'}", data) if data else None


async def gallery_file(items: Sequence[GalleryItem]) -> File | None:
    return as_file("gallery", await asyncio.to_thread(paint_gallery, items)) if items else None


class DrawingPainter:
    def __init__(self, database: Database, studio: CanvasServer) -> None:
        self._database = database
        self._server = studio

    def serve(self, painters: Painters) -> None:
        painters.add("drawing", Source, self._picture)
        painters.add("replay", Source, self._replay)
        painters.add("gallery", list[GalleryEntry], self._gallery)

    async def _picture(self, source: Source) -> File | None:
        if source.photo:
            data = b"".join(await tables.chunks(self._database, source.table, source.attachment))
        else:
            data = await self._server.frame(drawing_id(source.table, source.turn)) or b""
        return as_file("drawing", data)

    async def _replay(self, source: Source) -> File | None:
        data = await self._server.replay(drawing_id(source.table, source.turn))
        return File("replay.gif", data, FileKind.ANIMATION) if data else None

    async def _gallery(self, exhibits: list[GalleryEntry]) -> File | None:
        items = [
            GalleryItem(file.data, exhibit.phrase, exhibit.drawer)
            for exhibit in exhibits
            if (file := await self._picture(exhibit.source))
        ]
        return await gallery_file(items)
