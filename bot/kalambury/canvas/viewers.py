"""The pages that are open on a table, and keeping them up to date.

Nothing is queued for a page. Each has its place in the drawing's steps and is sent what lies
beyond it, so a slow one costs no memory and delays nobody.
"""

from contextlib import suppress

from aiohttp import WSMsgType

from bot.kalambury.canvas import wire
from bot.kalambury.canvas.cache import CachedDrawing, DrawingCache
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasPhase, CanvasTurn
from bot.kalambury.canvas.wire import Reason
from bot.web.frames import PageClosed

_BATCH_BYTES = 32 * 1024


class CanvasViewers:
    def __init__(self, table: str, sheet: CanvasTurn) -> None:
        self.table = table
        self.turn = sheet
        self.begun = False  # the game has been told of the first stroke
        self.drawer: CanvasSocket | None = None
        self.watchers: set[CanvasSocket] = set()
        self.waiting: dict[CanvasSocket, int] = {}  # with all sent, and how many steps that was

    def show(self, sheet: CanvasTurn) -> None:
        new_drawing = sheet.drawing != self.turn.drawing
        if new_drawing or sheet.stage is not CanvasPhase.WAITING:
            self.begun = False
        self.turn = sheet
        if self.drawer:
            self.drawer.news.set()
            if new_drawing:
                self.drawer.close(Reason.TURN_ENDED)
        self.wake_watchers()

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()

    async def pass_on(self, steps: list[bytes], start: int) -> None:
        """Writes to those who wait for just these. Waking each one's task would cost twice that."""
        message = wire.steps(steps[start:]).encode()
        for watcher in self.watchers:
            if self.waiting.get(watcher) == start and watcher.takes_at_once(message):
                self.waiting[watcher] = len(steps)
                with suppress(ConnectionError):
                    await watcher.response.send_frame(message, WSMsgType.TEXT)
            else:
                watcher.news.set()


async def feed_watcher(
    connection: CanvasSocket, audience: CanvasViewers, shelf: DrawingCache, only: str | None = None
) -> None:
    """With `only`, that drawing alone is sent: a player's page has the rest in its state."""
    await connection.send(wire.welcome(drawer=False))
    while only in (None, audience.turn.drawing):
        async with shelf.borrow(audience.turn.drawing) as drawing:
            await _feed(connection, audience, drawing, "page" if only else "watcher")
    raise PageClosed(Reason.TURN_ENDED)


async def feed_drawer(
    connection: CanvasSocket, audience: CanvasViewers, drawing: CachedDrawing
) -> None:
    await connection.send(wire.welcome(drawer=True))
    while audience.turn.drawing == drawing.name:
        await _feed(connection, audience, drawing, "drawer")


async def _feed(
    connection: CanvasSocket, viewers: CanvasViewers, drawing: CachedDrawing, role: str
) -> None:
    """Returns when the table moves on to another drawing, or this one is erased."""
    steps, drawer = drawing.sketch.steps, role == "drawer"
    earlier = len(steps)
    await connection.send(wire.picture(earlier))
    checked = shown = None
    sent = photo = 0
    while viewers.turn.drawing == drawing.name and steps is drawing.sketch.steps:
        due = earlier if drawer else len(steps)  # a drawer has their own new steps already
        if checked is not viewers.turn:
            checked = viewers.turn
            # Not even the moment of a hidden guess may reach a watcher.
            if role != "page" and shown != (known := checked if drawer else checked.public):
                await connection.send(wire.turn(shown := known, drawer=drawer))
        elif photo != viewers.turn.photo:
            photo = viewers.turn.photo
            await connection.send(await drawing.photo_message(photo))
        elif sent < due:
            batch = _batch(steps, sent, due)
            sent += len(batch)
            await connection.send(wire.steps(batch))
        else:
            connection.news.clear()
            viewers.waiting[connection] = sent
            try:
                await connection.news.wait()
            finally:
                sent = viewers.waiting.pop(connection)


def _batch(steps: list[bytes], start: int, limit: int) -> list[bytes]:
    end, size = start, 0
    while end < limit and size < _BATCH_BYTES:
        size += len(steps[end])
        end += 1
    return steps[start:end]
