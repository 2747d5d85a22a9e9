"""Pictures that the drawer sends, in a DM or in the room."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.commands.context import Context
from bot.kalambury import commands
from bot.kalambury.guessing import Guessing
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.pictures import Source
from bot.kalambury.render.photos import MAX_PHOTO_BYTES, BadPhoto, PhotoFault, clean_photo
from bot.kalambury.reports import Reporter
from bot.platforms.base import DeliveryError, Uploaded
from bot.tables import play
from bot.tables.step import Step
from bot.text.localizer import Denied
from games.core import Refusal
from games.kalambury import actions
from games.kalambury.state import Phase
from storage import outbox, tables

MAX_PHOTOS_A_TURN = 10
_HEIC = (".heic", ".heif")


def is_heic(upload: Uploaded) -> bool:
    """Chat apps pass an iPhone's own format on as a mere file, which they may not show."""
    return upload.name.lower().endswith(_HEIC)


async def _note_message(context: Context[Match]) -> None:
    """So that hiding the drawing can take the drawer's own message with it."""
    match, room, message = context.table.started, context.room, context.incoming.message
    if message and not room.private:
        slot = match.drawing(match.state.turn.number).upload_prefix + message
        await context.services.database.commit(
            outbox.fill_slot(context.table.id, room.key, slot, message)
        )


class Photos:
    def __init__(
        self, guessing: Guessing, reporter: Callable[[Step[Match]], Reporter] | None = None
    ) -> None:
        self._reporter = reporter or partial(Reporter, links=Links(lambda room: ""))
        self._guessing = guessing
        self._decoding = asyncio.Semaphore(2)  # a big one takes much memory

    async def receive(self, context: Context[Match], upload: Uploaded) -> None:
        await _note_message(context)
        if await self._guessing.catch_slip(context, upload.caption):
            return
        context.turn = str(context.table.started.state.turn.number)
        if not await commands.has_read_phrase(context):
            return
        if context.room.private or len(context.table.rooms) > 1 or is_heic(upload):
            context.later(lambda: self._keep(context, upload))
            return
        # Everybody sees it already, so the clock starts even if the download fails.
        if context.table.started.state.phase is not Phase.DRAWING:
            with context.preparing():
                await context.act(actions.Ready(context.player))

        async def keep_quietly() -> None:
            with suppress(Denied, Refusal):
                await self._keep(context, upload)

        context.later(keep_quietly)

    async def _keep(self, context: Context[Match], upload: Uploaded) -> None:
        data = await self.download(upload)
        async with context.playing() as step:
            match = step.table.started
            drawing = match.drawing(match.state.turn.number)
            if drawing.photos >= MAX_PHOTOS_A_TURN:
                raise Denied("kalambury-too-many-pictures", count=MAX_PHOTOS_A_TURN)
            source = Source(step.table.id, drawing.turn, drawing.photos + 1)
            step.set(match=match.with_drawing(replace(drawing, photos=source.photo)))
            step.writes.append(tables.attach(source.table, source.attachment, context.player, data))
            if match.state.phase is Phase.DRAWING:
                shown_there = not (context.room.private or is_heic(upload))
                self._reporter(step).show_photo(context.room if shown_there else None)
            else:
                await play.act(step, actions.Ready(context.player))

    async def download(self, upload: Uploaded) -> bytes:
        try:
            if upload.size > MAX_PHOTO_BYTES:
                raise BadPhoto(PhotoFault.BYTES)
            data = await upload.read()
            async with self._decoding:
                return (await asyncio.to_thread(clean_photo, data)).data
        except DeliveryError:
            raise Denied("table-download-failed") from None
        except BadPhoto as error:
            raise Denied(f"kalambury-picture-{error.code}", count=MAX_PHOTO_BYTES >> 20) from None
