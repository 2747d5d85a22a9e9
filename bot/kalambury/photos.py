"""Pictures that the drawer sends, in a DM or in the room."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from bot.commands.context import Context
from bot.kalambury import commands, pictures
from bot.kalambury.guessing import Guessing
from bot.kalambury.match import Match
from bot.kalambury.pictures import Source
from bot.kalambury.render.photos import MAX_PHOTO_BYTES, BadPhoto, PhotoFault, clean_photo
from bot.messages import Message
from bot.platforms.base import DeliveryError, Uploaded
from bot.tables import play
from bot.tables.step import Step
from bot.text.localizer import Denied
from games.core import Refusal
from games.kalambury import actions
from games.kalambury.state import Phase
from storage import tables

MAX_PHOTOS_A_TURN = 10


class Photos:
    def __init__(self, guessing: Guessing) -> None:
        self._guessing = guessing
        self._decoding = asyncio.Semaphore(2)  # a big one takes much memory

    async def receive(self, context: Context[Match], upload: Uploaded) -> None:
        if await self._guessing.catch_slip(context, upload.caption):
            return
        context.turn = str(context.table.started.state.turn.number)
        if not await commands.has_read_phrase(context):
            return
        if context.room.private:
            context.later(lambda: self._keep(context, upload))
            return
        # The room sees it already, so the clock starts even if the download fails.
        if context.table.started.state.phase is not Phase.DRAWING:
            await context.act(actions.Ready(context.player))

        async def keep_quietly() -> None:
            with suppress(Denied, Refusal):
                await self._keep(context, upload)

        context.later(keep_quietly)

    async def _keep(self, context: Context[Match], upload: Uploaded) -> None:
        data = await self._download(upload)
        async with context.playing() as step:
            match = step.table.started
            drawing = match.drawing(match.state.turn.number)
            if drawing.photos >= MAX_PHOTOS_A_TURN:
                raise Denied("kalambury-too-many-pictures", count=MAX_PHOTOS_A_TURN)
            source = Source(step.table.id, drawing.turn, drawing.photos + 1)
            step.set(match=match.with_drawing(replace(drawing, photos=source.photo)))
            step.writes.append(tables.attach(source.table, source.attachment, context.player, data))
            if match.state.phase is Phase.DRAWING:
                _relay(step, source, context)
            else:
                await play.act(step, actions.Ready(context.player))

    async def _download(self, upload: Uploaded) -> bytes:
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


def _relay(step: Step[Match], source: Source, context: Context[Match]) -> None:
    step.announce(
        lambda voice: Message(
            voice("kalambury-another-picture", name=voice.name(context.player)),
            recipe=pictures.picture(source, voice.plain("kalambury-drawing-alt")),
        ),
        rooms=[room for room in step.table.rooms if room != context.room],
    )
